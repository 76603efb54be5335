#include "nodes.h"

#include "normal_blend.glsl.h"

static const sheen_input_desc inputs[] = {
    {"base", "The large bumps.", SHEEN_VEC3, SHEEN_FIELD, .attribute = "normal"},
    {"detail", "The small ones.", SHEEN_VEC3, SHEEN_FIELD, .attribute = "normal"},
    {"strength", "How much of the detail.", SHEEN_FLOAT, SHEEN_FIELD, .initial = {1},
     .slider = {0, 2}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"normal",
     "normalize(mix(N, detail, strength)), turned by the shortest rotation from N to base",
     SHEEN_VEC3, "normal_blend", "base"},
    {0},
};

const sheen_node_desc normal_blend_node = {
    .type = "normal_blend",
    .category = "Surface",
    .help = "Lays one bent normal over another.",
    .keywords = "combine normals detail reoriented rnm layer",
    .inputs = inputs,
    .outputs = outputs,
    .glsl = normal_blend_glsl,
};
