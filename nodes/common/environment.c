#include "common/environment.h"

#include "common/arithmetic.h"
#include "environment.glsl.h"

/* ROUGH_LEVELS in environment.glsl says the same. */
enum { ROUGH_SIDE = 256, ROUGH_LEVELS = 6 };

/* The host runs this once for a cubemap, however many nodes ask. */
static sheen_value prefilter(sheen_builder *b, sheen_value cubemap)
{
    return b->pass(b, SHEEN_NEW(sheen_pass, .name = "rough cubemap",
                                .color = b->call(b, environment_glsl, "prefilter",
                                                 SHEEN_ARGS({"cubemap", cubemap})),
                                .size = number(b, ROUGH_SIDE), .cubemap = true,
                                .levels = ROUGH_LEVELS));
}

static sheen_value look_sharp(sheen_builder *b, sheen_value cubemap, sheen_value ray)
{
    return b->call(b, environment_glsl, "look_sharp",
                   SHEEN_ARGS({"cubemap", cubemap}, {"ray", ray}));
}

sheen_value environment_rough(sheen_builder *b, sheen_value cubemap, sheen_value ray,
                              sheen_value roughness)
{
    sheen_value prefiltered = prefilter(b, cubemap);
    return b->call(b, environment_glsl, "look_rough",
                   SHEEN_ARGS({"cubemap", cubemap}, {"prefiltered", prefiltered}, {"ray", ray},
                              {"roughness", roughness}));
}

sheen_value environment_irradiance(sheen_builder *b, sheen_value cubemap, sheen_value normal)
{
    return b->call(b, environment_glsl, "look_matte",
                   SHEEN_ARGS({"prefiltered", prefilter(b, cubemap)}, {"normal", normal}));
}

sheen_value environment_color(sheen_builder *b, sheen_value direction)
{
    sheen_value cubemap = b->input(b, "cubemap");
    sheen_value roughness = b->input(b, "roughness");
    sheen_value seen = roughness ? environment_rough(b, cubemap, direction, roughness)
                                 : look_sharp(b, cubemap, direction);
    return b->op(b, SHEEN_MULTIPLY, SHEEN_VALUES(seen, b->input(b, "tint")));
}
