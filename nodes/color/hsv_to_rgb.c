#include "nodes.h"

#include "hsv.glsl.h"

static const sheen_input_desc inputs[] = {
    {"hue", "In turns: red is 0, green 1/3 and blue 2/3.", SHEEN_FLOAT, SHEEN_FIELD,
     .slider = {0, 1}},
    {"saturation", "0 is grey.", SHEEN_FLOAT, SHEEN_FIELD, .initial = {1}, .slider = {0, 1}},
    {"value", "The largest of R, G and B.", SHEEN_FLOAT, SHEEN_FIELD, .initial = {1},
     .slider = {0, 1}},
    {"alpha", "0 is clear.", SHEEN_FLOAT, SHEEN_FIELD, .initial = {1}, .slider = {0, 1}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"color", "value * mix(1, saturate(abs(6 fract(hue - (0, 1, 2) / 3) - 3) - 1), saturation)",
     SHEEN_COLOR, .function = "hsv_to_rgb"},
    {0},
};

const sheen_node_desc hsv_to_rgb_node = {
    .type = "hsv_to_rgb",
    .category = "Color",
    .help = "Makes a colour from hue, saturation and value.",
    .keywords = "combine convert rainbow spectrum hsb",
    .inputs = inputs,
    .outputs = outputs,
    .glsl = hsv_glsl,
};
