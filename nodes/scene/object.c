#include "nodes.h"

#include "common/shapes.h"
#include "common/transform.h"

static void build(sheen_builder *b)
{
    sheen_value mesh = b->input(b, "mesh");
    sheen_value cutoff = b->input(b, "alpha_cutoff");
    sheen_draw draw = {
        .struct_size = sizeof draw,
        .mesh = mesh ? mesh : shape_default_mesh(b, SHAPE_SPHERE),
        .color = b->input(b, "color"),
        .blend = (sheen_blend)b->setting(b, "blend"),
        .two_sided = b->setting(b, "two_sided"),
        .offset = b->input(b, "displacement"),
        .reach = b->input(b, "reach"),
    };
    if (cutoff)
        draw.coverage =
            b->op(b, SHEEN_SUBTRACT, SHEEN_VALUES(b->component(b, draw.color, 3), cutoff));
    b->output(b, "scene", place_scene(b, b->draw(b, &draw)));
}

static const sheen_input_desc inputs[] = {
    {"mesh", "Left out, a sphere.", .type = SHEEN_MESH},
    {"color", "Evaluated at each point of the surface.", SHEEN_COLOR, SHEEN_ON_SURFACE,
     .initial = {1, 1, 1, 1}},
    {"blend",
     "Only an opaque object that does not grab casts shadows, takes decals and sets mask and "
     "depth. The others are drawn last, far to near.",
     SHEEN_CHOICE, .choices = SHEEN_CHOICES("opaque", "over", "add", "multiply")},
    {"two_sided", "Draws the back faces too, with the normal flipped.", .type = SHEEN_BOOL},
    TRANSFORM_INPUTS,
    {"alpha_cutoff",
     "The surface is cut away where its colour's alpha is below this, in shadows too.", SHEEN_FLOAT,
     SHEEN_ON_SURFACE | SHEEN_ZERO_IS_OFF, .slider = {0, 1}},
    {"displacement", "Moves each vertex, before the transform, and leaves its normal alone.",
     SHEEN_VEC3, SHEEN_ON_SURFACE | SHEEN_ZERO_IS_OFF, .slider = {-1, 1}},
    {"reach", "How far a wired displacement goes. Shadow maps are fitted to this.", SHEEN_FLOAT,
     .initial = {1}, .slider = {0, 4}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"scene", "The object.", .type = SHEEN_SCENE},
    {0},
};

const sheen_node_desc object_node = {
    .type = "object",
    .category = "Scene",
    .help = "A mesh with a colour, placed in a scene.",
    .keywords = "model material surface draw",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
