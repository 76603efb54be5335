#include "nodes.h"

#include "checker.glsl.h"

static const sheen_input_desc inputs[] = {
    {"uv", "Where it is read.", SHEEN_VEC2, SHEEN_FIELD, .attribute = "uv"},
    {"scale", "Squares to a unit of uv.", SHEEN_FLOAT, SHEEN_FIELD, .initial = {8},
     .slider = {1, 32}},
    {"a", "The colour at the origin.", SHEEN_COLOR, SHEEN_FIELD, .initial = {0, 0, 0, 1}},
    {"b", "The other.", SHEEN_COLOR, SHEEN_FIELD, .initial = {1, 1, 1, 1}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"color", "a where floor(u * scale) + floor(v * scale) is even, otherwise b", SHEEN_COLOR,
     .function = "checker"},
    {0},
};

const sheen_node_desc checker_node = {
    .type = "checker",
    .category = "Pattern",
    .help = "A checkerboard.",
    .keywords = "grid squares tiles chess",
    .inputs = inputs,
    .outputs = outputs,
    .glsl = checker_glsl,
};
