vec3 arriving(int index, vec3 position, vec3 normal)
{
    sheen_light light = sheen_light_at(index, position);
    return light.color * max(dot(normal, light.direction), 0.0);
}

vec3 ambient()
{
    return sheen_ambient_light();
}

vec3 direct_light(vec3 position, vec3 normal)
{
    vec3 total = vec3(0.0);
    for (int i = 0; i < sheen_light_count(); i++)
        total += arriving(i, position, normal);
    return total;
}

vec3 all_light(vec3 position, vec3 normal, vec3 unbent_normal)
{
    vec3 total = ambient();
    for (int i = 0; i < sheen_light_count(); i++)
        total += arriving(i, position, normal) * sheen_light_shadow(i, position, unbent_normal);
    return total;
}

float first_shadow(vec3 position, vec3 unbent_normal)
{
    return sheen_light_count() > 0 ? sheen_light_shadow(0, position, unbent_normal) : 1.0;
}

vec4 lit(vec4 color, vec3 light)
{
    return vec4(color.rgb * light, color.a);
}
