#include "nodes.h"

#include "chroma_key.glsl.h"

static const sheen_input_desc inputs[] = {
    {"color", "The footage.", SHEEN_COLOR, SHEEN_FIELD, .initial = {0, 0, 0, 1}},
    {"key", "The screen's colour.", SHEEN_COLOR, SHEEN_FIELD, .initial = {0.02F, 0.5F, 0.04F, 1}},
    {"tolerance", "Colours this near to the key are clear.", SHEEN_FLOAT, SHEEN_FIELD,
     .initial = {0.25F}, .slider = {0, 1}},
    {"softness", "Colours this much farther are opaque.", SHEEN_FLOAT, SHEEN_FIELD,
     .initial = {0.2F}, .slider = {0, 1}},
    {"spill", "How much of the screen's cast to take from what is left.", SHEEN_FLOAT, SHEEN_FIELD,
     .initial = {1}, .slider = {0, 1}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"color",
     "alpha * matte. The channel that is largest in key loses spill * its excess over the "
     "larger of the other two.",
     SHEEN_COLOR, "chroma_key", "color"},
    {"matte",
     "smoothstep(0, softness, length(c(color) - c(key)) - tolerance), where c = (s - "
     "mean(s)) / max(s.r, s.g, s.b, 0.2) and s = sqrt(RGB)",
     SHEEN_FLOAT, .function = "matte"},
    {0},
};

const sheen_node_desc chroma_key_node = {
    .type = "chroma_key",
    .category = "Color",
    .help = "Makes a green or blue screen clear.",
    .keywords = "greenscreen bluescreen keyer matte despill remove background",
    .inputs = inputs,
    .outputs = outputs,
    .glsl = chroma_key_glsl,
};
