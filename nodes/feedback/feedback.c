#include <sheen/plugin.h>

#include "feedback.glsl.h"

enum { SPACE_COLOR, SPACE_DATA };
enum { PRECISION_FULL, PRECISION_HALF };
enum { FILTER_SMOOTH, FILTER_NEAREST };

static sheen_value stored(sheen_builder *b, const char *id)
{
    sheen_value color = b->input(b, id);
    if (b->setting(b, "space") == SPACE_DATA)
        return color;
    return b->call(b, feedback_glsl, "premultiplied", SHEEN_ARGS({"color", color}));
}

static sheen_value first(sheen_builder *b, uint32_t index)
{
    (void)index;
    return stored(b, "initial");
}

static sheen_value next(sheen_builder *b, uint32_t index)
{
    (void)index;
    return stored(b, "source");
}

static void build(sheen_builder *b)
{
    bool is_half = b->setting(b, "precision") == PRECISION_HALF;
    sheen_value previous =
        b->previous(b, SHEEN_NEW(sheen_memory, .size = b->input(b, "resolution"),
                                 .precision = is_half ? SHEEN_HALF : SHEEN_FULL,
                                 .premultiplied = b->setting(b, "space") == SPACE_COLOR,
                                 .first = first, .next = next));
    sheen_filter filter =
        b->setting(b, "filter") == FILTER_NEAREST ? SHEEN_NEAREST : SHEEN_BILINEAR;
    sheen_value sampler = b->sampler(b, previous, (sheen_wrap)b->setting(b, "wrap"), filter);
    b->output(b, "color", b->read(b, sampler, b->input(b, "uv")));
}

static const sheen_input_desc inputs[] = {
    {"source", "What to keep for the next frame. Its wire may close a loop.", SHEEN_COLOR,
     .flags = SHEEN_FIELD | SHEEN_DELAYED},
    {"initial", "What frame 0 gets, which has no frame before it.", SHEEN_COLOR,
     .flags = SHEEN_FIELD},
    {"uv", "Where it is read.", SHEEN_VEC2, SHEEN_FIELD, .attribute = "uv"},
    {"resolution", "Its size in pixels. Left out, the frame's.", SHEEN_VEC2,
     SHEEN_OPTIONAL | SHEEN_WHOLE, .initial = {256, 256}, .limits = {1, 16384}},
    {"space", "color weights the colour by alpha. data keeps all four numbers as they are.",
     SHEEN_CHOICE, .choices = SHEEN_CHOICES("color", "data")},
    {"precision", "Floats of 32 bits, or of 16, which lose small steps.", SHEEN_CHOICE,
     .choices = SHEEN_CHOICES("full", "half")},
    {"wrap", "What lies beyond its edges.", SHEEN_CHOICE,
     .choices = SHEEN_CHOICES("clamp", "repeat", "mirror")},
    {"filter", "smooth is bilinear.", SHEEN_CHOICE, .choices = SHEEN_CHOICES("smooth", "nearest")},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"color", "source as it was one frame earlier", SHEEN_COLOR, .neutral = "initial"},
    {0},
};

static const sheen_node_desc feedback = {
    .type = "feedback",
    .category = "Filter",
    .help = "The previous frame of its source, for trails and simulations.",
    .keywords = "delay trail echo loop previous history simulation buffer memory",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};

SHEEN_PLUGIN(&feedback);
