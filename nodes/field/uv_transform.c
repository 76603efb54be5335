#include "nodes.h"

static void build(sheen_builder *b)
{
    sheen_value scaled =
        b->op(b, SHEEN_MULTIPLY, SHEEN_VALUES(b->input(b, "uv"), b->input(b, "scale")));
    b->output(b, "uv", b->op(b, SHEEN_ADD, SHEEN_VALUES(scaled, b->input(b, "offset"))));
}

static const sheen_input_desc inputs[] = {
    {"uv", "What to change.", SHEEN_VEC2, SHEEN_FIELD, .attribute = "uv"},
    {"scale", "How many times a picture fits.", SHEEN_VEC2, SHEEN_FIELD, .initial = {1, 1},
     .slider = {0, 16}},
    {"offset", "Added last.", SHEEN_VEC2, SHEEN_FIELD, .slider = {-1, 1}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"uv", "uv * scale + offset", SHEEN_VEC2, .neutral = "uv"},
    {0},
};

const sheen_node_desc uv_transform_node = {
    .type = "uv_transform",
    .category = "Vector",
    .help = "Tiles and slides uv.",
    .keywords = "tiling mapping scroll pan",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
