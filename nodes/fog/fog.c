#include <sheen/plugin.h>

#include "fog.glsl.h"

static void build(sheen_builder *b)
{
    sheen_value factor =
        b->call(b, fog_glsl, b->input(b, "falloff") ? "layered_fog" : "even_fog", NULL);
    b->output(b, "color", b->call(b, fog_glsl, "fade", SHEEN_ARGS({"factor", factor})));
    b->output(b, "factor", factor);
}

static const sheen_input_desc inputs[] = {
    {"color", "What is seen through it.", SHEEN_COLOR, SHEEN_FIELD, .initial = {0, 0, 0, 1}},
    {"tint", "The fog's colour. Its alpha is the most that it hides.", SHEEN_COLOR, SHEEN_FIELD,
     .initial = {0.5F, 0.6F, 0.7F, 1}},
    {"density", "To a metre.", SHEEN_FLOAT, SHEEN_FIELD, .initial = {0.1F}, .slider = {0, 1}},
    {"start", "The metres before the eye that are clear.", SHEEN_FLOAT, SHEEN_FIELD,
     .slider = {0, 20}},
    {"falloff",
     "On a surface, the density at y is density * exp(-falloff (y - height)). A pixel has "
     "no y, so there it is even.",
     SHEEN_FLOAT, SHEEN_FIELD | SHEEN_ZERO_IS_OFF, .slider = {0, 4}},
    {"height", "The y at which it has its density.", SHEEN_FLOAT, SHEEN_FIELD, .slider = {-4, 4}},
    {"depth", "Metres from the eye; in post, wire a render's depth here.", SHEEN_FLOAT, SHEEN_FIELD,
     .attribute = "distance"},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"color", "mix(RGB, tint, factor * tint's alpha)", SHEEN_COLOR, .neutral = "color"},
    {"factor", "1 - exp(-the density summed along the ray, from start to depth)", SHEEN_FLOAT,
     .neutral = "0"},
    {0},
};

static const sheen_node_desc fog_node = {
    .type = "fog",
    .category = "Surface",
    .help = "Fades a surface by its distance, or a render by its depth.",
    .keywords = "mist haze atmosphere distance aerial height",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};

SHEEN_PLUGIN(&fog_node);
