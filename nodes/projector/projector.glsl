vec4 faded(vec4 color, float fade, float layer_depth)
{
    return vec4(color.rgb, color.a * (1.0 - fade * layer_depth));
}
