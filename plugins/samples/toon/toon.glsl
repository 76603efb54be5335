// `position` and `normal` are no inputs of the node, so they come from the point on the surface.
vec4 toon(vec4 color, float bands, vec3 position, vec3 normal)
{
    vec3 total = sheen_ambient_light();
    for (int i = 0; i < sheen_light_count(); i++) {
        sheen_light light = sheen_light_at(i, position);
        float facing = max(dot(normal, light.direction), 0.0);
        float share = facing * sheen_light_shadow(i, position, normal);
        total += light.color * sheen_divide(round(share * bands), bands);
    }
    return vec4(color.rgb * total, color.a);
}
