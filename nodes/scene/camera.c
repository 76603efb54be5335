#include "nodes.h"

static void build(sheen_builder *b)
{
    const sheen_camera *camera = SHEEN_NEW(
        sheen_camera, .position = b->input(b, "position"), .target = b->input(b, "target"),
        .fov = b->input(b, "fov"), .height = b->input(b, "height"),
        .near_distance = b->input(b, "near"), .far_distance = b->input(b, "far"));
    b->output(b, "camera", b->camera(b, camera));
}

static const sheen_input_desc inputs[] = {
    {"position", "Where it is.", SHEEN_VEC3, .initial = {0, 1, 3}, .slider = {-10, 10}},
    {"target", "What it looks at, with +Y up.", SHEEN_VEC3, .slider = {-10, 10}},
    {"fov", "The vertical angle in degrees; 0 is orthographic.", SHEEN_FLOAT, .initial = {45},
     .slider = {0, 120}},
    {"height", "How many metres tall an orthographic view is.", SHEEN_FLOAT, .initial = {2},
     .slider = {0, 20}},
    {"near", "Nothing nearer shows.", SHEEN_FLOAT, .initial = {0.05F}, .slider = {0.01F, 10}},
    {"far", "Nothing further shows.", SHEEN_FLOAT, .initial = {200}, .slider = {1, 1000}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"camera", "For a render.", .type = SHEEN_CAMERA},
    {0},
};

const sheen_node_desc camera_node = {
    .type = "camera",
    .category = "Scene",
    .help = "Where a render looks from.",
    .keywords = "view eye lens orthographic perspective",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
