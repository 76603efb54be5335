#include <sheen/plugin.h>

#include "fresnel.glsl.h"

static const sheen_input_desc inputs[] = {
    {"f0", "The factor seen head on.", SHEEN_FLOAT, SHEEN_FIELD, .initial = {0.04F},
     .slider = {0, 1}},
    {"power", "Higher keeps the rise to the rim.", SHEEN_FLOAT, SHEEN_FIELD, .initial = {5},
     .slider = {0, 10}},
    {"normal", "The surface's, or a bent one.", SHEEN_VEC3, SHEEN_FIELD, .attribute = "normal"},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"factor", "f0 + (1 - f0) (1 - saturate(view . normal))^power", SHEEN_FLOAT,
     .function = "fresnel"},
    {0},
};

static const sheen_node_desc fresnel = {
    .type = "fresnel",
    .category = "Surface",
    .help = "Rises towards the rim, as reflection does on glass and water.",
    .keywords = "rim edge schlick facing",
    .inputs = inputs,
    .outputs = outputs,
    .glsl = fresnel_glsl,
};

SHEEN_PLUGIN(&fresnel);
