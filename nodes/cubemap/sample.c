#include "nodes.h"

#include "sample.glsl.h"

static const sheen_input_desc inputs[] = {
    {"cubemap", "The surroundings.", SHEEN_CUBEMAP, .flags = SHEEN_REQUIRED},
    {"direction", "Where to look, in world space.", SHEEN_VEC3, SHEEN_FIELD, .attribute = "normal"},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"color", "cubemap(direction)", SHEEN_COLOR, .function = "look"},
    {0},
};

const sheen_node_desc cubemap_sample_node = {
    .type = "cubemap_sample",
    .category = "Surface",
    .help = "What a cubemap shows in any direction.",
    .keywords = "environment lookup",
    .inputs = inputs,
    .outputs = outputs,
    .glsl = sample_glsl,
};
