#include "nodes.h"

#include "bump.glsl.h"
#include "common/arithmetic.h"
#include "common/aspect.h"

/* The height is evaluated again a pixel away. Its own derivative would be cheaper, but is the same
 * for each block of 2x2 pixels. Only one attribute can move at a time, so the rises are added. */
static sheen_value rise(sheen_builder *b, bool up)
{
    static const char *const attributes[] = {"uv", "position", "local_position"};
    sheen_value here = b->input(b, "height");
    sheen_value total = number(b, 0);
    for (size_t i = 0; i < SHEEN_COUNT(attributes); i++) {
        sheen_value place = b->attribute(b, attributes[i]);
        sheen_value step = b->call(b, bump_glsl, "pixel_step",
                                   SHEEN_ARGS({"value", place}, {"up", number(b, up ? 1 : 0)}));
        sheen_value there =
            b->input_at(b, "height", (sheen_arg){attributes[i], OP(b, ADD, place, step)}, 0);
        if (there != here)
            total = OP(b, ADD, total, OP(b, SUBTRACT, there, here));
    }
    return total;
}

static void build(sheen_builder *b)
{
    sheen_value across = rise(b, false);
    sheen_value rises = b->compose(b, SHEEN_VEC2, SHEEN_VALUES(across, rise(b, true)));
    sheen_value bent =
        b->call(b, bump_glsl, "bend", SHEEN_ARGS({"rise", rises}, {"stretch", aspect_of_point(b)}));
    b->output(b, "normal", bent);
    b->output(b, "offset", b->call(b, bump_glsl, "tilt", SHEEN_ARGS({"bent", bent})));
}

static const sheen_input_desc inputs[] = {
    {"height", "A field of uv, position or local_position.", SHEEN_FLOAT,
     .flags = SHEEN_FIELD | SHEEN_AS_DATA},
    {"strength",
     "The metres that a height of 1 stands for; at a pixel, the share of the picture's "
     "height.",
     SHEEN_FLOAT, SHEEN_FIELD, .initial = {0.02F}, .slider = {-0.2F, 0.2F}},
    {"normal", "The normal to bend.", SHEEN_VEC3, SHEEN_FIELD, .attribute = "normal"},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"normal", "normalize(normal - strength * the gradient of height along the surface)",
     SHEEN_VEC3, .neutral = "normal"},
    {"offset", "Its parts along the tangent and bitangent, for bending a picture.", SHEEN_VEC2,
     .neutral = "0"},
    {0},
};

const sheen_node_desc bump_node = {
    .type = "bump",
    .category = "Surface",
    .help = "Bends the normal by the slope of a height field.",
    .keywords = "height relief emboss normal from height ripples",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
