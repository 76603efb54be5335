#include "common/environment.h"

#include "reflect.glsl.h"

static void build(sheen_builder *b)
{
    sheen_value direction = b->call(b, reflect_glsl, "reflected", NULL);
    b->output(b, "direction", direction);
    b->output(b, "color", environment_color(b, direction));
}

static const sheen_input_desc inputs[] = {
    ENVIRONMENT_CUBEMAP_INPUT,
    {"normal", "The surface's, or a bent one.", SHEEN_VEC3, SHEEN_FIELD, .attribute = "normal"},
    ENVIRONMENT_TINT_INPUT,
    ENVIRONMENT_ROUGHNESS_INPUT,
    {0},
};

static const sheen_output_desc outputs[] = {
    {"color", "cubemap(direction) * tint", .type = SHEEN_COLOR},
    {"direction", "reflect(-view, normal)", .type = SHEEN_VEC3},
    {0},
};

static const sheen_node_desc reflect = {
    .type = "reflect",
    .category = "Surface",
    .help = "The surroundings as a shiny surface reflects them.",
    .keywords = "chrome metal glossy specular environment",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};

SHEEN_PLUGIN(&reflect);
