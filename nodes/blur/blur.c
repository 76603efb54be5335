/* A Gaussian blur whose time hardly depends on its radius: shrink, blur across, blur up, enlarge.
 *
 * The small picture keeps a border of one texel, which holds the full-size edge; without it,
 * clamping would spread the average of the outermost block instead. */
#include <sheen/plugin.h>

#include "blur.glsl.h"

#include <math.h>

enum { RADIUS, SIZE, GRAPH_SIZE, VALUE_COUNT };

/* With this many small texels to a sigma, the result is within 2 levels of the exact one. */
static const float LEAST_SMALL_SIGMA = 2.5F;
static const float MOST_SHRINKING = 256;

/* Gives the small picture's width and height, the factor that it is shrunk by, and its sigma. */
static sheen_vec4 lay_out(const sheen_vec4 *values, const void *may_shrink)
{
    float width = roundf(values[SIZE].x);
    float height = roundf(values[SIZE].y);
    /* Far beyond the picture's own size, a wider blur looks no different. */
    float sigma = fminf(fmaxf(values[RADIUS].x * height / values[GRAPH_SIZE].y, 0),
                        64 * fmaxf(width, height));
    float factor = fminf(2 * floorf(sigma / LEAST_SMALL_SIGMA / 2), MOST_SHRINKING);
    if (factor < 2 || !*(const bool *)may_shrink)
        return (sheen_vec4){width, height, 1, sigma};

    /* Averaging blocks and enlarging them again do some of the blurring. */
    float variance = sigma * sigma - (factor * factor - 1) / 12 - factor * factor / 6;
    return (sheen_vec4){ceilf(width / factor) + 2, ceilf(height / factor) + 2, factor,
                        sqrtf(variance) / factor};
}

static sheen_value add_pass(sheen_builder *b, const char *name, const char *function,
                            sheen_value picture, sheen_value layout)
{
    sheen_value color =
        b->call(b, blur_glsl, function, SHEEN_ARGS({"picture", picture}, {"small", layout}));
    return b->pass(b, SHEEN_NEW(sheen_pass, .name = name, .color = color, .size = layout,
                                .premultiplied = true));
}

static void build(sheen_builder *b)
{
    sheen_value resolution = b->input(b, "resolution");
    sheen_value size = resolution ? resolution : b->clock(b, SHEEN_FRAME_SIZE);
    const sheen_value values[VALUE_COUNT] = {[RADIUS] = b->input(b, "radius"),
                                             [SIZE] = size,
                                             [GRAPH_SIZE] = b->clock(b, SHEEN_GRAPH_SIZE)};
    bool may_shrink = !b->plain;
    sheen_value layout =
        b->compute(b, SHEEN_COLOR, lay_out,
                   (sheen_closure){values, VALUE_COUNT, &may_shrink, sizeof may_shrink});

    sheen_value picture = b->input_texture(b, "source", size);
    picture = add_pass(b, "blur: shrink", "shrink", picture, layout);
    picture = add_pass(b, "blur: across", "blur_across", picture, layout);
    picture = add_pass(b, "blur: up", "blur_up", picture, layout);

    bool never_shrinks = !resolution && b->point(b) & SHEEN_POINT_IS_PIXEL;
    picture = b->sampler(b, picture, SHEEN_CLAMP, never_shrinks ? SHEEN_BILINEAR : SHEEN_MIPMAPPED);
    b->output(
        b, "color",
        b->read(b, picture,
                b->call(b, blur_glsl, "small_uv", SHEEN_ARGS({"size", size}, {"small", layout}))));
}

static const sheen_input_desc inputs[] = {
    {"source", "What to blur. Its edges are clamped.", SHEEN_COLOR, SHEEN_FIELD,
     .initial = {0, 0, 0, 1}},
    {"radius", "Sigma, in pixels at the graph's size; it scales with the height rendered.",
     SHEEN_FLOAT, .initial = {4}, .slider = {0, 64}},
    {"resolution", "Its size in pixels. Left out, the frame's.", SHEEN_VEC2,
     SHEEN_OPTIONAL | SHEEN_WHOLE, .limits = {1, 16384}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"color", "Weighted by alpha, and reaching at least 3 sigma.", SHEEN_COLOR,
     .neutral = "source"},
    {0},
};

static const sheen_node_desc blur_node = {
    .type = "blur",
    .category = "Filter",
    .help = "A Gaussian blur.",
    .keywords = "gaussian soften glow defocus",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};

SHEEN_PLUGIN(&blur_node);
