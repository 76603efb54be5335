#include "nodes.h"

#include "common/arithmetic.h"
#include "common/aspect.h"
#include "transform.glsl.h"

enum { FIT_STRETCH };
enum { BORDER_CLEAR, BORDER_CLAMP };

static sheen_value source_shape(sheen_builder *b)
{
    sheen_value given = b->input(b, "source_size");
    if (given || b->setting(b, "fit") == FIT_STRETCH)
        return given ? given : number(b, 1);
    sheen_value own = b->input_size(b, "source");
    if (!own)
        b->fail(b, "fit and fill need the source's shape; wire an image's \"size\" to "
                   "\"source_size\", or type one such as [4, 3]");
    return own;
}

static void build(sheen_builder *b)
{
    sheen_value place =
        b->call(b, transform_glsl, "source_uv",
                SHEEN_ARGS({"stretch", aspect_input(b)}, {"shape", source_shape(b)}));
    sheen_value color = b->input_at(b, "source", (sheen_arg){"uv", OP(b, SATURATE, place)}, 0);
    if (b->setting(b, "border") == BORDER_CLEAR)
        color = b->call(b, transform_glsl, "clear_border",
                        SHEEN_ARGS({"color", color}, {"place", place}));
    b->output(b, "color", color);
    b->output(b, "uv", place);
}

static const sheen_input_desc inputs[] = {
    {"source", "The picture.", SHEEN_COLOR, SHEEN_FIELD, .initial = {0, 0, 0, 1}},
    {"offset", "In uv.", SHEEN_VEC2, SHEEN_FIELD, .slider = {-1, 1}},
    {"rotation", "Degrees, counter-clockwise.", SHEEN_FLOAT, SHEEN_FIELD, .slider = {-180, 180}},
    {"scale", "Below 0, it flips.", SHEEN_VEC2, SHEEN_FIELD, .initial = {1, 1}, .slider = {0, 4}},
    {"pivot", "The uv that it scales and turns around.", SHEEN_VEC2, SHEEN_FIELD,
     .initial = {0.5F, 0.5F}, .slider = {0, 1}},
    {"fit",
     "How the source first meets the frame, centred: stretched to it, wholly inside it, or"
     " covering it.",
     SHEEN_CHOICE, .choices = SHEEN_CHOICES("stretch", "fit", "fill")},
    {"source_size",
     "The source's width and height, which fit and fill need. Left out, those of the image or "
     "video "
     "that is wired straight to source.",
     SHEEN_VEC2, .flags = SHEEN_OPTIONAL},
    {"border", "What lies beyond the source's edges.", SHEEN_CHOICE,
     .choices = SHEEN_CHOICES("clear", "clamp")},
    ASPECT_INPUT,
    {0},
};

static const sheen_output_desc outputs[] = {
    {"color", "source at the output uv", SHEEN_COLOR, .neutral = "source"},
    {"uv",
     "Where the point was in the source before it was fitted, scaled, turned and moved, in"
     " that order.",
     SHEEN_VEC2, .neutral = "uv"},
    {0},
};

const sheen_node_desc transform_node = {
    .type = "transform",
    .category = "Filter",
    .help = "Fits, scales, turns and moves a picture, without skewing it.",
    .keywords = "2d move translate rotate zoom resize pan flip letterbox cover contain",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
