vec4 bright_part(sampler2D picture, vec2 screen_uv, float threshold, float limit)
{
    vec3 light = max(sheen_finite(textureLod(picture, screen_uv, 0.0), SHEEN_LARGEST_HALF).rgb, 0.0);
    float peak = max(light.r, max(light.g, light.b));
    return vec4(light * sheen_divide(min(max(peak - max(threshold, 0.0), 0.0), max(limit, 0.0)), peak), 1.0);
}

vec4 add_glow(vec4 color, vec3 glow)
{
    vec4 below = sheen_premultiply(color);
    float cover = clamp(max(glow.r, max(glow.g, glow.b)), 0.0, 1.0);
    return sheen_straighten(vec4(below.rgb + glow, below.a + (1.0 - below.a) * cover));
}
