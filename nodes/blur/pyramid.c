/* Each level blurs the one below it further, onto a grid that is twice as coarse if it can be. Then
 * each is enlarged to the one below and mixed in. Enlarging step by step is smoother than all at
 * once, so the upper grids need few texels to a sigma. */
#include "pyramid.h"

#include "common/arithmetic.h"
#include "common/uniform.h"
#include "gaussian.h"
#include "grid.h"

#include <math.h>

enum { SIZE, WIDEST, VALUE_COUNT };

/* In texels of the grid below. Halving then costs a level 2% of its finest detail. */
static const float LEAST_HALVING_SIGMA = 2;

typedef struct level {
    float side;  /* of its texels */
    float sigma; /* of all its blurring */
    float added; /* the sigma of its own passes */
} level;

static float sigma_of(const sheen_vec4 *values, int index)
{
    return ldexpf(values[WIDEST].x, index + 1 - GLOW_BLUR_COUNT);
}

static float block_side(const sheen_vec4 *values)
{
    float side = floorf(sigma_of(values, 0) / LEAST_SMALL_SIGMA);
    return fminf(fmaxf(side, 1), SHEEN_MAX_BLOCK_SIDE);
}

/* Sampled so coarsely, a Gaussian of under a texel is narrower than its sigma says. */
static float variance_on_grid(float sigma, float side)
{
    if (sigma >= side || sigma == 0)
        return sigma * sigma;
    float moment = 0;
    float total = 1;
    for (int i = 1; i <= 4; i++) {
        float away = (float)i * side;
        float weight = 2 * expf(-0.5F * (away / sigma) * (away / sigma));
        moment += weight * away * away;
        total += weight;
    }
    return moment / total;
}

static float stride_onto(int index, float sigma, float finer_side)
{
    if (index == 0 && finer_side > 1)
        return fmaxf(floorf(sigma / LEAST_SMALL_SIGMA / finer_side), 1);
    return sigma < LEAST_HALVING_SIGMA * finer_side ? 1 : 2;
}

static level find_level(const sheen_vec4 *values, int last)
{
    level found = {.side = block_side(values)};
    float variance = variance_of_blocks(found.side);
    for (int index = 0; index <= last; index++) {
        float finer_side = found.side;
        found.sigma = sigma_of(values, index);
        found.side *= stride_onto(index, found.sigma, finer_side);
        variance += variance_of_enlarging(found.side, index ? finer_side : 1);
        found.added = sqrtf(fmaxf(found.sigma * found.sigma - variance, 0));
        variance += variance_on_grid(found.added, finer_side);
    }
    return found;
}

static sheen_vec4 find_blocks(const sheen_vec4 *values, const void *unused)
{
    (void)unused;
    return grid_of_blocks(values[SIZE], block_side(values));
}

/* The next level clamps this one's edge, so the border must reach to where nothing but the
 * picture's own edge is left. */
static sheen_vec4 find_grid(const sheen_vec4 *values, const void *index)
{
    level found = find_level(values, *(const int *)index);
    sheen_vec4 bare = grid_over(values[SIZE], found.side, 0);
    float room = fmaxf(floorf((MOST_TEXELS - fmaxf(bare.x, bare.y)) / 2), 0);
    return grid_over(values[SIZE], found.side, fminf(ceilf(3 * found.sigma / found.side), room));
}

static sheen_vec4 find_sigma(const sheen_vec4 *values, const void *index)
{
    return (sheen_vec4){.x = find_level(values, *(const int *)index).added};
}

/* The mean of the levels from `index` up, on the grid that it leaves in `grid`. That comes in as
 * the grid of `below`. */
static sheen_value mean_from(sheen_builder *b, const sheen_value *values, int index,
                             sheen_value below, sheen_value *grid)
{
    sheen_closure closure = {values, VALUE_COUNT, &index, sizeof index};
    sheen_value own_grid = b->compute(b, SHEEN_COLOR, find_grid, closure);
    sheen_pass model = *SHEEN_NEW(sheen_pass, .name = "blur: mean", .size = own_grid);
    sheen_value own =
        gaussian_passes(b, below, *grid, b->compute(b, SHEEN_FLOAT, find_sigma, closure), model);
    *grid = own_grid;
    if (index == GLOW_BLUR_COUNT - 1)
        return own;

    sheen_value upper_grid = own_grid;
    sheen_value upper = mean_from(b, values, index + 1, own, &upper_grid);
    sheen_vec4 own_share = {.x = 1 / (float)(GLOW_BLUR_COUNT - index)};
    model.color = OP(b, MIX, grid_read_from(b, upper, upper_grid, own_grid),
                     b->read(b, unfiltered(b, own), b->attribute(b, "screen_uv")),
                     uniform_value(b, SHEEN_FLOAT, own_share));
    return b->pass(b, &model);
}

sheen_value pyramid_glow(sheen_builder *b, sheen_value picture, sheen_value radius)
{
    const sheen_value values[VALUE_COUNT] = {
        [SIZE] = filtered_size(b), [WIDEST] = filtered_length(b, radius)};
    sheen_value grid =
        b->compute(b, SHEEN_COLOR, find_blocks, (sheen_closure){.values = values, VALUE_COUNT});
    sheen_value mean = mean_from(b, values, 0, b->shrink(b, picture, grid), &grid);
    return grid_read(b, mean, grid);
}
