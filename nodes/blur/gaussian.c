#include "gaussian.h"

#include "gaussian.glsl.h"
#include "grid.h"

#include <math.h>

/* As in the shader. */
enum { TAPS_A_TURN = 4 };

float variance_of_blocks(float side)
{
    return (side * side - 1) / 12;
}

float variance_of_enlarging(float side, float finer_side)
{
    float ratio = side / finer_side;
    return (side * side + (fmodf(ratio, 2) == 0 ? 0.5F : -1) * finer_side * finer_side) / 6;
}

static float weight_at(float away, float sigma)
{
    return expf(-0.5F * away * away / fmaxf(sigma * sigma, 0.02F));
}

/* From two grids and a sigma, the shader's `steps`. */
static sheen_vec4 find_steps(const sheen_vec4 *values, const void *unused)
{
    (void)unused;
    float stride = roundf(grid_side(values[1]) / grid_side(values[0]));
    float sigma = values[2].x / grid_side(values[0]);
    float fall = weight_at(1, sigma) * weight_at(1, sigma);
    return (sheen_vec4){stride, grid_border(values[0]) - stride * grid_border(values[1]), 3 * sigma,
                        fall};
}

/* From those, its `weights`. */
static sheen_vec4 find_weights(const sheen_vec4 *steps, const void *unused)
{
    (void)unused;
    float reach = steps->z;
    float sigma = reach / 3;
    float own = 0.5F - steps->x / 2;
    float other = own + steps->x;
    float total = 0;
    int taps = 0;
    do {
        for (int i = 0; i < TAPS_A_TURN; i++, taps++)
            total += weight_at(own + (float)taps, sigma) + weight_at(other + (float)taps, sigma);
    } while (own + (float)taps - 1 < reach);
    return (sheen_vec4){weight_at(own, sigma) / total, weight_at(other, sigma) / total,
                        powf(steps->w, own + 0.5F), powf(steps->w, other + 0.5F)};
}

sheen_value gaussian_passes(sheen_builder *b, sheen_value texture, sheen_value from,
                            sheen_value sigma, sheen_pass model)
{
    sheen_value steps =
        b->compute(b, SHEEN_COLOR, find_steps,
                   (sheen_closure){.values = SHEEN_VALUES(from, model.size, sigma), 3});
    sheen_value weights =
        b->compute(b, SHEEN_COLOR, find_weights, (sheen_closure){.values = &steps, 1});
    const sheen_value sizes[] = {
        b->compose(b, SHEEN_VEC2,
                   SHEEN_VALUES(b->component(b, model.size, 0), b->component(b, from, 1))),
        model.size};
    for (int axis = 0; axis < 2; axis++) {
        sheen_vec4 way = axis ? (sheen_vec4){.y = 1} : (sheen_vec4){.x = 1};
        model.name = axis ? "blur: up" : "blur: across";
        model.size = sizes[axis];
        model.color = b->call(b, gaussian_glsl, "blur_along",
                              SHEEN_ARGS({"picture", texture}, {"texels", unfiltered(b, texture)},
                                         {"way", b->constant(b, SHEEN_VEC2, way)}, {"steps", steps},
                                         {"weights", weights}));
        texture = b->pass(b, &model);
    }
    return texture;
}
