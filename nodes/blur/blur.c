#include "nodes.h"

#include "common/inputs.h"
#include "spread.h"

static void build(sheen_builder *b)
{
    sheen_value picture = b->input_texture(b, "source", filtered_size(b));
    b->output(b, "color", spread(b, picture, b->input(b, "radius"), true));
}

static const sheen_input_desc inputs[] = {
    {"source", "What to blur. Its edges are clamped.", SHEEN_COLOR, SHEEN_FIELD,
     .initial = {0, 0, 0, 1}},
    {"radius", "Sigma, in pixels at the graph's size; it scales with the height rendered.",
     SHEEN_FLOAT, .initial = {4}, .slider = {0, 64}},
    RESOLUTION_INPUT,
    {0},
};

static const sheen_output_desc outputs[] = {
    {"color", "Weighted by alpha, and reaching at least 3 sigma.", SHEEN_COLOR,
     .neutral = "source"},
    {0},
};

const sheen_node_desc blur_node = {
    .type = "blur",
    .category = "Filter",
    .help = "A Gaussian blur.",
    .keywords = "gaussian soften glow defocus",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
