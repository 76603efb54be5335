#include "common/pbr.h"

static void build(sheen_builder *b)
{
    pbr_material material = {
        .color = b->input(b, "color"),
        .metallic = b->input(b, "metallic"),
        .roughness = b->input(b, "roughness"),
        .normal = b->input(b, "normal"),
        .emission = b->input(b, "emission"),
        .occlusion = b->input(b, "occlusion"),
        .cubemap = b->input(b, "cubemap"),
    };
    b->output(b, "color", pbr_shade(b, material));
}

static const sheen_input_desc inputs[] = {
    {"color", "The base colour. Its alpha is kept.", SHEEN_COLOR, SHEEN_FIELD,
     .initial = {1, 1, 1, 1}},
    {"metallic", "0 reflects 4% head on, over a matte base; 1 reflects the base colour.",
     SHEEN_FLOAT, SHEEN_FIELD | SHEEN_AS_DATA, .slider = {0, 1}},
    {"roughness", "GGX, with alpha = roughness squared.", SHEEN_FLOAT, SHEEN_FIELD | SHEEN_AS_DATA,
     .initial = {0.5F}, .slider = {0, 1}},
    {"normal", "The surface's, or a bent one.", SHEEN_VEC3, SHEEN_FIELD, .attribute = "normal"},
    {"emission", "Added to the result.", SHEEN_COLOR, SHEEN_FIELD, .initial = {0, 0, 0, 1}},
    {"occlusion", "Multiplies the ambient light and the cubemap's.", SHEEN_FLOAT,
     SHEEN_FIELD | SHEEN_AS_DATA, .initial = {1}, .slider = {0, 1}},
    {"cubemap", "Lights it from all around, besides the scene's lights.", .type = SHEEN_CUBEMAP},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"color",
     "emission + the sum of light * shadow * max(0, normal . L) * pi * glTF's BRDF, + the ambient "
     "light and the cubemap by the split-sum approximation",
     SHEEN_COLOR, .neutral = "color"},
    {0},
};

static const sheen_node_desc pbr = {
    .type = "pbr",
    .category = "Surface",
    .help = "glTF's metallic-roughness material, under the scene's lights and a cubemap.",
    .keywords = "principled bsdf standard metal plastic specular emission physically based",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};

SHEEN_PLUGIN(&pbr);
