vec3 caught(sheen_light light, vec3 normal)
{
    return light.color * max(dot(normal, light.direction), 0.0);
}

vec3 ambient()
{
    return sheen_ambient_light();
}

vec3 direct_light(vec3 position, vec3 normal)
{
    vec3 total = vec3(0.0);
    SHEEN_FOR_EACH_LIGHT(i, total += caught(sheen_light_at(i, position), normal));
    return total;
}

vec3 all_light(vec3 position, vec3 normal, vec3 unbent_normal)
{
    vec3 total = ambient();
    SHEEN_FOR_EACH_LIGHT(
        i, total += caught(sheen_light_reaching(i, position, unbent_normal), normal));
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
