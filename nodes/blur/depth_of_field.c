/* The picture is split by its defocus into a few levels on each side of the focus. Each is blurred
 * with its own pixels' weights, and they are laid over each other from the sharpest outwards. */
#include "nodes.h"

#include "common/arithmetic.h"
#include "common/inputs.h"
#include "common/uniform.h"
#include "depth_of_field.glsl.h"
#include "spread.h"

/* Shares of the radius. */
static const float levels[] = {0, 0.15F, 0.45F, 1};

enum { LEVEL_COUNT = SHEEN_COUNT(levels) };
enum { BEHIND, IN_FRONT, SIDE_COUNT };

typedef struct level {
    sheen_value colors[SIDE_COUNT], clearness, share;
} level;

static sheen_value call(sheen_builder *b, const char *function, const sheen_arg *args)
{
    return b->call(b, depth_of_field_glsl, function, args);
}

static sheen_value store(sheen_builder *b, const char *name, sheen_value color)
{
    return b->pass(b,
                   SHEEN_NEW(sheen_pass, .name = name, .color = color, .size = filtered_size(b)));
}

static sheen_value blur_weighted(sheen_builder *b, sheen_value weighted, size_t index)
{
    bool is_widest = index == LEVEL_COUNT - 1;
    sheen_value radius =
        OP(b, MULTIPLY, b->input(b, "radius"), number(b, is_widest ? 1 : levels[index] / 2));
    return spread(b, store(b, "depth of field: level", weighted),
                  is_widest ? SPREAD_DISC : SPREAD_ROUGH_GAUSSIAN, radius, false);
}

/* Its span and sides are uniforms, so that all levels share their programs. */
static level make_level(sheen_builder *b, sheen_value picture, sheen_value defocus, size_t index)
{
    sheen_value span = uniform_value(
        b, SHEEN_VEC2,
        (sheen_vec4){.x = levels[index - 1], .y = 1 / (levels[index] - levels[index - 1])});
    sheen_value shown_by = b->component(b, b->read(b, defocus, b->attribute(b, "uv")), 1);
    level made = {.share = call(b, "shares", SHEEN_ARGS({"amount", shown_by}, {"span", span})),
                  .clearness = number(b, 0)};
    sheen_arg args[] = {{"picture", picture}, {"amounts", defocus}, {"span", span}, {0}, {0}};
    if (!spread_even_alpha(b, picture))
        made.clearness = blur_weighted(b, call(b, "weighted_clearness", args), index);
    for (size_t side = 0; side < SIDE_COUNT; side++) {
        sheen_vec4 choice = side == BEHIND ? (sheen_vec4){.x = 1} : (sheen_vec4){.y = 1};
        args[3] = (sheen_arg){"side", uniform_value(b, SHEEN_VEC2, choice)};
        made.colors[side] = blur_weighted(b, call(b, "weighted_color", args), index);
    }
    return made;
}

static void build(sheen_builder *b)
{
    sheen_value picture = b->input_texture(b, "source", filtered_size(b));
    sheen_value depths = b->input_texture(b, "depth", filtered_size(b));
    sheen_value amount = call(b, "defocus", SHEEN_ARGS({"picture", picture}, {"depths", depths}));
    sheen_value defocus =
        b->sampler(b, store(b, "depth of field: defocus", amount), SHEEN_CLAMP, SHEEN_BILINEAR);
    level blurred[LEVEL_COUNT];
    for (size_t i = 1; i < LEVEL_COUNT; i++)
        blurred[i] = make_level(b, picture, defocus, i);

    sheen_value color =
        call(b, "premultiplied", SHEEN_ARGS({"color", b->read(b, picture, b->attribute(b, "uv"))}));
    for (size_t side = 0; side < SIDE_COUNT; side++)
        for (size_t i = 1; i < LEVEL_COUNT; i++)
            color =
                call(b, side == BEHIND ? "add_behind" : "add_in_front",
                     SHEEN_ARGS({"sharper", color}, {"blurred", blurred[i].colors[side]},
                                {"clearness", blurred[i].clearness}, {"share", blurred[i].share}));
    b->output(b, "color", call(b, "straight", SHEEN_ARGS({"color", color})));
}

static const sheen_input_desc inputs[] = {
    {"source", "The picture, before tone mapping.", SHEEN_COLOR, SHEEN_FIELD,
     .initial = {0, 0, 0, 1}},
    {"depth", "Metres from the eye: a render's depth.", SHEEN_FLOAT,
     .flags = SHEEN_FIELD | SHEEN_REQUIRED},
    {"focus", "The depth that is sharp.", SHEEN_FLOAT, .initial = {3}, .slider = {0, 20}},
    {"radius", "Of the disc that a distant point becomes, in pixels at the graph's size.",
     SHEEN_FLOAT, .initial = {12}, .slider = {0, 64}},
    RESOLUTION_INPUT,
    {0},
};

static const sheen_output_desc outputs[] = {
    {"color",
     "Blurred by r = radius * min(abs(1 - focus / depth), 1): a mix of the sharp picture, "
     "Gaussians of sigma r / 2 for 0.15 and 0.45 of the radius, and the full disc. What is"
     " in front of the focus spreads over its surroundings; what is behind it does not.",
     SHEEN_COLOR, .neutral = "source"},
    {0},
};

const sheen_node_desc depth_of_field_node = {
    .type = "depth_of_field",
    .category = "Filter",
    .help = "Blurs what is nearer or farther than the focus, as a lens does.",
    .keywords = "dof bokeh defocus lens blur focus aperture",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
