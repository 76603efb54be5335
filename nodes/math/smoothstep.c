#include "nodes.h"

#include "alpha.h"
#include "common/arithmetic.h"

static void build(sheen_builder *b)
{
    sheen_value t = progress(b, rgb_input(b, "value"), rgb_input(b, "low"), rgb_input(b, "high"));
    output_with_alpha(b, eased(b, t));
}

static const sheen_input_desc inputs[] = {
    {"value", "Of any type; a colour keeps its alpha.", SHEEN_ANY, .flags = SHEEN_FIELD},
    {"low", "Where the result is 0. It may be above high.", SHEEN_ANY, .flags = SHEEN_FIELD},
    {"high", "Where it is 1.", SHEEN_ANY, SHEEN_FIELD, .initial = {1}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"value", "3t^2 - 2t^3, where t = saturate((value - low) / (high - low)); a step if low = high",
     SHEEN_ANY, .neutral = "value"},
    {0},
};

const sheen_node_desc smoothstep_node = {
    .type = "smoothstep",
    .category = "Math",
    .help = "A soft threshold.",
    .keywords = "ease threshold edge hermite contrast",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
