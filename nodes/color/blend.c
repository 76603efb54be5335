#include "nodes.h"

#include "blend.glsl.h"

static const sheen_input_desc inputs[] = {
    {"base", "Below.", SHEEN_COLOR, SHEEN_FIELD, .initial = {0, 0, 0, 1}},
    {"layer", "Above.", SHEEN_COLOR, .flags = SHEEN_FIELD},
    {"mode", "How the colours join where both are there.", SHEEN_CHOICE,
     .choices = SHEEN_CHOICES("over", "add", "multiply", "screen")},
    {"opacity", "Multiplies the layer's alpha.", SHEEN_FLOAT, SHEEN_FIELD, .initial = {1},
     .slider = {0, 1}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"color", "W3C source-over compositing, unclamped; add blends by base + layer.", SHEEN_COLOR,
     "blend", "base"},
    {0},
};

const sheen_node_desc blend_node = {
    .type = "blend",
    .category = "Color",
    .help = "Lays one picture over another.",
    .keywords = "composite layer merge over screen multiply",
    .inputs = inputs,
    .outputs = outputs,
    .glsl = blend_glsl,
};
