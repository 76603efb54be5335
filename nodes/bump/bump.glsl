// How much a value changes from this pixel to the next, across or up.
vec3 pixel_step(vec3 value, bool up)
{
#if SHEEN_VERTEX_STAGE
    return vec3(0.0);
#else
    return up ? dFdy(value) : dFdx(value);
#endif
}

// Mikkelsen's surface gradient, from the height's rise over a pixel's step across and up.
vec3 bend(vec2 rise, vec3 position, vec3 normal, float strength, float stretch)
{
    vec3 across = pixel_step(position, false) * vec3(stretch, 1.0, 1.0);
    vec3 up = pixel_step(position, true) * vec3(stretch, 1.0, 1.0);
    vec3 along_across = cross(up, normal), along_up = cross(normal, across);
    vec3 slope = (rise.x * along_across + rise.y * along_up) * sheen_divide(1.0, dot(across, along_across));
    return sheen_normalize(normal - strength * slope);
}

vec2 tilt(vec3 bent, vec3 tangent, vec3 bitangent)
{
    return vec2(dot(bent, tangent), dot(bent, bitangent));
}
