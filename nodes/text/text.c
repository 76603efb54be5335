#include "lettering.h"

#include "common/arithmetic.h"
#include "common/uniform.h"

#include "text.glsl.h"

static void build(sheen_builder *b)
{
    const lettering *set = lettering_make(b, b->text(b, "text"), b->text(b, "font"),
                                          (lettering_align)b->setting(b, "align"));
    if (!set)
        return;
    sheen_value picture =
        b->sampler(b, b->texture(b, set->picture, true, NULL), SHEEN_CLAMP, SHEEN_MIPMAPPED);
    sheen_value aspect = b->input(b, "aspect");
    sheen_value one = number(b, 1);
    sheen_value frame = aspect ? b->compose(b, SHEEN_VEC2, SHEEN_VALUES(aspect, one))
                        : b->point(b) & SHEEN_POINT_TILES ? one
                                                          : b->clock(b, SHEEN_FRAME_SIZE);
    sheen_value mask = b->call(b, text_glsl, "ink",
                               SHEEN_ARGS({"picture", picture}, {"frame", frame},
                                          {"box", uniform_value(b, SHEEN_COLOR, set->box)}));
    b->output(b, "color", b->call(b, text_glsl, "paint", SHEEN_ARGS({"mask", mask})));
    b->output(b, "mask", mask);
}

static const sheen_input_desc inputs[] = {
    {"text", "Shown as it is, with no markup. A newline starts another line.", .type = SHEEN_TEXT},
    {"font", "An installed family and a style, as in \"Serif Bold Italic\". Left out, Sans.",
     .type = SHEEN_TEXT},
    {"size", "The font's em, as a share of the height.", SHEEN_FLOAT, SHEEN_FIELD,
     .initial = {0.2F}, .slider = {0, 1}},
    {"position", "The uv of the text's middle, or of the middle of the side that it is aligned to.",
     SHEEN_VEC2, SHEEN_FIELD, .initial = {0.5F, 0.5F}, .slider = {0, 1}},
    {"align", "How the lines line up with each other and with the position.", SHEEN_CHOICE,
     .choices = SHEEN_CHOICES("center", "left", "right")},
    {"color", "Of the letters.", SHEEN_COLOR, SHEEN_FIELD, .initial = {1, 1, 1, 1}},
    {"aspect",
     "Width over height of what uv 0 to 1 covers. 0 is 1 on a mesh, and the frame's otherwise.",
     SHEEN_FLOAT, SHEEN_FIELD | SHEEN_ZERO_IS_OFF, .slider = {0, 4}},
    {"uv", "Where it is read.", SHEEN_VEC2, SHEEN_FIELD, .attribute = "uv"},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"color", "color, with its alpha times mask", .type = SHEEN_COLOR},
    {"mask", "1 inside the letters and 0 outside", SHEEN_FLOAT, .neutral = "0"},
    {0},
};

static const sheen_node_desc text_node = {
    .type = "text",
    .category = "Input",
    .help = "Lines of text on a clear background.",
    .keywords = "title caption label font letters type watermark",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};

SHEEN_PLUGIN(&text_node);
