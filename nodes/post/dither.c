#include "nodes.h"

#include "common/random.h"
#include "dither.glsl.h"

enum { PATTERN_NOISE, PATTERN_BAYER };

static void build(sheen_builder *b)
{
    sheen_value threshold =
        b->setting(b, "pattern") == PATTERN_BAYER
            ? b->call(b, dither_glsl, "bayer", NULL)
            : b->component(
                  b, random_call(b, "white", SHEEN_ARGS({"cell", b->attribute(b, "texel")})), 0);
    b->output(b, "color", b->call(b, dither_glsl, "dither", SHEEN_ARGS({"threshold", threshold})));
}

static const sheen_input_desc inputs[] = {
    {"color", "The picture.", SHEEN_COLOR, SHEEN_FIELD, .initial = {0, 0, 0, 1}},
    {"levels", "Of each sRGB channel: 256 for an 8-bit file.", SHEEN_FLOAT,
     SHEEN_FIELD | SHEEN_WHOLE, .initial = {256}, .slider = {2, 256}},
    {"pattern", "Where the threshold comes from: white noise, or Bayer's 8x8 matrix.", SHEEN_CHOICE,
     .choices = SHEEN_CHOICES("noise", "bayer")},
    {"seed", "Each whole number gives other noise; wire the frame number here to animate it.",
     SHEEN_FLOAT, SHEEN_WHOLE, .slider = {0, 100}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"color",
     "floor(s (levels - 1) + threshold) / (levels - 1), where s is saturate(RGB) in sRGB, "
     "and each pixel has a threshold between 0 and 1",
     SHEEN_COLOR, .neutral = "color"},
    {0},
};

const sheen_node_desc dither_node = {
    .type = "dither",
    .category = "Color",
    .help = "Hides the bands of smooth gradients, or with few levels gives a retro look. Put it "
            "last.",
    .keywords = "banding bayer ordered quantize posterize retro",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
