/* Shrink, blur, enlarge.
 *
 * The small picture keeps a border of one texel, which holds the full-size edge; without it,
 * clamping would spread the average of the outermost block instead. */
#include "spread.h"

#include "common/arithmetic.h"
#include "spread.glsl.h"

#include <math.h>

enum { RADIUS, SIZE, GRAPH_SIZE, VALUE_COUNT };

/* With this many small texels to a sigma, the result is within 2 levels of the exact one. */
static const float LEAST_SMALL_SIGMA = 2.5F;
static const float LEAST_ROUGH_SIGMA = 1.1F;
/* A disc takes a tap for every two texels that it covers. */
static const float MOST_SMALL_RADIUS = 10;
static const float BLOCK_SIDE = 28;
static const float MOST_SHRINKING = SHEEN_MAX_BLOCK_SIDE;

static float rendered_radius(const sheen_vec4 *values)
{
    return fmaxf(values[RADIUS].x * roundf(values[SIZE].y) / values[GRAPH_SIZE].y, 0);
}

/* The small picture's width and height, the factor that it is shrunk by, and its radius. */
static sheen_vec4 shrunk(const sheen_vec4 *values, float factor, float radius)
{
    float border = factor > 1 ? 2 : 0;
    return (sheen_vec4){ceilf(roundf(values[SIZE].x) / factor) + border,
                        ceilf(roundf(values[SIZE].y) / factor) + border, factor, radius / factor};
}

static sheen_vec4 lay_out_gaussian(const sheen_vec4 *values, const void *least_small_sigma)
{
    /* Far beyond the picture's own size, a wider blur looks no different. */
    float sigma = fminf(rendered_radius(values), 64 * fmaxf(values[SIZE].x, values[SIZE].y));
    float factor = fminf(2 * floorf(sigma / *(const float *)least_small_sigma / 2), MOST_SHRINKING);
    if (factor < 2)
        return shrunk(values, 1, sigma);

    /* Averaging blocks and enlarging them again do some of the blurring. */
    float variance = sigma * sigma - (factor * factor - 1) / 12 - factor * factor / 6;
    return shrunk(values, factor, sqrtf(variance));
}

/* It has no long way: at full size, the time would grow with the square of the radius. */
static sheen_vec4 lay_out_disc(const sheen_vec4 *values, const void *unused)
{
    (void)unused;
    float radius = fminf(rendered_radius(values), MOST_SHRINKING * MOST_SMALL_RADIUS);
    bool is_small = radius < MOST_SMALL_RADIUS / 2;
    return shrunk(values, is_small ? 1 : 2 * ceilf(radius / MOST_SMALL_RADIUS / 2), radius);
}

/* The layout with its border in place of its radius. */
static sheen_value blocks_of(sheen_builder *b, sheen_value layout)
{
    return with_alpha(b, layout, OP(b, STEP, b->component(b, layout, 2), number(b, 2)));
}

/* 1 if the host knows the picture to be opaque, which saves much arithmetic downstream. */
static sheen_value even_alpha(sheen_builder *b, sheen_value picture)
{
    sheen_value alpha = b->component(b, b->read(b, picture, b->attribute(b, "uv")), 3);
    return b->literal(b, alpha, &(sheen_vec4){0}) ? alpha : NULL;
}

static sheen_value add_pass(sheen_builder *b, const char *name, const char *function,
                            sheen_value picture, sheen_pass model)
{
    model.name = name;
    model.color =
        b->call(b, spread_glsl, function, SHEEN_ARGS({"picture", picture}, {"small", model.size}));
    return b->pass(b, &model);
}

static sheen_value add_disc_passes(sheen_builder *b, sheen_value picture, sheen_pass model)
{
    sheen_value block = number(b, BLOCK_SIDE);
    sheen_value count = OP(b, ADD, OP(b, FLOOR, OP(b, DIVIDE, model.size, block)), number(b, 1));
    sheen_value used =
        b->call(b, spread_glsl, "survey",
                SHEEN_ARGS({"picture", picture}, {"small", model.size}, {"block", block}));
    sheen_value blocks =
        b->pass(b, SHEEN_NEW(sheen_pass, .name = "blur: survey", .color = used, .size = count));
    model.name = "blur: disc";
    model.color = b->call(b, spread_glsl, "blur_disc",
                          SHEEN_ARGS({"picture", picture}, {"blocks", blocks},
                                     {"small", model.size}, {"block", block}));
    return b->pass(b, &model);
}

sheen_value spread_size(sheen_builder *b)
{
    sheen_value resolution = b->input(b, "resolution");
    return resolution ? resolution : b->clock(b, SHEEN_FRAME_SIZE);
}

sheen_value spread(sheen_builder *b, sheen_value picture, spread_kernel kernel, sheen_value radius,
                   bool premultiplied)
{
    sheen_value size = spread_size(b);
    const sheen_value values[VALUE_COUNT] = {
        [RADIUS] = radius, [SIZE] = size, [GRAPH_SIZE] = b->clock(b, SHEEN_GRAPH_SIZE)};
    float least = kernel == SPREAD_ROUGH_GAUSSIAN ? LEAST_ROUGH_SIGMA
                  : b->plain                      ? INFINITY
                                                  : LEAST_SMALL_SIGMA;
    sheen_value layout =
        b->compute(b, SHEEN_COLOR, kernel == SPREAD_DISC ? lay_out_disc : lay_out_gaussian,
                   (sheen_closure){values, VALUE_COUNT, &least, sizeof least});

    sheen_value gain = NULL;
    sheen_value still = b->without_gain(b, picture, &gain);
    sheen_pass model = *SHEEN_NEW(sheen_pass, .size = layout, .premultiplied = premultiplied,
                                  .precision = still ? SHEEN_FULL : SHEEN_HALF);
    picture = b->shrink(b, still ? still : picture, blocks_of(b, layout));
    sheen_value alpha = even_alpha(b, picture);
    model.premultiplied &= !alpha;
    if (kernel == SPREAD_DISC) {
        picture = add_disc_passes(b, picture, model);
    } else {
        picture = add_pass(b, "blur: across", "blur_across", picture, model);
        picture = add_pass(b, "blur: up", "blur_up", picture, model);
    }

    bool never_shrinks = !b->input(b, "resolution") && b->point(b) & SHEEN_POINT_IS_PIXEL;
    picture = b->sampler(b, picture, SHEEN_CLAMP, never_shrinks ? SHEEN_BILINEAR : SHEEN_MIPMAPPED);
    sheen_value color =
        b->read(b, picture,
                b->call(b, spread_glsl, "small_uv", SHEEN_ARGS({"size", size}, {"small", layout})));
    sheen_value rgb = b->convert(b, color, SHEEN_VEC3);
    return with_alpha(b, still ? OP(b, MULTIPLY, rgb, gain) : rgb,
                      alpha ? alpha : b->component(b, color, 3));
}
