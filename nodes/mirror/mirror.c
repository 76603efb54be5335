#include "common/shapes.h"
#include "common/transform.h"

#include "mirror.glsl.h"

static void reflect_in_plane(const float window_to_world[16], const float plane[4],
                             float inner_to_world[16])
{
    (void)window_to_world;
    for (int column = 0; column < 4; column++)
        for (int row = 0; row < 3; row++)
            inner_to_world[4 * column + row] -= 2 * plane[row] * plane[column];
}

/* A flat, sharp reflection is blended where it was drawn. Any other is read from a copy. */
static void shade(sheen_builder *b, sheen_window *window)
{
    sheen_value offset = b->input(b, "offset");
    bool is_rough = b->input(b, "roughness") != NULL;
    if (!offset && !is_rough) {
        window->color = b->call(b, mirror_glsl, "own_share", NULL);
        window->through = b->call(b, mirror_glsl, "reflected_share", NULL);
        return;
    }
    sheen_value place =
        offset ? b->call(b, mirror_glsl, "rippled", NULL) : b->attribute(b, "screen_uv");
    sheen_value seen =
        b->call(b, mirror_glsl, is_rough ? "look_rough" : "look_sharp",
                SHEEN_ARGS({"place", place}, {"size", b->clock(b, SHEEN_GRAPH_SIZE)}));
    window->color = b->call(b, mirror_glsl, "both_shares", SHEEN_ARGS({"seen", seen}));
    window->through = b->constant(b, SHEEN_COLOR, (sheen_vec4){0});
}

static void build(sheen_builder *b)
{
    sheen_value mesh = b->input(b, "mesh");
    sheen_window window = {
        .struct_size = sizeof window,
        .mesh = mesh ? mesh : shape_default_mesh(b, SHAPE_PLANE),
        .aim = reflect_in_plane,
        .mask = b->op(b, SHEEN_SATURATE, SHEEN_VALUES(b->input(b, "amount"))),
        .background = b->input(b, "background"),
        .nesting = b->input(b, "bounces"),
        .closed = b->input(b, "color"),
    };
    shade(b, &window);
    b->output(b, "scene", place_scene(b, b->window(b, &window)));
}

static const sheen_input_desc inputs[] = {
    {"mesh", "A flat mesh. Left out, a plane in XZ that faces +Y.", .type = SHEEN_MESH},
    TRANSFORM_INPUTS,
    {"tint", "Multiplies the reflection.", SHEEN_COLOR, SHEEN_ON_SURFACE, .initial = {1, 1, 1, 1}},
    {"amount", "How much of the surface is reflection.", SHEEN_FLOAT, SHEEN_ON_SURFACE,
     .initial = {1}, .slider = {0, 1}},
    {"color",
     "The rest of it, and all of it once the bounces are used up. With grab, it shows the opaque "
     "things beneath, as water does.",
     SHEEN_COLOR, SHEEN_ON_SURFACE, .initial = {0, 0, 0, 1}},
    {"background", "Laid over the sky or the background in the reflection.", .type = SHEEN_COLOR},
    {"bounces", "It reflects only if it is seen through fewer mirrors than this.", SHEEN_FLOAT,
     SHEEN_WHOLE, .initial = {2}, .limits = {0, 16}},
    {"offset",
     "Ripples: where in the reflection to look instead, in screen uv. One that leaves the mirror "
     "is halved, or else not applied.",
     SHEEN_VEC2, SHEEN_ON_SURFACE | SHEEN_ZERO_IS_OFF, .slider = {-0.1F, 0.1F}},
    {"roughness", "Blurs the reflection by a sigma of roughness squared / 4 of the frame's height.",
     SHEEN_FLOAT, SHEEN_ON_SURFACE | SHEEN_ZERO_IS_OFF, .slider = {0, 1}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"scene", "A surface of mix(color, reflection * tint, amount), invisible from the back.",
     .type = SHEEN_SCENE},
    {0},
};

static const sheen_node_desc mirror = {
    .type = "mirror",
    .category = "Scene",
    .help = "A flat mirror that shows the whole scene at full resolution.",
    .keywords = "planar reflection stencil floor water",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};

SHEEN_PLUGIN(&mirror);
