#include "nodes.h"

#include "common/arithmetic.h"
#include "common/aspect.h"
#include "gradient.glsl.h"

static void build(sheen_builder *b)
{
    sheen_value factor =
        b->call(b, gradient_glsl, "along", SHEEN_ARGS({"stretch", aspect_input(b)}));
    b->output(b, "color", OP(b, MIX, b->input(b, "a"), b->input(b, "b"), factor));
    b->output(b, "factor", factor);
}

static const sheen_input_desc inputs[] = {
    {"kind",
     "With p measured from start, so that end is (1, 0): p.x, length(p), p's angle in "
     "counter-clockwise turns, or abs(p.x) + abs(p.y).",
     SHEEN_CHOICE, .choices = SHEEN_CHOICES("linear", "radial", "angular", "diamond")},
    {"uv", "Where it is read.", SHEEN_VEC2, SHEEN_FIELD, .attribute = "uv"},
    {"start", "The uv at which it is a.", SHEEN_VEC2, SHEEN_FIELD, .initial = {0.5F, 0},
     .slider = {0, 1}},
    {"end", "The uv at which it is b.", SHEEN_VEC2, SHEEN_FIELD, .initial = {0.5F, 1},
     .slider = {0, 1}},
    {"a", "The colour at 0.", SHEEN_COLOR, SHEEN_FIELD, .initial = {0, 0, 0, 1}},
    {"b", "The colour at 1.", SHEEN_COLOR, SHEEN_FIELD, .initial = {1, 1, 1, 1}},
    ASPECT_INPUT,
    {0},
};

static const sheen_output_desc outputs[] = {
    {"color", "mix(a, b, factor)", .type = SHEEN_COLOR},
    {"factor", "The kind's formula, held between 0 and 1.", .type = SHEEN_FLOAT},
    {0},
};

const sheen_node_desc gradient_node = {
    .type = "gradient",
    .category = "Pattern",
    .help = "Goes from one colour to another across the picture.",
    .keywords = "linear radial angular conic diamond fade",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
