vec4 own_share(vec4 color, float amount)
{
    return vec4(color.rgb, color.a * (1.0 - clamp(amount, 0.0, 1.0)));
}

vec4 reflected_share(vec4 tint, float amount)
{
    return vec4(tint.rgb, tint.a * clamp(amount, 0.0, 1.0));
}
