#include "nodes.h"

static void build(sheen_builder *b)
{
    if (b->is_set(b, "cubemap"))
        b->output(b, "scene",
                  b->sky(b, b->read(b, b->input(b, "cubemap"), b->attribute(b, "direction"))));
}

static const sheen_input_desc inputs[] = {
    {"cubemap", "The surroundings.", SHEEN_CUBEMAP, .flags = SHEEN_REQUIRED},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"scene", "The sky.", .type = SHEEN_SCENE},
    {0},
};

const sheen_node_desc skybox_node = {
    .type = "skybox",
    .category = "Scene",
    .help = "Shows a cubemap behind everything. The last one in a scene wins.",
    .keywords = "sky background environment world",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
