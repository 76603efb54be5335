#include "nodes.h"

static void build(sheen_builder *b)
{
    const sheen_value parts[] = {b->input(b, "x"), b->input(b, "y"), b->input(b, "z"),
                                 b->input(b, "w")};
    b->output(b, "color", b->compose(b, SHEEN_COLOR, parts));
    b->output(b, "vector", b->compose(b, SHEEN_VEC3, parts));
}

static const sheen_input_desc inputs[] = {
    {"x", "Or red.", SHEEN_FLOAT, SHEEN_FIELD, .slider = {0, 1}},
    {"y", "Or green.", SHEEN_FLOAT, SHEEN_FIELD, .slider = {0, 1}},
    {"z", "Or blue.", SHEEN_FLOAT, SHEEN_FIELD, .slider = {0, 1}},
    {"w", "Or alpha.", SHEEN_FLOAT, SHEEN_FIELD, .initial = {1}, .slider = {0, 1}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"color", "(x, y, z, w)", .type = SHEEN_COLOR},
    {"vector", "(x, y, z)", .type = SHEEN_VEC3},
    {0},
};

const sheen_node_desc combine_node = {
    .type = "combine",
    .category = "Vector",
    .help = "Makes a colour or a vector from numbers.",
    .keywords = "join merge rgb xyz",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
