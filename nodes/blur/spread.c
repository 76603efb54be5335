/* Shrink, blur, enlarge.
 *
 * The small picture keeps a border of one texel, which holds the full-size edge; without it,
 * clamping would spread the average of the outermost block instead. */
#include "spread.h"

#include "common/arithmetic.h"
#include "common/inputs.h"
#include "spread.glsl.h"

#include <math.h>

enum { RADIUS, SIZE, GRAPH_SIZE, VALUE_COUNT };

/* The parts of a layout: the side of the blocks that are averaged, how many of those the blur then
 * steps by, and its radius in them. */
enum { SIDE, STRIDE, SMALL_RADIUS };

/* With this many small texels to a sigma, the result is within 2 levels of the exact one. */
static const float LEAST_SMALL_SIGMA = 2.5F;
/* From this sigma to where blocks start, the blur itself halves the picture. */
static const float LEAST_HALVING_SIGMA = 2.5F;
static const float LEAST_ROUGH_SIGMA = 1.1F;
static const float LEAST_ROUGH_HALVING_SIGMA = 0.8F;
static const float LEAST_HALVING_RADIUS = 4;
/* A disc takes a tap for every four texels that it covers. */
static const float MOST_SMALL_RADIUS = 10;
/* Of the blocks that a disc skips if they are empty, in small texels. */
static const float SURVEY_SIDE = 28;
static const float MOST_SHRINKING = SHEEN_MAX_BLOCK_SIDE;

static float rendered_radius(const sheen_vec4 *values)
{
    return fmaxf(values[RADIUS].x * roundf(values[SIZE].y) / values[GRAPH_SIZE].y, 0);
}

/* Far beyond the picture's own size, a wider blur looks no different. */
static float rendered_sigma(const sheen_vec4 *values)
{
    return fminf(rendered_radius(values), 64 * fmaxf(values[SIZE].x, values[SIZE].y));
}

/* Averaging blocks and enlarging them again do some of the blurring. */
static float variance_of_shrinking(float side)
{
    return side > 1 ? (side * side - 1) / 12 + side * side / 6 : 0;
}

static sheen_vec4 gaussian_of_blocks(float sigma, float side)
{
    float variance = fmaxf(sigma * sigma - variance_of_shrinking(side), 0);
    return (sheen_vec4){.x = side, .y = 1, .z = sqrtf(variance) / side};
}

static float even_side(float most)
{
    return fminf(2 * fmaxf(floorf(most / 2), 1), MOST_SHRINKING);
}

static sheen_vec4 lay_out_plainly(const sheen_vec4 *values, const void *unused)
{
    (void)unused;
    return gaussian_of_blocks(rendered_sigma(values), 1);
}

static sheen_vec4 lay_out_gaussian(const sheen_vec4 *values, const void *unused)
{
    (void)unused;
    const float variance_of_doubling = 0.75F;
    float sigma = rendered_sigma(values);
    if (sigma < LEAST_HALVING_SIGMA)
        return gaussian_of_blocks(sigma, 1);
    if (sigma < 2 * LEAST_SMALL_SIGMA)
        return (sheen_vec4){.x = 1, .y = 2, .z = sqrtf(sigma * sigma - variance_of_doubling)};
    return gaussian_of_blocks(sigma, even_side(sigma / LEAST_SMALL_SIGMA));
}

static sheen_vec4 lay_out_roughly(const sheen_vec4 *values, const void *unused)
{
    (void)unused;
    float sigma = rendered_sigma(values);
    bool is_narrow = sigma < LEAST_ROUGH_HALVING_SIGMA;
    return gaussian_of_blocks(sigma, is_narrow ? 1 : even_side(sigma / LEAST_ROUGH_SIGMA));
}

/* It has no long way: at full size, the time would grow with the square of the radius. */
static sheen_vec4 lay_out_disc(const sheen_vec4 *values, const void *unused)
{
    (void)unused;
    float radius = fminf(rendered_radius(values), MOST_SHRINKING * MOST_SMALL_RADIUS);
    float side = radius < LEAST_HALVING_RADIUS ? 1 : 2 * ceilf(radius / MOST_SMALL_RADIUS / 2);
    return (sheen_vec4){.x = side, .y = 1, .z = radius / side};
}

static sheen_value lay_out(sheen_builder *b, spread_kernel kernel, sheen_value radius)
{
    const sheen_compute_fn functions[] = {[SPREAD_GAUSSIAN] =
                                              b->plain ? lay_out_plainly : lay_out_gaussian,
                                          [SPREAD_ROUGH_GAUSSIAN] = lay_out_roughly,
                                          [SPREAD_DISC] = lay_out_disc};
    const sheen_value values[VALUE_COUNT] = {
        [RADIUS] = radius, [SIZE] = spread_size(b), [GRAPH_SIZE] = b->clock(b, SHEEN_GRAPH_SIZE)};
    return b->compute(b, SHEEN_VEC3, functions[kernel],
                      (sheen_closure){.values = values, .value_count = VALUE_COUNT});
}

/* From a size and a side, a layout for sheen_builder.shrink(). */
static sheen_vec4 count_blocks(const sheen_vec4 *values, const void *unused)
{
    (void)unused;
    float side = values[1].x;
    float border = side > 1 ? 1 : 0;
    return (sheen_vec4){ceilf(roundf(values[0].x) / side) + 2 * border,
                        ceilf(roundf(values[0].y) / side) + 2 * border, side, border};
}

