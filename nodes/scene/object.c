#include "nodes.h"

#include "common/shapes.h"
#include "common/transform.h"

static void build(sheen_builder *b)
{
    sheen_value mesh = b->input(b, "mesh");
    const sheen_draw *draw =
        SHEEN_NEW(sheen_draw, .mesh = mesh ? mesh : shape_mesh(b, SHAPE_SPHERE, NULL),
                  .color = b->input(b, "color"), .blend = (sheen_blend)b->setting(b, "blend"),
                  .two_sided = b->setting(b, "two_sided"));
    b->output(b, "scene", place_scene(b, b->draw(b, draw)));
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
