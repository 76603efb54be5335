#include "nodes.h"

static void build(sheen_builder *b)
{
    static const char *const names[] = {"x", "y", "z", "w"};
    for (uint32_t i = 0; i < SHEEN_COUNT(names); i++)
        b->output(b, names[i], b->component(b, b->input(b, "value"), i));
}

static const sheen_input_desc inputs[] = {
    {"value", "Read as a colour.", SHEEN_COLOR, SHEEN_FIELD, .initial = {0, 0, 0, 1}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"x", "Or red.", .type = SHEEN_FLOAT},
    {"y", "Or green.", .type = SHEEN_FLOAT},
    {"z", "Or blue.", .type = SHEEN_FLOAT},
    {"w", "Or alpha.", .type = SHEEN_FLOAT},
    {0},
};

const sheen_node_desc split_node = {
    .type = "split",
    .category = "Vector",
    .help = "Takes a vector or a colour apart.",
    .keywords = "separate components channels",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
