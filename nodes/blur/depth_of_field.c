/* The picture is split by its defocus into a few levels on each side of the focus. Each is blurred
 * with its own pixels' weights, and they are laid over each other from the sharpest outwards.
 *
 * Most levels are empty or hidden in most of a picture, so each pass runs only where it counts. */
#include "nodes.h"

#include "common/arithmetic.h"
#include "common/inputs.h"
#include "common/uniform.h"
#include "depth_of_field.glsl.h"
#include "spread.h"
#include "survey.h"

/* Shares of the radius. */
static const float levels[] = {0, 0.15F, 0.45F, 1};
/* Less is what rounding to halves makes of an opaque picture. */
static const float LEAST_CLEARNESS = 1e-3F;

enum { LEVEL_COUNT = SHEEN_COUNT(levels), WIDEST = LEVEL_COUNT - 1 };
enum { BEHIND, IN_FRONT, SIDE_COUNT };

typedef struct lens {
    sheen_builder *b;
    sheen_value picture, defocus; /* unfiltered */
    survey seen;                  /* of the defocus */
} lens;

static sheen_value call(sheen_builder *b, const char *function, const sheen_arg *args)
{
    return b->call(b, depth_of_field_glsl, function, args);
}

static sheen_value store(sheen_builder *b, const char *name, sheen_value color, sheen_value where)
{
    return b->pass(b, SHEEN_NEW(sheen_pass, .name = name, .color = color, .size = filtered_size(b),
                                .where = where));
}

/* Levels and sides differ only in uniforms, so that they share their programs. */
static sheen_value pair(sheen_builder *b, float first, float second)
{
    return uniform_value(b, SHEEN_VEC2, (sheen_vec4){.x = first, .y = second});
}

static sheen_value is_in_front(sheen_builder *b, size_t side)
{
    return uniform_value(b, SHEEN_FLOAT, (sheen_vec4){.x = side == IN_FRONT ? 1.0F : 0.0F});
}

/* How far a signed defocus has gone from the last level to this one. */
static sheen_value share_of(sheen_builder *b, sheen_value amount, size_t side, size_t index)
{
    float span = levels[index] - levels[index - 1];
    sheen_value line = pair(b, (side == BEHIND ? 1.0F : -1.0F) / span, -levels[index - 1] / span);
    return call(b, "share", SHEEN_ARGS({"amount", amount}, {"line", line}));
}

static sheen_value defocus_part(const lens *self, uint32_t component)
{
    sheen_builder *b = self->b;
    return b->component(b, b->read(b, self->defocus, b->attribute(b, "screen_uv")), component);
}

/* Whether a tile has anything of the levels from `first` to `last` that no wider one hides. */
static sheen_value has_levels(const lens *self, size_t side, size_t first, size_t last)
{
    sheen_builder *b = self->b;
    sheen_value range = pair(b, levels[first - 1], last < WIDEST ? levels[last + 1] : 2);
    return call(b, "meets",
                SHEEN_ARGS({"greatest", self->seen.greatest}, {"range", range},
                           {"in_front", is_in_front(b, side)}));
}

static sheen_value where_clear(const lens *self, size_t first, size_t last)
{
    sheen_builder *b = self->b;
    sheen_value either =
        OP(b, MAX, has_levels(self, BEHIND, first, last), has_levels(self, IN_FRONT, first, last));
    sheen_value is_clear =
        OP(b, STEP, b->component(b, self->seen.greatest, 2), number(b, LEAST_CLEARNESS));
    return survey_where(b, self->seen, OP(b, MIN, either, is_clear));
}

static sheen_value blur_level(sheen_builder *b, sheen_value weighted, size_t index,
                              sheen_value where)
{
    sheen_value radius =
        OP(b, MULTIPLY, b->input(b, "radius"), number(b, index == WIDEST ? 1 : levels[index] / 2));
    return spread_sparsely(b, weighted, index == WIDEST ? SPREAD_DISC : SPREAD_ROUGH_GAUSSIAN,
                           radius, where);
}

/* Its alpha is the weight. */
static sheen_value blurred_color(const lens *self, size_t side, size_t index)
{
    sheen_builder *b = self->b;
    sheen_value share = share_of(b, defocus_part(self, 0), side, index);
    return blur_level(
        b, call(b, "weighted_color", SHEEN_ARGS({"picture", self->picture}, {"weight", share})),
        index, survey_where(b, self->seen, has_levels(self, side, index, index)));
}

/* For each side. What is clear rather than what is opaque, so that an opaque picture stays exactly
 * so, and has none of this to blur. */
