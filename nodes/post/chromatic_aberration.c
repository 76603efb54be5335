#include "nodes.h"

#include "chromatic_aberration.glsl.h"

static void build(sheen_builder *b)
{
    sheen_value picture = b->input_texture(b, "source", NULL);
    b->output(b, "color",
              b->call(b, chromatic_aberration_glsl, "fringe", SHEEN_ARGS({"picture", picture})));
}

static const sheen_input_desc inputs[] = {
    {"source", "The picture.", SHEEN_COLOR, SHEEN_FIELD, .initial = {0, 0, 0, 1}},
    {"amount", "The share of its distance from the centre by which red moves out, and blue in.",
     SHEEN_FLOAT, SHEEN_FIELD, .initial = {0.005F}, .slider = {-0.05F, 0.05F}},
    {"center", "The uv that stays put.", SHEEN_VEC2, SHEEN_FIELD, .initial = {0.5F, 0.5F},
     .slider = {0, 1}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"color",
     "The mean of source at mix(uv, center, amount * t), for nine t from -1 to 1, weighted"
     " by max(t, 0) for red, 1 - abs(t) for green and max(-t, 0) for blue",
     SHEEN_COLOR, .neutral = "source"},
    {0},
};

const sheen_node_desc chromatic_aberration_node = {
    .type = "chromatic_aberration",
    .category = "Filter",
    .help = "Spreads colours apart towards the edges, as a cheap lens does.",
    .keywords = "fringe lens rgb split prism dispersion",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
