const float MIDDLE_GREY = 0.18;

vec3 curve(vec4 color, float exposure, float contrast)
{
    vec3 exposed = max(color.rgb * exp2(exposure), 0.0);
    vec3 raised = mix(pow(exposed / MIDDLE_GREY, vec3(contrast)), vec3(contrast == 0.0),
                      equal(exposed, vec3(0.0)));
    return contrast == 1.0 ? exposed : MIDDLE_GREY * raised;
}

// The same curve in two steps.
const float BLACK_STOPS = -1e30;

vec3 stops_over_grey(vec4 color)
{
    return mix(vec3(BLACK_STOPS), log2(color.rgb * (1.0 / MIDDLE_GREY)), greaterThan(color.rgb, vec3(0.0)));
}

vec3 curve_of_stops(vec3 stops, float exposure, float contrast)
{
    return MIDDLE_GREY * mix(vec3(contrast == 0.0), exp2((stops + exposure) * contrast),
                             greaterThan(stops, vec3(BLACK_STOPS)));
}

vec3 saturated(vec3 rgb, float saturation)
{
    return mix(vec3(sheen_luma(rgb)), rgb, saturation);
}
