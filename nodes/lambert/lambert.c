#include <sheen/plugin.h>

#include "lambert.glsl.h"

static sheen_value gather(sheen_builder *b, const char *function)
{
    sheen_value light = b->call(b, lambert_glsl, function,
                                SHEEN_ARGS({"unbent_normal", b->attribute(b, "normal")}));
    return b->setting(b, "per_vertex") ? b->per_vertex(b, light) : light;
}

static void build(sheen_builder *b)
{
    b->output(b, "color",
              b->call(b, lambert_glsl, "lit", SHEEN_ARGS({"light", gather(b, "all_light")})));
    b->output(b, "diffuse",
              b->call(b, lambert_glsl, "lit", SHEEN_ARGS({"light", gather(b, "direct_light")})));
    b->output(b, "shadow", gather(b, "first_shadow"));
}

static const sheen_input_desc inputs[] = {
    {"color", "The surface's own.", SHEEN_COLOR, SHEEN_FIELD, .initial = {1, 1, 1, 1}},
    {"normal", "The surface's, or a bent one.", SHEEN_VEC3, SHEEN_FIELD, .attribute = "normal"},
    {"per_vertex", "Lights the vertices, shadows included, and interpolates.", .type = SHEEN_BOOL},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"color", "color * (ambient + sum of light * max(0, normal . L) * shadow)", SHEEN_COLOR,
     .neutral = "color"},
    {"diffuse", "color * sum of light * max(0, normal . L)", SHEEN_COLOR, .neutral = "color"},
    {"ambient", "The sum of the ambient lights.", SHEEN_COLOR, .function = "ambient"},
    {"shadow", "Of the first sun or point: 1 where it reaches.", .type = SHEEN_FLOAT},
    {0},
};

static const sheen_node_desc lambert_node = {
    .type = "lambert",
    .category = "Surface",
    .help = "Matte lighting from the scene's lights, with shadows.",
    .keywords = "diffuse shade lit gouraud material",
    .inputs = inputs,
    .outputs = outputs,
    .glsl = lambert_glsl,
    .build = build,
};

SHEEN_PLUGIN(&lambert_node);
