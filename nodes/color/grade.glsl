vec3 curve(vec4 color, float exposure, float contrast)
{
    const float MIDDLE_GREY = 0.18;
    vec3 exposed = max(color.rgb * exp2(exposure), 0.0);
    vec3 raised = mix(pow(exposed / MIDDLE_GREY, vec3(contrast)), vec3(contrast == 0.0),
                      equal(exposed, vec3(0.0)));
    return contrast == 1.0 ? exposed : MIDDLE_GREY * raised;
}

vec3 saturated(vec3 rgb, float saturation)
{
    return mix(vec3(sheen_luma(rgb)), rgb, saturation);
}
