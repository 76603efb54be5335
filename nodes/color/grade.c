#include "nodes.h"

#include "common/arithmetic.h"
#include "grade.glsl.h"

#include <math.h>

/* With more, the curve alone could overflow where the exposure would have held it back. */
static const float MOST_SEPARABLE_CONTRAST = 4;

/* The steps are kept apart, so that the host can keep the first ones of a still picture while the
 * rest is animated. Exposure goes last where it can, as a gain on the result. Under a contrast that
 * may change, the logarithm is a step of its own. */
static void build(sheen_builder *b)
{
    sheen_value contrast = b->input(b, "contrast");
    sheen_value exposure = b->input(b, "exposure");
    sheen_vec4 given;
    bool is_fixed = b->literal(b, contrast, &given);
    bool exposes_last = !b->plain && is_fixed && fabsf(given.x) <= MOST_SEPARABLE_CONTRAST;
    sheen_value rgb =
        is_fixed || b->plain
            ? b->call(b, grade_glsl, "curve",
                      SHEEN_ARGS({"exposure", exposes_last ? number(b, 0) : exposure}))
            : b->call(b, grade_glsl, "curve_of_stops",
                      SHEEN_ARGS({"stops", b->call(b, grade_glsl, "stops_over_grey", NULL)}));
    rgb = b->call(b, grade_glsl, "saturated", SHEEN_ARGS({"rgb", rgb}));
    if (exposes_last) {
        sheen_value stops = OP(b, MULTIPLY, exposure, contrast);
        rgb = OP(b, MULTIPLY, rgb, OP(b, EXP, OP(b, MULTIPLY, stops, number(b, logf(2)))));
    }
    b->output(b, "color", with_alpha(b, rgb, b->component(b, b->input(b, "color"), 3)));
}

static const sheen_input_desc inputs[] = {
    {"color", "What to grade.", SHEEN_COLOR, SHEEN_FIELD, .initial = {0, 0, 0, 1}},
    {"exposure", "In stops.", SHEEN_FLOAT, SHEEN_FIELD, .slider = {-4, 4}},
    {"contrast", "Around middle grey.", SHEEN_FLOAT, SHEEN_FIELD, .initial = {1}, .slider = {0, 2}},
    {"saturation", "0 is grey.", SHEEN_FLOAT, SHEEN_FIELD, .initial = {1}, .slider = {0, 2}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"color",
     "c * 2^exposure; then 0.18 (max(c, 0) / 0.18)^contrast; then mix(luma, c, saturation)",
     SHEEN_COLOR, .neutral = "color"},
    {0},
};

const sheen_node_desc grade_node = {
    .type = "grade",
    .category = "Color",
    .help = "Exposure, contrast and saturation.",
    .keywords = "brightness color correct desaturate",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
