vec4 grade(vec4 color, float exposure, float contrast, float saturation)
{
    const float MIDDLE_GREY = 0.18;
    vec3 exposed = max(color.rgb * exp2(exposure), 0.0);
    vec3 curve = mix(pow(exposed / MIDDLE_GREY, vec3(contrast)), vec3(contrast == 0.0),
                     equal(exposed, vec3(0.0)));
    vec3 raised = contrast == 1.0 ? exposed : MIDDLE_GREY * curve;
    return vec4(mix(vec3(sheen_luma(raised)), raised, saturation), color.a);
}
