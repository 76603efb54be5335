#include "nodes.h"

#include "bloom.glsl.h"
#include "common/arithmetic.h"
#include "common/inputs.h"
#include "pyramid.h"
#include "spread.h"

static sheen_value plain_glow(sheen_builder *b, sheen_value bright, sheen_value radius)
{
    sheen_value total = number(b, 0);
    for (int i = 0; i < GLOW_BLUR_COUNT; i++) {
        total = OP(b, ADD, total, spread(b, bright, radius, false));
        radius = OP(b, MULTIPLY, radius, number(b, 0.5F));
    }
    return OP(b, DIVIDE, total, number(b, GLOW_BLUR_COUNT));
}

static void build(sheen_builder *b)
{
    sheen_value size = filtered_size(b);
    sheen_value picture = b->input_texture(b, "source", size);
    sheen_value texels = unfiltered(b, picture);
    sheen_value color = b->call(b, bloom_glsl, "bright_part", SHEEN_ARGS({"picture", texels}));
    sheen_value bright = b->pass(
        b, SHEEN_NEW(sheen_pass, .name = "bloom: bright part", .color = color, .size = size));

    sheen_value mean = (b->plain ? plain_glow : pyramid_glow)(b, bright, b->input(b, "radius"));
    sheen_value gain = OP(b, MULTIPLY, b->input(b, "tint"), b->input(b, "strength"));
    sheen_value glow = b->convert(b, OP(b, MULTIPLY, mean, gain), SHEEN_VEC3);
    sheen_value source = b->read(b, picture, b->attribute(b, "uv"));
    b->output(b, "color",
              b->call(b, bloom_glsl, "add_glow", SHEEN_ARGS({"color", source}, {"glow", glow})));
    b->output(b, "glow", glow);
}

static const sheen_input_desc inputs[] = {
    {"source", "The picture, before tone mapping.", SHEEN_COLOR, SHEEN_FIELD,
     .initial = {0, 0, 0, 1}},
    {"threshold", "Only light above this glows.", SHEEN_FLOAT, .initial = {1}, .slider = {0, 4}},
    {"strength", "Scales the glow.", SHEEN_FLOAT, SHEEN_FIELD, .initial = {0.5F}, .slider = {0, 2}},
    {"radius", "The widest sigma, in pixels at the graph's size.", SHEEN_FLOAT, .initial = {48},
     .slider = {0, 200}},
    {"tint", "Multiplies the glow.", SHEEN_COLOR, SHEEN_FIELD, .initial = {1, 1, 1, 1}},
    {"limit", "The most that a pixel gives, so that one spark cannot flood the picture.",
     SHEEN_FLOAT, .initial = {64}, .slider = {1, 256}},
    RESOLUTION_INPUT,
    {0},
};

static const sheen_output_desc outputs[] = {
    {"color",
     "source + glow, premultiplied. Where source is clear, the glow's largest channel is "
     "its alpha.",
     SHEEN_COLOR, .neutral = "source"},
    {"glow",
     "strength * tint * the mean of four Gaussian blurs (sigma = radius, and a half, "
     "quarter and eighth of it) of RGB * clamp(m - threshold, 0, limit) / m, where m = "
     "max(R, G, B)",
     SHEEN_COLOR, .neutral = "0"},
    {0},
};

const sheen_node_desc bloom_node = {
    .type = "bloom",
    .category = "Filter",
    .help = "Makes bright light glow.",
    .keywords = "glow glare halo halation hdr",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
