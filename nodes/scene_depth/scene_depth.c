#include <sheen/plugin.h>

#include "scene_depth.glsl.h"

static void build(sheen_builder *b)
{
    sheen_value behind = b->call(b, scene_depth_glsl, "gap", NULL);
    sheen_value through = b->call(b, scene_depth_glsl, "thickness", SHEEN_ARGS({"behind", behind}));
    b->output(b, "thickness", through);
    b->output(b, "contact",
              b->call(b, scene_depth_glsl, "contact", SHEEN_ARGS({"through", through})));
    b->output(b, "position",
              b->call(b, scene_depth_glsl, "position_behind", SHEEN_ARGS({"through", through})));
}

static const sheen_input_desc inputs[] = {
    {"offset", "Where to look instead, in screen uv, as for grab.", SHEEN_VEC2, SHEEN_FIELD,
     .slider = {-0.1F, 0.1F}},
    {"width", "The thickness at which contact has faded out.", SHEEN_FLOAT, SHEEN_FIELD,
     .initial = {0.2F}, .slider = {0, 2}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"thickness",
     "Metres along the eye's ray from this point to the opaque surface behind it, or to the "
     "camera's far.",
     .type = SHEEN_FLOAT},
    {"contact", "1 - smoothstep(0, width, thickness)", .type = SHEEN_FLOAT},
    {"position", "Of that surface: position - view * thickness", .type = SHEEN_VEC3},
    {0},
};

static const sheen_node_desc scene_depth = {
    .type = "scene_depth",
    .category = "Surface",
    .help = "How far it is to what lies behind a surface. As with grab, its object is drawn last.",
    .keywords = "intersection glow foam absorption soft particles fade",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};

SHEEN_PLUGIN(&scene_depth);
