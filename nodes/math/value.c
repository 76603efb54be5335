#include "nodes.h"

static void build(sheen_builder *b)
{
    b->output(b, "value", b->input(b, "value"));
}

static const sheen_input_desc inputs[] = {
    {"value", "Of any type.", SHEEN_ANY, .flags = SHEEN_FIELD},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"value", "The same.", SHEEN_ANY, .neutral = "value"},
    {0},
};

const sheen_node_desc value_node = {
    .type = "value",
    .category = "Input",
    .help = "A number, vector or colour to use in several places.",
    .keywords = "constant float color parameter",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
