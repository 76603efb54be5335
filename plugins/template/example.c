#include <sheen/plugin.h>

#include "example.glsl.h"

static const sheen_input_desc inputs[] = {
    {"source", "What to tint.", SHEEN_COLOR, SHEEN_FIELD, .initial = {1, 1, 1, 1}},
    {"tint", "What white becomes.", SHEEN_COLOR, SHEEN_FIELD, .initial = {0.2F, 1, 0.3F, 1}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"color", "luma(source) * tint", SHEEN_COLOR, .function = "tinted", .neutral = "source"},
    {0},
};

static const sheen_node_desc example = {
    .type = "@NAME@:example",
    .category = "Color",
    .help = "Shows a picture in shades of one colour.",
    .inputs = inputs,
    .outputs = outputs,
    .glsl = example_glsl,
};

SHEEN_PLUGIN(&example);
