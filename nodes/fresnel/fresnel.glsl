float fresnel(float f0, float power, vec3 normal, vec3 view)
{
    return mix(f0, 1.0, sheen_power(1.0 - clamp(dot(view, normal), 0.0, 1.0), power));
}
