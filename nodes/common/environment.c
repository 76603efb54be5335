#include "common/environment.h"

#include "environment.glsl.h"

/* ROUGH_LEVELS in environment.glsl says the same. */
enum { ROUGH_SIDE = 256, ROUGH_LEVELS = 6 };

/* The host runs this once for a cubemap, however many nodes ask. */
static sheen_value prefilter(sheen_builder *b)
{
    return b->pass(b, SHEEN_NEW(sheen_pass, .name = "rough cubemap",
                                .color = b->call(b, environment_glsl, "prefilter", NULL),
                                .size = b->constant(b, SHEEN_FLOAT, (sheen_vec4){.x = ROUGH_SIDE}),
                                .cubemap = true, .levels = ROUGH_LEVELS));
}

sheen_value environment_color(sheen_builder *b, sheen_value direction)
{
    if (!b->input(b, "roughness"))
        return b->call(b, environment_glsl, "look_sharp", SHEEN_ARGS({"ray", direction}));
    return b->call(b, environment_glsl, "look_rough",
                   SHEEN_ARGS({"ray", direction}, {"prefiltered", prefilter(b)}));
}
