float ink(sampler2D picture, vec4 box, vec2 uv, vec2 position, float size, vec2 frame)
{
    vec2 ems = (uv - position) * vec2(frame.x / frame.y, 1.0) * sheen_divide(1.0, size);
    vec2 at = (ems - box.xy) / box.zw;
    float covered = texture(picture, at).a;
    return size != 0.0 && at == clamp(at, 0.0, 1.0) ? covered : 0.0;
}

vec4 paint(vec4 color, float mask)
{
    return vec4(color.rgb, color.a * mask);
}
