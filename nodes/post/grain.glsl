// A whole w is a fresh pattern, at no more cost than a still one.
vec4 grain_place(vec2 uv, float stretch, vec2 graph_size, float size, float frame)
{
    return vec4(uv * vec2(stretch, 1.0) * graph_size.y / max(size, 0.01), 0.0, round(frame));
}

vec4 grain(vec4 color, float amount, float noise)
{
    float gain = 1.0 + amount * (2.0 * noise - 1.0) * inversesqrt(max(sheen_luma(color.rgb), 0.02));
    return vec4(color.rgb * max(gain, 0.0), color.a);
}
