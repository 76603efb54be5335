vec4 blend_by_mask(vec4 color, vec4 outside, float mask)
{
    return mix(outside, color, clamp(mask, 0.0, 1.0));
}

vec4 blend_from_grey(vec4 color, float mask)
{
    return blend_by_mask(color, vec4(vec3(sheen_luma(color.rgb)), color.a), mask);
}
