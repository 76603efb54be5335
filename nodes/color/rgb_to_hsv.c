#include "nodes.h"

#include "hsv.glsl.h"

static void build(sheen_builder *b)
{
    static const char *const parts[] = {"hue", "saturation", "value", "alpha"};
    sheen_value hsv = b->call(b, hsv_glsl, "rgb_to_hsv", NULL);
    for (uint32_t i = 0; i < SHEEN_COUNT(parts); i++)
        b->output(b, parts[i], b->component(b, hsv, i));
}

static const sheen_input_desc inputs[] = {
    {"color", "In linear light.", SHEEN_COLOR, SHEEN_FIELD, .initial = {0, 0, 0, 1}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"hue", "In turns: red is 0, green 1/3 and blue 2/3. Grey is 0.", .type = SHEEN_FLOAT},
    {"saturation", "(max - min) / max of R, G and B", .type = SHEEN_FLOAT},
    {"value", "max(R, G, B)", .type = SHEEN_FLOAT},
    {"alpha", "Unchanged.", .type = SHEEN_FLOAT},
    {0},
};

const sheen_node_desc rgb_to_hsv_node = {
    .type = "rgb_to_hsv",
    .category = "Color",
    .help = "Takes a colour apart into hue, saturation and value.",
    .keywords = "separate split convert hsb",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
