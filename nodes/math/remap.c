#include "nodes.h"

#include "alpha.h"
#include "common/arithmetic.h"

static void build(sheen_builder *b)
{
    sheen_value value = rgb_input(b, "value");
    sheen_value from = rgb_input(b, "from_min");
    sheen_value to = rgb_input(b, "from_max");
    sheen_value t = b->setting(b, "clamp")
                        ? progress(b, value, from, to)
                        : OP(b, DIVIDE, OP(b, SUBTRACT, value, from), OP(b, SUBTRACT, to, from));
    output_with_alpha(b, OP(b, MIX, rgb_input(b, "to_min"), rgb_input(b, "to_max"), t));
}

static const sheen_input_desc inputs[] = {
    {"value", "Of any type; a colour keeps its alpha.", SHEEN_ANY, .flags = SHEEN_FIELD},
    {"from_min", "The value that becomes to_min.", SHEEN_ANY, .flags = SHEEN_FIELD},
    {"from_max", "The value that becomes to_max.", SHEEN_ANY, SHEEN_FIELD, .initial = {1}},
    {"to_min", "One end of the result.", SHEEN_ANY, .flags = SHEEN_FIELD},
    {"to_max", "The other.", SHEEN_ANY, SHEEN_FIELD, .initial = {1}},
    {"clamp", "Holds the result between the two.", SHEEN_BOOL, .initial = {1}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"value",
     "mix(to_min, to_max, t), where t = (value - from_min) / (from_max - from_min). An "
     "empty range gives a step if clamped, and otherwise to_min.",
     SHEEN_ANY, .neutral = "value"},
    {0},
};

const sheen_node_desc remap_node = {
    .type = "remap",
    .category = "Math",
    .help = "Takes one range of values to another.",
    .keywords = "map range fit levels rescale",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
