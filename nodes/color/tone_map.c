#include "nodes.h"

#include "tone_map.glsl.h"

static const sheen_input_desc inputs[] = {
    {"color", "In linear light.", SHEEN_COLOR, SHEEN_FIELD, .initial = {0, 0, 0, 1}},
    {"curve",
     "agx: AgX, by Wrensch's polynomial over 16.5 stops; bright colours fade to white. "
     "aces: Hill's fit of ACES 1, with more contrast. neutral: Khronos PBR Neutral, which "
     "keeps hues and compresses only above 0.76.",
     SHEEN_CHOICE, .choices = SHEEN_CHOICES("agx", "aces", "neutral")},
    {"exposure", "In stops.", SHEEN_FLOAT, SHEEN_FIELD, .slider = {-4, 4}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"color", "saturate(curve(max(RGB * 2^exposure, 0))), still in linear light", SHEEN_COLOR,
     "tone_map", "color"},
    {0},
};

const sheen_node_desc tone_map_node = {
    .type = "tone_map",
    .category = "Color",
    .help = "Fits light of any brightness between black and white.",
    .keywords = "agx aces filmic khronos neutral hdr display view transform",
    .inputs = inputs,
    .outputs = outputs,
    .glsl = tone_map_glsl,
};
