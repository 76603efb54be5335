vec4 unsharp(vec4 color, vec4 blurred, float amount)
{
    return vec4(max(color.rgb + amount * (color.rgb - blurred.rgb), min(color.rgb, 0.0)), color.a);
}
