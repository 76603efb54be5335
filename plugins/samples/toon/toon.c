/* A field: one GLSL function, and a descriptor. */
#include <sheen/plugin.h>

#include "toon.glsl.h"

static const sheen_input_desc inputs[] = {
    {"color", "The surface's own.", SHEEN_COLOR, SHEEN_FIELD, .initial = {1, 1, 1, 1}},
    {"bands", "How many steps lead from unlit to lit.", SHEEN_FLOAT, SHEEN_WHOLE, .initial = {2},
     .limits = {1, 64}, .slider = {1, 8}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"color", "color * (ambient + sum of light * round(normal . L * shadow * bands) / bands)",
     SHEEN_COLOR, .function = "toon", .neutral = "color"},
    {0},
};

static const sheen_node_desc toon = {
    .type = "sample:toon",
    .category = "Surface",
    .help = "Lighting in a few flat bands.",
    .keywords = "cel cartoon",
    .inputs = inputs,
    .outputs = outputs,
    .glsl = toon_glsl,
};

SHEEN_PLUGIN(&toon);
