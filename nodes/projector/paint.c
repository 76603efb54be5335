#include "paint.h"

#include "paint.glsl.h"

#include <cglm/util.h>

const char *const paint_mode_names[] = {"over", "multiply", "add", "mask", NULL};

static sheen_vec4 least_facing(const sheen_vec4 *angle, const void *data)
{
    (void)data;
    /* The margin keeps a surface at exactly that angle from flickering in and out. */
    return (sheen_vec4){.x = cosf(glm_rad(glm_clamp(angle->x, 0, 180))) - 1e-5F};
}

sheen_value paint(sheen_builder *b, sheen_value color, sheen_place_fn place, sheen_closure closure)
{
    static const sheen_blend blends[] = {[PAINT_OVER] = SHEEN_BLEND_OVER,
                                         [PAINT_MULTIPLY] = SHEEN_BLEND_MULTIPLY,
                                         [PAINT_ADD] = SHEEN_BLEND_ADD,
                                         [PAINT_MASK] = SHEEN_BLEND_ADD};
    sheen_value angle = b->input(b, "angle");
    sheen_value least =
        b->compute(b, SHEEN_FLOAT, least_facing, (sheen_closure){&angle, .value_count = 1});
    int mode = b->setting(b, "mode");
    return b->layer(b, SHEEN_NEW(sheen_layer,
                                 .color = b->call(b, paint_glsl, "where_facing",
                                                  SHEEN_ARGS({"color", color}, {"least", least})),
                                 .blend = blends[mode], .to_mask = mode == PAINT_MASK,
                                 .place = place, .closure = closure));
}
