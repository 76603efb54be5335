#include "nodes.h"

static const sheen_output_desc outputs[] = {
    {"uv", "The mesh's, the projector's, or the frame's from its bottom left.", .type = SHEEN_VEC2},
    {"position", "In world space; at a pixel, (u, v, 0).", .type = SHEEN_VEC3},
    {"normal", "In world space; at a pixel, +Z.", .type = SHEEN_VEC3},
    {"tangent", "Along growing u; at a pixel, +X.", .type = SHEEN_VEC3},
    {"view", "Towards the eye; at a pixel, +Z.", .type = SHEEN_VEC3},
    {"screen_uv", "Where it is in the picture being drawn.", .type = SHEEN_VEC2},
    {"local_position", "Before the transforms.", .type = SHEEN_VEC3},
    {"local_normal", "Before the transforms.", .type = SHEEN_VEC3},
    {"distance", "To the eye; at a pixel, 0.", .type = SHEEN_FLOAT},
    {"vertex_color", "From a mesh's file; otherwise white.", .type = SHEEN_COLOR},
    {0},
};

static void build(sheen_builder *b)
{
    for (const sheen_output_desc *output = outputs; output->id; output++)
        b->output(b, output->id, b->attribute(b, output->id));
}

const sheen_node_desc geometry_node = {
    .type = "geometry",
    .category = "Input",
    .help = "The point being shaded: on a surface, or a pixel of the frame.",
    .keywords = "coordinates texcoord attribute",
    .outputs = outputs,
    .build = build,
};
