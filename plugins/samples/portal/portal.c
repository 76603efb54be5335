/* A scene item: a window, under whose stencil the host draws another scene. */
#include <sheen/plugin.h>

/* The other scene keeps its size and its axes, and has its origin at the portal's. */
static void aim(const float window_to_world[16], const float plane[4], float inner_to_world[16])
{
    (void)plane;
    for (int axis = 0; axis < 3; axis++)
        inner_to_world[12 + axis] = window_to_world[12 + axis];
}

static void build(sheen_builder *b)
{
    sheen_value window = b->window(
        b, SHEEN_NEW(sheen_window, .mesh = b->input(b, "mesh"), .scene = b->input(b, "scene"),
                     .aim = aim, .color = b->constant(b, SHEEN_COLOR, (sheen_vec4){0}),
                     .through = b->input(b, "tint"), .background = b->input(b, "background")));
    sheen_transform place = {b->input(b, "position"), b->input(b, "rotation"),
                             b->input(b, "scale")};
    b->output(b, "scene", b->group(b, &window, 1, place));
}

static const sheen_input_desc inputs[] = {
    {"mesh", "A flat mesh: the opening.", SHEEN_MESH, .flags = SHEEN_REQUIRED},
    {"scene", "What lies beyond, with lights of its own.", SHEEN_SCENE, .flags = SHEEN_REQUIRED},
    {"position", "Of the opening, and of the other scene's origin.", .type = SHEEN_VEC3},
    {"rotation", "Of the opening: degrees about X, then Y, then Z.", .type = SHEEN_VEC3},
    {"scale", "Of the opening.", SHEEN_VEC3, .initial = {1, 1, 1}},
    {"tint", "Multiplies what is seen.", SHEEN_COLOR, SHEEN_ON_SURFACE, .initial = {1, 1, 1, 1}},
    {"background", "Shows where the other scene is empty.", SHEEN_COLOR, .initial = {0, 0, 0, 1}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"scene", "The opening, invisible from the back.", .type = SHEEN_SCENE},
    {0},
};

static const sheen_node_desc portal = {
    .type = "sample:portal",
    .category = "Scene",
    .help = "An opening into another scene.",
    .keywords = "door window stencil",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};

SHEEN_PLUGIN(&portal);
