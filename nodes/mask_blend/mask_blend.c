#include <sheen/plugin.h>

#include "mask_blend.glsl.h"

static void build(sheen_builder *b)
{
    if (!b->input(b, "outside"))
        b->output(b, "color", b->call(b, mask_blend_glsl, "blend_from_grey", NULL));
    else
        b->output(b, "color", b->call(b, mask_blend_glsl, "blend_by_mask", NULL));
}

static const sheen_input_desc inputs[] = {
    {"color", "What shows where the mask is 1.", SHEEN_COLOR, SHEEN_FIELD, .initial = {0, 0, 0, 1}},
    {"outside", "What shows where it is 0. Left out, the luma of color.", SHEEN_COLOR,
     .flags = SHEEN_FIELD | SHEEN_OPTIONAL},
    {"mask", "Such as a render's mask.", SHEEN_FLOAT, SHEEN_FIELD, .slider = {0, 1}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"color", "mix(outside, color, saturate(mask))", SHEEN_COLOR, .neutral = "color"},
    {0},
};

static const sheen_node_desc mask_blend = {
    .type = "mask_blend",
    .category = "Color",
    .help = "Shows a picture through a mask, and grey or another picture elsewhere.",
    .keywords = "alpha matte reveal greyscale",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};

SHEEN_PLUGIN(&mask_blend);
