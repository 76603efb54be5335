#include "nodes.h"

static void build(sheen_builder *b)
{
    sheen_value camera = b->camera(b, SHEEN_NEW(sheen_camera, .position = b->input(b, "position")));
    const sheen_view *view = SHEEN_NEW(sheen_view, .scene = b->input(b, "scene"), .camera = camera,
                                       .size = b->input(b, "size"), .cubemap = true);
    b->output(b, "cubemap", b->view(b, view, SHEEN_CHANNEL_COLOR));
}

static const sheen_input_desc inputs[] = {
    {"scene", "What to capture. Leave out the object that will reflect it.", .type = SHEEN_SCENE},
    {"position", "Where it is seen from.", SHEEN_VEC3, .slider = {-10, 10}},
    {"size", "The side of each face, in pixels.", SHEEN_FLOAT, SHEEN_WHOLE, .initial = {256},
     .limits = {1, 16384}, .slider = {16, 1024}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"cubemap", "The scene on black, within the default camera's range.", .type = SHEEN_CUBEMAP},
    {0},
};

const sheen_node_desc cubemap_capture_node = {
    .type = "cubemap_capture",
    .category = "Scene",
    .help = "A scene as seen all around one place, for things in it to reflect.",
    .keywords = "probe environment realtime",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
