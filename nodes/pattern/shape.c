#include "nodes.h"

#include "common/aspect.h"
#include "shape.glsl.h"

static void build(sheen_builder *b)
{
    sheen_arg stretch = {"stretch", aspect_input(b)};
    sheen_value edge = b->call(b, shape_glsl, "edge_distance", SHEEN_ARGS(stretch));
    sheen_value mask = b->call(b, shape_glsl, "coverage", SHEEN_ARGS({"edge", edge}, stretch));
    b->output(b, "color", b->call(b, shape_glsl, "paint", SHEEN_ARGS({"mask", mask})));
    b->output(b, "mask", mask);
    b->output(b, "distance", edge);
}

static const sheen_input_desc inputs[] = {
    {"kind",
     "A polygon or star has a point upwards. A star is a polygon with the middles of its "
     "sides drawn halfway in.",
     SHEEN_CHOICE, .choices = SHEEN_CHOICES("circle", "box", "polygon", "star")},
    {"uv", "Where it is read.", SHEEN_VEC2, SHEEN_FIELD, .attribute = "uv"},
    {"center", "In uv.", SHEEN_VEC2, SHEEN_FIELD, .initial = {0.5F, 0.5F}, .slider = {0, 1}},
    {"size", "Its width and height. Like all its lengths, in units of v.", SHEEN_VEC2, SHEEN_FIELD,
     .initial = {0.5F, 0.5F}, .slider = {0, 2}},
    {"rotation", "Degrees, counter-clockwise.", SHEEN_FLOAT, SHEEN_FIELD, .slider = {-180, 180}},
    {"sides", "Of a polygon, or the points of a star.", SHEEN_FLOAT, SHEEN_FIELD | SHEEN_WHOLE,
     .initial = {5}, .slider = {3, 12}},
    {"rounding", "The radius of its corners.", SHEEN_FLOAT, SHEEN_FIELD, .slider = {0, 0.25F}},
    {"outline", "Above 0, only a line this wide along the edge is drawn.", SHEEN_FLOAT, SHEEN_FIELD,
     .slider = {0, 0.25F}},
    {"softness", "The width of the fade across the edge.", SHEEN_FLOAT, SHEEN_FIELD,
     .slider = {0, 1}},
    {"color", "Inside.", SHEEN_COLOR, SHEEN_FIELD, .initial = {1, 1, 1, 1}},
    {"background", "Outside.", SHEEN_COLOR, SHEEN_FIELD, .initial = {0, 0, 0, 1}},
    ASPECT_INPUT,
    {0},
};

static const sheen_output_desc outputs[] = {
    {"color", "mix(background, color, mask), weighted by alpha", SHEEN_COLOR,
     .neutral = "background"},
    {"mask",
     "smoothstep(-w / 2, w / 2, -distance), where w is softness or 1.5 pixels, whichever "
     "is more",
     SHEEN_FLOAT, .neutral = "0"},
    {"distance", "To the edge; negative inside.", .type = SHEEN_FLOAT},
    {0},
};

const sheen_node_desc shape_node = {
    .type = "shape",
    .category = "Pattern",
    .help = "An antialiased circle, box, polygon or star, with a hard or soft edge.",
    .keywords = "circle ellipse rectangle ring disc spot mask sdf triangle hexagon",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
