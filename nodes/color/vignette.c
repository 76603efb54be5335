#include "nodes.h"

#include "vignette.glsl.h"

static const sheen_input_desc inputs[] = {
    {"color", "What to darken.", SHEEN_COLOR, SHEEN_FIELD, .initial = {0, 0, 0, 1}},
    {"amount", "How much of the light the corners lose.", SHEEN_FLOAT, SHEEN_FIELD,
     .initial = {0.5F}, .slider = {0, 1}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"color", "RGB * (1 - amount * length(2 uv - 1)^2 / 2)", SHEEN_COLOR, "vignette", "color"},
    {0},
};

const sheen_node_desc vignette_node = {
    .type = "vignette",
    .category = "Color",
    .help = "Darkens towards the corners.",
    .keywords = "lens falloff",
    .inputs = inputs,
    .outputs = outputs,
    .glsl = vignette_glsl,
};
