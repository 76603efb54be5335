#include "common/arithmetic.h"
#include "common/environment.h"

#include "refract.glsl.h"

/* `side` is 1 for red and -1 for blue. */
static sheen_value dispersed_color(sheen_builder *b, float side)
{
    sheen_value constant = number(b, side);
    return environment_color(b,
                             b->call(b, refract_glsl, "dispersed", SHEEN_ARGS({"side", constant})));
}

static void build(sheen_builder *b)
{
    sheen_value direction = b->call(b, refract_glsl, "refracted", NULL);
    sheen_value color = environment_color(b, direction);
    if (b->input(b, "dispersion"))
        color = b->compose(
            b, SHEEN_COLOR,
            SHEEN_VALUES(b->component(b, dispersed_color(b, 1), 0), b->component(b, color, 1),
                         b->component(b, dispersed_color(b, -1), 2), b->component(b, color, 3)));
    b->output(b, "direction", direction);
    b->output(b, "color", color);
}

static const sheen_input_desc inputs[] = {
    ENVIRONMENT_CUBEMAP_INPUT,
    {"normal", "The surface's, or a bent one.", SHEEN_VEC3, SHEEN_FIELD, .attribute = "normal"},
    {"ratio", "The index of refraction outside over that inside: 0.667 for glass in air.",
     SHEEN_FLOAT, SHEEN_FIELD, .initial = {0.667F}, .slider = {0.3F, 1.5F}},
    ENVIRONMENT_TINT_INPUT,
    ENVIRONMENT_ROUGHNESS_INPUT,
    {"dispersion", "Red is refracted at ratio * (1 + this), and blue at ratio * (1 - this).",
     SHEEN_FLOAT, SHEEN_FIELD | SHEEN_ZERO_IS_OFF, .slider = {0, 0.1F}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"color", "cubemap(direction) * tint", .type = SHEEN_COLOR},
    {"direction", "refract(-view, normal, ratio), or the reflection where that is total",
     .type = SHEEN_VEC3},
    {0},
};

static const sheen_node_desc refract = {
    .type = "refract",
    .category = "Surface",
    .help = "The surroundings as seen through a clear surface that bends light.",
    .keywords = "glass ior transmission prism lens",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};

SHEEN_PLUGIN(&refract);