static sheen_value blocks_of(sheen_builder *b, sheen_value side)
{
    return b->compute(b, SHEEN_COLOR, count_blocks,
                      (sheen_closure){SHEEN_VALUES(spread_size(b), side), 2, NULL, 0});
}

sheen_value spread_even_alpha(sheen_builder *b, sheen_value picture)
{
    sheen_value alpha = b->component(b, b->read(b, picture, b->attribute(b, "uv")), 3);
    return b->literal(b, alpha, &(sheen_vec4){0}) ? alpha : NULL;
}

/* `model` has the size that the second pass comes to, and `height` is the picture's. */
static sheen_value add_gaussian_passes(sheen_builder *b, sheen_value picture, sheen_value height,
                                       sheen_value layout, sheen_pass model)
{
    const sheen_value sizes[] = {
        b->compose(b, SHEEN_VEC2, SHEEN_VALUES(b->component(b, model.size, 0), height)),
        model.size};
    for (int axis = 0; axis < 2; axis++) {
        sheen_vec4 way = axis ? (sheen_vec4){.y = 1} : (sheen_vec4){.x = 1};
        model.name = axis ? "blur: up" : "blur: across";
        model.size = sizes[axis];
        model.color =
            b->call(b, spread_glsl, "blur_along",
                    SHEEN_ARGS({"picture", picture}, {"way", b->constant(b, SHEEN_VEC2, way)},
                               {"stride", b->component(b, layout, STRIDE)},
                               {"sigma", b->component(b, layout, SMALL_RADIUS)}));
        picture = b->pass(b, &model);
    }
    return picture;
}

static sheen_value add_disc_passes(sheen_builder *b, sheen_value picture, sheen_value layout,
                                   sheen_pass model)
{
    sheen_value block = number(b, SURVEY_SIDE);
    sheen_value count = OP(b, ADD, OP(b, FLOOR, OP(b, DIVIDE, model.size, block)), number(b, 1));
    sheen_value used =
        b->call(b, spread_glsl, "survey", SHEEN_ARGS({"picture", picture}, {"block", block}));
    sheen_value blocks =
        b->pass(b, SHEEN_NEW(sheen_pass, .name = "blur: survey", .color = used, .size = count));
    model.name = "blur: disc";
    model.color =
        b->call(b, spread_glsl, "blur_disc",
                SHEEN_ARGS({"picture", picture}, {"blocks", blocks},
                           {"radius", b->component(b, layout, SMALL_RADIUS)}, {"block", block}));
    return b->pass(b, &model);
}

/* Where the point's uv lies in the small picture: between the centres of the outermost pixels. */
static sheen_value small_uv(sheen_builder *b, sheen_value blocks)
{
    sheen_value whole = OP(b, MAX, OP(b, ROUND, spread_size(b)), number(b, 1));
    sheen_value count = b->convert(b, blocks, SHEEN_VEC2);
    sheen_value first = OP(b, DIVIDE, number(b, 0.5F), whole);
    sheen_value last = OP(b, SUBTRACT, number(b, 1), first);
    sheen_value scale = OP(b, DIVIDE, whole, OP(b, MULTIPLY, count, b->component(b, blocks, 2)));
    sheen_value uv = OP(b, MIN, OP(b, MAX, b->attribute(b, "uv"), first), last);
    return OP(b, ADD, OP(b, MULTIPLY, uv, scale), OP(b, DIVIDE, b->component(b, blocks, 3), count));
}

sheen_value spread_size(sheen_builder *b)
{
    return input_or_clock(b, "resolution", SHEEN_FRAME_SIZE);
}

sheen_value spread(sheen_builder *b, sheen_value picture, spread_kernel kernel, sheen_value radius,
                   bool premultiplied)
{
    sheen_value layout = lay_out(b, kernel, radius);
    sheen_value side = b->component(b, layout, SIDE);
    sheen_value blocks = blocks_of(b, side);
    sheen_value small = blocks_of(b, OP(b, MULTIPLY, side, b->component(b, layout, STRIDE)));

    sheen_value gain = NULL;
    sheen_value still = b->without_gain(b, picture, &gain);
    sheen_pass model = *SHEEN_NEW(sheen_pass, .size = small, .premultiplied = premultiplied,
                                  .precision = still ? SHEEN_FULL : SHEEN_HALF);
    picture = b->shrink(b, still ? still : picture, blocks);
    sheen_value alpha = spread_even_alpha(b, picture);
    model.premultiplied &= !alpha;
    picture = kernel == SPREAD_DISC
                  ? add_disc_passes(b, picture, layout, model)
                  : add_gaussian_passes(b, picture, b->component(b, blocks, 1), layout, model);

    bool never_shrinks = !b->input(b, "resolution") && b->point(b) & SHEEN_POINT_IS_PIXEL;
    picture = b->sampler(b, picture, SHEEN_CLAMP, never_shrinks ? SHEEN_BILINEAR : SHEEN_MIPMAPPED);
    sheen_value color = b->read(b, picture, small_uv(b, small));
    sheen_value rgb = b->convert(b, color, SHEEN_VEC3);
    return with_alpha(b, still ? OP(b, MULTIPLY, rgb, gain) : rgb,
                      alpha ? alpha : b->component(b, color, 3));
}
