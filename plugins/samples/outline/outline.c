/* Passes: a node that looks at a pixel's neighbours needs its input in a texture. */
#include <sheen/plugin.h>

#include "outline.glsl.h"

/* Lengths are in the graph's pixels, so that a frame of another size looks the same. */
static sheen_value in_frame_pixels(sheen_builder *b, sheen_value length)
{
    sheen_value frame_height = b->component(b, b->clock(b, SHEEN_FRAME_SIZE), 1);
    sheen_value graph_height = b->component(b, b->clock(b, SHEEN_GRAPH_SIZE), 1);
    sheen_value scale = b->op(b, SHEEN_DIVIDE, SHEEN_VALUES(frame_height, graph_height));
    return b->op(b, SHEEN_MULTIPLY, SHEEN_VALUES(length, scale));
}

static sheen_value run_pass(sheen_builder *b, const char *function, const sheen_arg *args)
{
    sheen_value color = b->call(b, outline_glsl, function, args);
    return b->pass(b, SHEEN_NEW(sheen_pass, .name = function, .color = color));
}

static void build(sheen_builder *b)
{
    sheen_value reach = in_frame_pixels(b, b->input(b, "width"));
    sheen_value picture = b->input_texture(b, "source", NULL);
    sheen_value rows = run_pass(b, "along_row", SHEEN_ARGS({"picture", picture}, {"reach", reach}));
    sheen_value line = run_pass(b, "line_coverage", SHEEN_ARGS({"rows", rows}, {"reach", reach}));

    /* The last step needs no neighbours, so it stays a field and fuses with what follows. */
    sheen_value uv = b->attribute(b, "uv");
    const sheen_arg *layers =
        SHEEN_ARGS({"picture", b->read(b, picture, uv)}, {"coverage", b->read(b, line, uv)});
    b->output(b, "color", b->call(b, outline_glsl, "over_line", layers));
}

static const sheen_input_desc inputs[] = {
    {"source", "A picture with a clear background.", SHEEN_COLOR, .flags = SHEEN_FIELD},
    {"width", "In pixels at the graph's size.", SHEEN_FLOAT, .initial = {4}, .limits = {0, 64}},
    {"color", "The line's.", SHEEN_COLOR, SHEEN_FIELD, .initial = {0, 0, 0, 1}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"color", "The source over the line.", SHEEN_COLOR, .neutral = "source"},
    {0},
};

static const sheen_node_desc outline = {
    .type = "sample:outline",
    .category = "Filter",
    .help = "Draws a line around whatever is at least half opaque.",
    .keywords = "stroke border sticker",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};

SHEEN_PLUGIN(&outline);
