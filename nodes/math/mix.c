#include "nodes.h"

static void build(sheen_builder *b)
{
    sheen_value from = b->input(b, "a");
    sheen_value to = b->input(b, "b");
    sheen_type type = b->type_of(b, b->type_of(b, from) > b->type_of(b, to) ? from : to);
    sheen_value factor = b->op(b, SHEEN_SATURATE, SHEEN_VALUES(b->input(b, "factor")));
    b->output(b, "value",
              b->op(b, SHEEN_MIX,
                    SHEEN_VALUES(b->convert(b, from, type), b->convert(b, to, type), factor)));
}

static const sheen_input_desc inputs[] = {
    {"a", "At 0.", SHEEN_ANY, .flags = SHEEN_FIELD},
    {"b", "At 1.", SHEEN_ANY, SHEEN_FIELD, .initial = {1}},
    {"factor", "Held between 0 and 1.", SHEEN_FLOAT, SHEEN_FIELD, .initial = {0.5F},
     .slider = {0, 1}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"value", "a + (b - a) * saturate(factor), of the wider type, alpha too", SHEEN_ANY,
     .neutral = "a"},
    {0},
};

const sheen_node_desc mix_node = {
    .type = "mix",
    .category = "Math",
    .help = "Goes from one value to another.",
    .keywords = "lerp interpolate fade",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
