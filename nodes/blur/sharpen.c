#include "nodes.h"

#include "common/inputs.h"
#include "sharpen.glsl.h"
#include "spread.h"

static void build(sheen_builder *b)
{
    sheen_value picture = b->input_texture(b, "source", filtered_size(b));
    sheen_value blurred = spread(b, picture, b->input(b, "radius"), true);
    sheen_value sharp = b->read(b, picture, b->attribute(b, "uv"));
    b->output(
        b, "color",
        b->call(b, sharpen_glsl, "unsharp", SHEEN_ARGS({"color", sharp}, {"blurred", blurred})));
}

static const sheen_input_desc inputs[] = {
    {"source", "The picture, best after tone mapping.", SHEEN_COLOR, SHEEN_FIELD,
     .initial = {0, 0, 0, 1}},
    {"amount", "How much.", SHEEN_FLOAT, SHEEN_FIELD, .initial = {0.5F}, .slider = {0, 3}},
    {"radius", "The blur's sigma, in pixels at the graph's size.", SHEEN_FLOAT, .initial = {1},
     .slider = {0, 16}},
    RESOLUTION_INPUT,
    {0},
};

static const sheen_output_desc outputs[] = {
    {"color", "RGB + amount (RGB - blur(source, radius)), but not pushed below 0", SHEEN_COLOR,
     .neutral = "source"},
    {0},
};

const sheen_node_desc sharpen_node = {
    .type = "sharpen",
    .category = "Filter",
    .help = "Raises the contrast of edges, by an unsharp mask.",
    .keywords = "unsharp detail clarity crisp",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
