#include "nodes.h"

#include "studio.glsl.h"

static void build(sheen_builder *b)
{
    const sheen_pass *pass = SHEEN_NEW(sheen_pass, .color = b->call(b, studio_glsl, "studio", NULL),
                                       .size = b->input(b, "size"), .cubemap = true);
    b->output(b, "cubemap", b->pass(b, pass));
}

static const sheen_input_desc inputs[] = {
    {"key", "The large box at the front left, 30 degrees up. Its middle is 8 times this.",
     SHEEN_COLOR, .initial = {1, 1, 1, 1}},
    {"fill", "The box at the front right. Its middle is 2 times this.", SHEEN_COLOR,
     .initial = {1, 1, 1, 1}},
    {"rim", "The two strips behind. Their middles are up to 10 times this.", SHEEN_COLOR,
     .initial = {1, 1, 1, 1}},
    {"top", "The box overhead. Its middle is 3 times this.", SHEEN_COLOR, .initial = {1, 1, 1, 1}},
    {"background", "The walls: this * (0.35 + 0.65 exp(-5 y^2)).", SHEEN_COLOR,
     .initial = {0.08F, 0.08F, 0.09F, 1}},
    {"softness", "Blurs the boxes' edges.", SHEEN_FLOAT, .initial = {0.15F}, .slider = {0, 1}},
    {"rotation", "Degrees about Y.", SHEEN_FLOAT, .slider = {-180, 180}},
    {"exposure", "In stops.", SHEEN_FLOAT, .slider = {-4, 4}},
    {"size", "The side of each face, in pixels.", SHEEN_FLOAT, SHEEN_WHOLE, .initial = {512},
     .limits = {1, 16384}, .slider = {64, 2048}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"cubemap", "(the walls + the boxes) * 2^exposure", .type = SHEEN_CUBEMAP},
    {0},
};

const sheen_node_desc studio_node = {
    .type = "studio",
    .category = "Input",
    .help = "A photographer's studio of soft boxes, for things that look towards +Z.",
    .keywords = "environment softbox product lighting hdri three point procedural",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
