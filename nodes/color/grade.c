#include "nodes.h"

#include "grade.glsl.h"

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
};
