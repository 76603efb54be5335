#include "nodes.h"

static void build(sheen_builder *b)
{
    b->output(b, "color", b->input_at(b, "source", (sheen_arg){"uv", b->input(b, "uv")}, 0));
}

static const sheen_input_desc inputs[] = {
    {"source", "What to read.", SHEEN_COLOR, SHEEN_FIELD, .initial = {0, 0, 0, 1}},
    {"uv", "Where to read it.", SHEEN_VEC2, SHEEN_FIELD, .attribute = "uv"},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"color", "source at the same point, with only uv replaced", SHEEN_COLOR, .neutral = "source"},
    {0},
};

const sheen_node_desc sample_node = {
    .type = "sample",
    .category = "Filter",
    .help = "Reads a picture or any other field somewhere else.",
    .keywords = "warp distort displace lookup haze",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
