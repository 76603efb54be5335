#include "nodes.h"

#include "alpha.h"
#include "common/arithmetic.h"

static void build(sheen_builder *b)
{
    sheen_value raised = OP(b, MAX, rgb_input(b, "value"), rgb_input(b, "min"));
    output_with_alpha(b, OP(b, MIN, raised, rgb_input(b, "max")));
}

static const sheen_input_desc inputs[] = {
    {"value", "Of any type; a colour keeps its alpha.", SHEEN_ANY, .flags = SHEEN_FIELD},
    {"min", "The least.", SHEEN_ANY, .flags = SHEEN_FIELD},
    {"max", "The most.", SHEEN_ANY, SHEEN_FIELD, .initial = {1}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"value", "min(max(value, min), max)", SHEEN_ANY, .neutral = "value"},
    {0},
};

const sheen_node_desc clamp_node = {
    .type = "clamp",
    .category = "Math",
    .help = "Holds a value within a range.",
    .keywords = "limit saturate clip bound",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
