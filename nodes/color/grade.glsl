vec4 grade(vec4 color, float exposure, float contrast, float saturation)
{
    const float MIDDLE_GREY = 0.18;
    vec3 exposed = max(color.rgb * (exp2(exposure) / MIDDLE_GREY), 0.0);
    vec3 raised = mix(pow(exposed, vec3(contrast)), vec3(contrast == 0.0), equal(exposed, vec3(0.0)));
    return vec4(MIDDLE_GREY * mix(vec3(sheen_luma(raised)), raised, saturation), color.a);
}
