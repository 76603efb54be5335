#include "nodes.h"

#include "hsv.glsl.h"

static const sheen_input_desc inputs[] = {
    {"color", "What to adjust.", SHEEN_COLOR, SHEEN_FIELD, .initial = {0, 0, 0, 1}},
    {"hue", "Added, in turns: a third takes red to green.", SHEEN_FLOAT, SHEEN_FIELD,
     .slider = {-0.5F, 0.5F}},
    {"saturation", "Multiplies it, up to full saturation.", SHEEN_FLOAT, SHEEN_FIELD,
     .initial = {1}, .slider = {0, 2}},
    {"value", "Multiplies it.", SHEEN_FLOAT, SHEEN_FIELD, .initial = {1}, .slider = {0, 2}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"color", "rgb_to_hsv, the changes, then hsv_to_rgb, all in linear light", SHEEN_COLOR,
     "adjust", "color"},
    {0},
};

const sheen_node_desc hsv_node = {
    .type = "hsv",
    .category = "Color",
    .help = "Shifts the hue, and scales the saturation and value.",
    .keywords = "hue saturation value recolor tint adjust",
    .inputs = inputs,
    .outputs = outputs,
    .glsl = hsv_glsl,
};
