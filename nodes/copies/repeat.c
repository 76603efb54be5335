#include "nodes.h"

#include "copies.h"

enum { SPACING, TURN, VALUE_COUNT };

static sheen_vec4 position(const sheen_vec4 *values, const void *data)
{
    const copy_index *copy = data;
    float steps[3];
    for (uint32_t axis = 0, rest = copy->index; axis < 3; rest /= copy->counts[axis++])
        steps[axis] = (float)(rest % copy->counts[axis]) - (float)(copy->counts[axis] - 1) / 2;
    return (sheen_vec4){steps[0] * values[SPACING].x, steps[1] * values[SPACING].y,
                        steps[2] * values[SPACING].z, 0};
}

static sheen_vec4 rotation(const sheen_vec4 *values, const void *data)
{
    float steps = (float)((const copy_index *)data)->index;
    return (sheen_vec4){steps * values[TURN].x, steps * values[TURN].y, steps * values[TURN].z, 0};
}

static void build(sheen_builder *b)
{
    const sheen_value values[VALUE_COUNT] = {
        [SPACING] = b->input(b, "spacing"), [TURN] = b->input(b, "turn")};
    copy_rule rule = {position,
                      rotation,
                      NULL,
                      values,
                      VALUE_COUNT,
                      {(uint32_t)b->setting(b, "count_x"), (uint32_t)b->setting(b, "count_y"),
                       (uint32_t)b->setting(b, "count_z")}};
    b->output(b, "scene", make_copies(b, rule));
}

static const sheen_input_desc inputs[] = {
    {"scene", "What to copy.", .type = SHEEN_SCENE},
    {"count_x", "Copies along X.", SHEEN_FLOAT, SHEEN_WHOLE | SHEEN_FIXED, .initial = {3},
     .limits = {0, MOST_COPIES}, .slider = {1, 20}},
    {"count_y", "Along Y.", SHEEN_FLOAT, SHEEN_WHOLE | SHEEN_FIXED, .initial = {1},
     .limits = {0, MOST_COPIES}, .slider = {1, 20}},
    {"count_z", "Along Z.", SHEEN_FLOAT, SHEEN_WHOLE | SHEEN_FIXED, .initial = {1},
     .limits = {0, MOST_COPIES}, .slider = {1, 20}},
    {"spacing", "From one to the next.", SHEEN_VEC3, .initial = {1.5F, 1.5F, 1.5F},
     .slider = {0, 10}},
    {"turn",
     "Each is rotated this much further than the one before. With no spacing, that makes a ring.",
     SHEEN_VEC3, .slider = {-180, 180}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"scene",
     "Copy n, counted along X, then Y, then Z, is rotated by n * turn and moved to its place in a "
     "grid centred on the origin.",
     SHEEN_SCENE, .neutral = "scene"},
    {0},
};

const sheen_node_desc repeat_node = {
    .type = "repeat",
    .category = "Scene",
    .help = "Copies in rows, a grid or a ring.",
    .keywords = "array instance clone duplicate grid",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
