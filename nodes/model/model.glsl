vec2 place(vec2 uv, vec3 u_row, vec3 v_row)
{
    return vec2(dot(u_row, vec3(uv, 1.0)), dot(v_row, vec3(uv, 1.0)));
}

// For a repeating sampler: clamps (0) or mirrors (2) each axis, and keeps clear of the far edge.
vec2 fold(sampler2D picture, vec2 uv, vec2 wraps)
{
    vec2 margin = 0.5 / vec2(textureSize(picture, 0));
    vec2 mirrored = mix(uv, 1.0 - abs(mod(uv, 2.0) - 1.0), equal(wraps, vec2(2.0)));
    return mix(clamp(mirrored, margin, 1.0 - margin), uv, equal(wraps, vec2(1.0)));
}

vec3 decode(vec3 stored)
{
    return sheen_from_srgb(stored);
}

vec3 bend(vec3 stored, float strength, vec3 tangent, vec3 bitangent, vec3 normal)
{
    vec3 tilt = (2.0 * stored - 1.0) * vec3(strength, strength, 1.0);
    return sheen_normalize(mat3(tangent, bitangent, normal) * tilt);
}
