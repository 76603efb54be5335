#include "nodes.h"

#include "common/transform.h"

static void build(sheen_builder *b)
{
    b->output(b, "scene", place_scene(b, b->input(b, "scene")));
}

static const sheen_input_desc inputs[] = {
    {"scene", "Objects, lights, projectors, mirrors and other groups.", .type = SHEEN_SCENE},
    TRANSFORM_INPUTS,
    {0},
};

static const sheen_output_desc outputs[] = {
    {"scene", "All of them, transformed.", .type = SHEEN_SCENE},
    {0},
};

const sheen_node_desc group_node = {
    .type = "group",
    .category = "Scene",
    .help = "Gathers scene items and moves them together.",
    .keywords = "join merge parent transform",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
