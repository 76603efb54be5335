/* Shrink, blur, enlarge. */
#include "spread.h"

#include "common/arithmetic.h"
#include "disc.glsl.h"
#include "gaussian.h"

#include <math.h>

/* From this sigma to where blocks start, the blur itself halves the picture. */
static const float LEAST_HALVING_SIGMA = 2.5F;
static const float LEAST_ROUGH_SIGMA = 1.1F;
static const float LEAST_ROUGH_HALVING_SIGMA = 0.8F;
static const float LEAST_HALVING_RADIUS = 4;
/* A disc takes a tap for every four texels that it covers. */
static const float MOST_SMALL_RADIUS = 10;
static const float MOST_SHRINKING = SHEEN_MAX_BLOCK_SIDE;

/* A layout, in pixels: the side of the blocks that are averaged, that of the blurred texels, and
 * the radius that is left for the blur itself. */
enum { BLOCK_SIDE, SMALL_SIDE, KERNEL_RADIUS };

static sheen_vec4 gaussian_layout(float sigma, float block_side, float small_side)
{
    float variance =
        sigma * sigma - variance_of_blocks(block_side) - variance_of_enlarging(small_side, 1);
    return (sheen_vec4){.x = block_side, .y = small_side, .z = sqrtf(fmaxf(variance, 0))};
}

static sheen_vec4 lay_out_plainly(const sheen_vec4 *sigma, const void *unused)
{
    (void)unused;
    return gaussian_layout(sigma->x, 1, 1);
}

static sheen_vec4 lay_out_gaussian(const sheen_vec4 *sigma, const void *unused)
{
    (void)unused;
    float side = fminf(floorf(sigma->x / LEAST_SMALL_SIGMA), MOST_SHRINKING);
    return side > 1 ? gaussian_layout(sigma->x, side, side)
                    : gaussian_layout(sigma->x, 1, sigma->x < LEAST_HALVING_SIGMA ? 1 : 2);
}

static sheen_vec4 lay_out_roughly(const sheen_vec4 *sigma, const void *unused)
{
    (void)unused;
    float side = fminf(2 * fmaxf(floorf(sigma->x / LEAST_ROUGH_SIGMA / 2), 1), MOST_SHRINKING);
    side = sigma->x < LEAST_ROUGH_HALVING_SIGMA ? 1 : side;
    return gaussian_layout(sigma->x, side, side);
}

/* It has no long way: at full size, the time would grow with the square of the radius. */
static sheen_vec4 lay_out_disc(const sheen_vec4 *given, const void *unused)
{
    (void)unused;
    float radius = fminf(given->x, MOST_SHRINKING * MOST_SMALL_RADIUS);
    float side = radius < LEAST_HALVING_RADIUS ? 1 : 2 * ceilf(radius / MOST_SMALL_RADIUS / 2);
    return (sheen_vec4){.x = side, .y = side, .z = radius};
}

static sheen_vec4 find_grid(const sheen_vec4 *values, const void *unused)
{
    (void)unused;
    return grid_of_blocks(values[0], values[1].x);
}

static sheen_value grid_of(sheen_builder *b, sheen_value side)
{
    return b->compute(b, SHEEN_COLOR, find_grid,
                      (sheen_closure){.values = SHEEN_VALUES(filtered_size(b), side), 2});
}

typedef struct layout {
    sheen_value blocks, small; /* the grids before and after the blur */
    sheen_value radius;
} layout;

static layout lay_out(sheen_builder *b, spread_kernel kernel, sheen_value radius)
{
    const sheen_compute_fn functions[] = {[SPREAD_GAUSSIAN] =
                                              b->plain ? lay_out_plainly : lay_out_gaussian,
                                          [SPREAD_ROUGH_GAUSSIAN] = lay_out_roughly,
                                          [SPREAD_DISC] = lay_out_disc};
    radius = filtered_length(b, radius);
    sheen_value parts =
        b->compute(b, SHEEN_VEC3, functions[kernel], (sheen_closure){.values = &radius, 1});
    return (layout){grid_of(b, b->component(b, parts, BLOCK_SIDE)),
                    grid_of(b, b->component(b, parts, SMALL_SIDE)),
                    b->component(b, parts, KERNEL_RADIUS)};
}

sheen_value spread_even_alpha(sheen_builder *b, sheen_value picture)
{
    sheen_value alpha = b->component(b, b->read(b, picture, b->attribute(b, "uv")), 3);
    return b->literal(b, alpha, &(sheen_vec4){0}) ? alpha : NULL;
}

sheen_value spread(sheen_builder *b, sheen_value picture, sheen_value sigma, bool premultiplied)
{
    layout laid = lay_out(b, SPREAD_GAUSSIAN, sigma);
    sheen_value gain = NULL;
    sheen_value still = b->without_gain(b, picture, &gain);
    picture = b->shrink(b, still ? still : picture, laid.blocks);
    sheen_value alpha = spread_even_alpha(b, picture);
    picture = gaussian_passes(b, picture, laid.blocks, laid.radius,
                              *SHEEN_NEW(sheen_pass, .size = laid.small,
                                         .precision = still ? SHEEN_FULL : SHEEN_HALF,
                                         .premultiplied = premultiplied && !alpha));

    sheen_value color = grid_read(b, picture, laid.small);
    sheen_value rgb = b->convert(b, color, SHEEN_VEC3);
    return with_alpha(b, still ? OP(b, MULTIPLY, rgb, gain) : rgb,
                      alpha ? alpha : b->component(b, color, 3));
}

static sheen_value disc_pass(sheen_builder *b, sheen_value picture, layout laid, sheen_pass model)
{
    sheen_value radius = OP(b, DIVIDE, laid.radius, b->component(b, laid.small, 2));
    model.name = "blur: disc";
    model.color = b->call(
        b, disc_glsl, "blur_disc",
        SHEEN_ARGS({"picture", picture}, {"texels", unfiltered(b, picture)}, {"radius", radius}));
    return b->pass(b, &model);
}

sheen_value spread_sparsely(sheen_builder *b, sheen_value color, spread_kernel kernel,
                            sheen_value radius, sheen_value where)
{
    layout laid = lay_out(b, kernel, radius);
    sheen_pass model = *SHEEN_NEW(sheen_pass, .name = "blur: source", .color = color,
                                  .size = filtered_size(b), .where = where);
    sheen_value picture = b->shrink(b, b->pass(b, &model), laid.blocks);
    model.size = laid.small;
    picture = kernel == SPREAD_DISC ? disc_pass(b, picture, laid, model)
                                    : gaussian_passes(b, picture, laid.blocks, laid.radius, model);
    return grid_read(b, picture, laid.small);
}
