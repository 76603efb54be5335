vec3 refracted(vec3 view, vec3 normal, float ratio)
{
    vec3 ray = refract(-view, normal, ratio);
    return ray == vec3(0.0) ? reflect(-view, normal) : ray;
}

vec3 dispersed(vec3 view, vec3 normal, float ratio, float dispersion, float side)
{
    return refracted(view, normal, ratio * (1.0 + side * dispersion));
}
