#include "nodes.h"

#include "common/arithmetic.h"
#include "grade.glsl.h"

#include <math.h>

/* With more, the curve alone could overflow where the exposure would have held it back. */
static const float MOST_SEPARABLE_CONTRAST = 4;

/* Exposure is a gain on the result too. Applied last, it leaves the rest still as it is animated.
 */
static void build(sheen_builder *b)
{
    sheen_value contrast = b->input(b, "contrast");
    sheen_vec4 given;
    if (b->plain || !b->literal(b, contrast, &given) || fabsf(given.x) > MOST_SEPARABLE_CONTRAST)
        return;
    sheen_value color = b->call(b, grade_glsl, "grade", SHEEN_ARGS({"exposure", number(b, 0)}));
    sheen_value stops = OP(b, MULTIPLY, b->input(b, "exposure"), contrast);
    sheen_value gain = OP(b, EXP, OP(b, MULTIPLY, stops, number(b, logf(2))));
    b->output(b, "color",
              with_alpha(b, OP(b, MULTIPLY, b->convert(b, color, SHEEN_VEC3), gain),
                         b->component(b, b->input(b, "color"), 3)));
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
     SHEEN_COLOR, "grade", "color"},
    {0},
};

const sheen_node_desc grade_node = {
    .type = "grade",
    .category = "Color",
    .help = "Exposure, contrast and saturation.",
    .keywords = "brightness color correct desaturate",
    .inputs = inputs,
    .outputs = outputs,
    .glsl = grade_glsl,
    .build = build,
};
