#include "nodes.h"

#include <math.h>

enum { KIND_SPOT = SHEEN_AMBIENT + 1 };

static sheen_vec4 cone_angles(const sheen_vec4 *values, const void *data)
{
    (void)data;
    float outer = values[0].x / 2;
    return (sheen_vec4){.x = outer * (1 - fminf(fmaxf(values[1].x, 0), 1)), .y = outer};
}

static void build(sheen_builder *b)
{
    bool is_spot = b->setting(b, "kind") == KIND_SPOT;
    sheen_light light = {
        .struct_size = sizeof light,
        .kind = is_spot ? SHEEN_POINT : (sheen_light_kind)b->setting(b, "kind"),
        .color =
            b->op(b, SHEEN_MULTIPLY, SHEEN_VALUES(b->input(b, "color"), b->input(b, "intensity"))),
        .shadows = b->setting(b, "shadows"),
        .softness = b->input(b, "softness"),
    };
    light.vector = b->input(b, light.kind == SHEEN_POINT ? "position" : "direction");
    if (is_spot) {
        const sheen_value values[] = {b->input(b, "cone"), b->input(b, "feather")};
        light.direction = b->input(b, "direction");
        light.cone = b->compute(b, SHEEN_VEC2, cone_angles,
                                (sheen_closure){values, .value_count = SHEEN_COUNT(values)});
    }
    b->output(b, "scene", b->light(b, &light));
}

static const sheen_input_desc inputs[] = {
    {"kind", "A point or a spot falls off as 1 / distance squared.", SHEEN_CHOICE,
     .choices = SHEEN_CHOICES("sun", "point", "ambient", "spot")},
    {"direction", "The way a sun's or a spot's light travels.", SHEEN_VEC3, .initial = {-1, -2, -1},
     .slider = {-2, 2}},
    {"position", "Where a point or a spot is.", SHEEN_VEC3, .initial = {0, 2, 0},
     .slider = {-10, 10}},
    {"color", "Its alpha has no effect.", SHEEN_COLOR, .initial = {1, 1, 1, 1}},
    {"intensity", "Multiplies the colour.", SHEEN_FLOAT, .initial = {1}, .slider = {0, 10}},
    {"shadows", "Whether opaque objects stop it.", SHEEN_BOOL, .initial = {1}},
    {"softness",
     "Its radius, which blurs shadows with distance: a sun's in degrees, a point's or a spot's in "
     "metres.",
     SHEEN_FLOAT, SHEEN_ZERO_IS_OFF, .slider = {0, 5}},
    {"cone", "The whole angle that a spot lights.", SHEEN_FLOAT, .initial = {45},
     .slider = {1, 180}},
    {"feather",
     "The outer share of that angle, over which it fades as the square of a ramp in the cosine.",
     SHEEN_FLOAT, .initial = {0.3F}, .slider = {0, 1}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"scene", "The light.", .type = SHEEN_SCENE},
    {0},
};

const sheen_node_desc light_node = {
    .type = "light",
    .category = "Scene",
    .help = "A sun, a point, a spot or an ambient light. A scene with none gets an ambient of 0.15 "
            "and a sun of 0.85.",
    .keywords = "lamp directional omni soft shadow",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
