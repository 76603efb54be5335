#include "nodes.h"

#include "paint.h"
#include "projector.glsl.h"

enum { POSITION, TARGET, ROLL, SIZE, RANGE, FOV, VALUE_COUNT };

static void place(sheen_volume_sink *sink, const sheen_vec4 *values, const void *data)
{
    (void)data;
    sheen_vec4 from = values[POSITION];
    sheen_vec4 to = values[TARGET];
    sink->add(sink, &(sheen_volume){
                        .position = {from.x, from.y, from.z},
                        .direction = {to.x - from.x, to.y - from.y, to.z - from.z},
                        .roll = values[ROLL].x,
                        .size = {values[SIZE].x, values[SIZE].y},
                        .range = values[RANGE].x,
                        .fov = values[FOV].x,
                    });
}

static void build(sheen_builder *b)
{
    const sheen_value values[VALUE_COUNT] = {
        [POSITION] = b->input(b, "position"), [TARGET] = b->input(b, "target"),
        [ROLL] = b->input(b, "roll"),         [SIZE] = b->input(b, "size"),
        [RANGE] = b->input(b, "range"),       [FOV] = b->input(b, "fov"),
    };
    sheen_value color =
        b->call(b, projector_glsl, "faded", SHEEN_ARGS({"color", b->input(b, "texture")}));
    b->output(b, "scene",
              paint(b, color, place, (sheen_closure){values, .value_count = VALUE_COUNT}));
}

static const sheen_input_desc inputs[] = {
    {"texture", "Evaluated on the surface that is hit, with uv across the picture.", SHEEN_COLOR,
     SHEEN_ON_LAYER, .initial = {1, 1, 1, 1}},
    {"position", "Where it shines from.", SHEEN_VEC3, .initial = {0, 2, 0}, .slider = {-10, 10}},
    {"target", "What it points at.", SHEEN_VEC3, .slider = {-10, 10}},
    {"roll", "Turns the picture counter-clockwise, in degrees.", SHEEN_FLOAT,
     .slider = {-180, 180}},
    {"size", "A box's width and height, or a frustum's aspect.", SHEEN_VEC2, .initial = {1, 1},
     .slider = {0, 10}},
    {"fov", "A frustum's vertical angle; 0 for a box.", SHEEN_FLOAT, .limits = {0, 179}},
    {"range", "How far it reaches along its axis.", SHEEN_FLOAT, .initial = {10},
     .slider = {0, 20}},
    {"fade", "The share of its alpha that is gone at that range.", SHEEN_FLOAT, .slider = {0, 1}},
    PAINT_INPUTS(PAINT_OVER),
    {0},
};

static const sheen_output_desc outputs[] = {
    {"scene",
     "Paint on the opaque objects in its volume, through occluders, in the order of the scene's "
     "list.",
     .type = SHEEN_SCENE},
    {0},
};

const sheen_node_desc projector_node = {
    .type = "projector",
    .category = "Scene",
    .help = "Projects a picture onto objects, as a decal or a slide.",
    .keywords = "decal sticker cookie gobo",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
