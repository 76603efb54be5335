#include "nodes.h"

static void build(sheen_builder *b)
{
    sheen_light_kind kind = (sheen_light_kind)b->setting(b, "kind");
    sheen_value color =
        b->op(b, SHEEN_MULTIPLY, SHEEN_VALUES(b->input(b, "color"), b->input(b, "intensity")));
    const sheen_light *light =
        SHEEN_NEW(sheen_light, .kind = kind, .color = color,
                  .vector = b->input(b, kind == SHEEN_POINT ? "position" : "direction"),
                  .shadows = b->setting(b, "shadows"));
    b->output(b, "scene", b->light(b, light));
}

static const sheen_input_desc inputs[] = {
    {"kind", "A point falls off as 1 / distance squared.", SHEEN_CHOICE,
     .choices = SHEEN_CHOICES("sun", "point", "ambient")},
    {"direction", "The way a sun's light travels.", SHEEN_VEC3, .initial = {-1, -2, -1},
     .slider = {-2, 2}},
    {"position", "Where a point is.", SHEEN_VEC3, .initial = {0, 2, 0}, .slider = {-10, 10}},
    {"color", "Its alpha has no effect.", SHEEN_COLOR, .initial = {1, 1, 1, 1}},
    {"intensity", "Multiplies the colour.", SHEEN_FLOAT, .initial = {1}, .slider = {0, 10}},
    {"shadows", "Whether opaque objects stop it.", SHEEN_BOOL, .initial = {1}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"scene", "The light.", .type = SHEEN_SCENE},
    {0},
};

const sheen_node_desc light_node = {
    .type = "light",
    .category = "Scene",
    .help = "A sun, a point or an ambient light. A scene with none gets an ambient of 0.15 and a "
            "sun of 0.85.",
    .keywords = "lamp directional omni shadow",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
