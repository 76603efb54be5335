float bayer(vec2 texel)
{
    uvec2 p = uvec2(texel);
    uint rank = 0u;
    for (int bit = 0; bit < 3; bit++)
        rank = rank << 2 | ((p.x ^ p.y) >> bit & 1u) << 1 | p.y >> bit & 1u;
    return (float(rank) + 0.5) / 64.0;
}

vec4 dither(vec4 color, float levels, float threshold)
{
    vec3 light = max(sheen_finite(color, 1.0).rgb, 0.0);
    vec3 stored = sheen_to_srgb(light);
    float steps = max(round(levels), 2.0) - 1.0;
    // The margin keeps a colour that is already on a level there, in spite of rounding.
    stored = floor(stored * steps + clamp(threshold, 0.005, 0.995)) / steps;
    return vec4(sheen_from_srgb(stored), color.a);
}