static sheen_value blurred_clearness(const lens *self, size_t index)
{
    sheen_builder *b = self->b;
    sheen_value shares[SIDE_COUNT];
    for (size_t side = 0; side < SIDE_COUNT; side++)
        shares[side] = share_of(b, defocus_part(self, 0), side, index);
    sheen_value weighted =
        OP(b, MULTIPLY, b->compose(b, SHEEN_VEC2, shares), defocus_part(self, 2));
    return blur_level(b, weighted, index, where_clear(self, index, index));
}

/* One side's levels as a premultiplied layer: of their colour, or else of their clearness. */
static sheen_value layer_of(const lens *self, size_t side, const sheen_value *colors,
                            const sheen_value *clearness)
{
    sheen_builder *b = self->b;
    sheen_value smooth = b->sampler(b, self->defocus, SHEEN_CLAMP, SHEEN_BILINEAR);
    sheen_value shown_by = b->component(b, b->read(b, smooth, b->attribute(b, "uv")), 1);
    sheen_value layer = b->constant(b, SHEEN_COLOR, (sheen_vec4){0});
    for (size_t i = 1; i < LEVEL_COUNT; i++) {
        sheen_value blurred = clearness ? b->component(b, clearness[i], (uint32_t)side) : colors[i];
        layer = call(b, "lay_over",
                     SHEEN_ARGS({"sharper", layer}, {"blurred", blurred},
                                {"weight", b->component(b, colors[i], 3)},
                                {"spreads", is_in_front(b, side)},
                                {"shown", share_of(b, shown_by, side, i)}));
    }
    return layer;
}

/* Stored, it is computed only where it shows. That needs the point to be one of its texels. */
static sheen_value read_layer(sheen_builder *b, const char *name, sheen_value layer,
                              sheen_value where)
{
    if (!point_is_filtered_texel(b))
        return layer;
    return b->read(b, store(b, name, layer, where), b->attribute(b, "uv"));
}

static sheen_value clear_layers(const lens *self, sheen_value colors[SIDE_COUNT][LEVEL_COUNT])
{
    sheen_builder *b = self->b;
    sheen_value clearness[LEVEL_COUNT];
    for (size_t i = 1; i < LEVEL_COUNT; i++)
        clearness[i] = blurred_clearness(self, i);
    sheen_value layers[SIDE_COUNT];
    for (size_t side = 0; side < SIDE_COUNT; side++)
        layers[side] = b->component(b, layer_of(self, side, colors[side], clearness), 0);
    return read_layer(b, "depth of field: clearness", b->compose(b, SHEEN_VEC2, layers),
                      where_clear(self, 1, WIDEST));
}

static lens make_lens(sheen_builder *b, sheen_value picture)
{
    sheen_value depths = unfiltered(b, b->input_texture(b, "depth", filtered_size(b)));
    lens made = {.b = b, .picture = unfiltered(b, picture)};
    sheen_value amounts =
        call(b, "defocus", SHEEN_ARGS({"picture", made.picture}, {"depths", depths}));
    made.defocus = unfiltered(b, store(b, "depth of field: defocus", amounts, NULL));
    /* That of any level, with the margin that spread_sparsely() asks for. */
    sheen_value reach = OP(b, MULTIPLY, filtered_length(b, b->input(b, "radius")), number(b, 1.5F));
    made.seen = survey_of(b, made.defocus, OP(b, ADD, reach, number(b, 8)));
    return made;
}

static void build(sheen_builder *b)
{
    sheen_value picture = b->input_texture(b, "source", filtered_size(b));
    lens self = make_lens(b, picture);
    sheen_value colors[SIDE_COUNT][LEVEL_COUNT];
    sheen_value layers[SIDE_COUNT];
    for (size_t side = 0; side < SIDE_COUNT; side++) {
        for (size_t i = 1; i < LEVEL_COUNT; i++)
            colors[side][i] = blurred_color(&self, side, i);
        layers[side] =
            read_layer(b, "depth of field: side", layer_of(&self, side, colors[side], NULL),
                       survey_where(b, self.seen, has_levels(&self, side, 1, WIDEST)));
    }
    sheen_value clearness =
        spread_even_alpha(b, picture) ? number(b, 0) : clear_layers(&self, colors);
    b->output(b, "color",
              call(b, "stack",
                   SHEEN_ARGS({"sharp", b->read(b, picture, b->attribute(b, "uv"))},
                              {"behind", layers[BEHIND]}, {"in_front", layers[IN_FRONT]},
                              {"clearness", clearness})));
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
