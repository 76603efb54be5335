#if SHEEN_SEE_THROUGH
layout(location = 0, index = 1) out vec4 sheen_through;
#endif

// sheen_fields() leaves it here too, having mostly computed it for the colour. In a layer, that is
// not at the surface's own uv.
vec4 surface_coverage;

void sheen_fields(out vec4 color, out vec4 through);
void sheen_coverage(out vec4 result);

void main()
{
    vec4 coverage, color, through;
    sheen_coverage(coverage);
    surface_is_layered = SHEEN_LAYER != 0;
    sheen_fields(color, through);
#if SHEEN_CUT_OUT
    if (!((SHEEN_LAYER != 0 ? coverage.x : surface_coverage.x) >= 0.0))
        discard;
#endif
    sheen_give(SHEEN_OPAQUE != 0 ? vec4(color.rgb, 1.0) : sheen_premultiply(color));
#if SHEEN_SEE_THROUGH
    sheen_through = sheen_finite(sheen_premultiply(through), SHEEN_LARGEST_HALF);
#endif
}
