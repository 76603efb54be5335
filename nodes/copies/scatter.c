#include "nodes.h"

#include "copies.h"

#include <math.h>

enum { SIZE, TURN, SHRINK, SEED, VALUE_COUNT };

/* From 0 to 1, by SplitMix64. A copy keeps its numbers however many others there are. */
static float chance(const sheen_vec4 *values, const void *data, uint64_t draw)
{
    uint64_t seed = (uint64_t)llroundf(fminf(fmaxf(values[SEED].x, -1e9F), 1e9F));
    uint64_t bits =
        ((seed << 24) + ((const copy_index *)data)->index * 8ULL + draw + 1) * 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return (float)(bits >> 40) / (1 << 24);
}

static sheen_vec4 within(const sheen_vec4 *values, const void *data, int span, uint64_t first_draw)
{
    return (sheen_vec4){(chance(values, data, first_draw) - 0.5F) * values[span].x,
                        (chance(values, data, first_draw + 1) - 0.5F) * values[span].y,
                        (chance(values, data, first_draw + 2) - 0.5F) * values[span].z, 0};
}

static sheen_vec4 position(const sheen_vec4 *values, const void *data)
{
    return within(values, data, SIZE, 0);
}

static sheen_vec4 rotation(const sheen_vec4 *values, const void *data)
{
    return within(values, data, TURN, 3);
}

static sheen_vec4 scale(const sheen_vec4 *values, const void *data)
{
    float factor = 1 - values[SHRINK].x * chance(values, data, 6);
    return (sheen_vec4){factor, factor, factor, 0};
}

static void build(sheen_builder *b)
{
    const sheen_value values[VALUE_COUNT] = {[SIZE] = b->input(b, "size"),
                                             [TURN] = b->input(b, "turn"),
                                             [SHRINK] = b->input(b, "shrink"),
                                             [SEED] = b->input(b, "seed")};
    copy_rule rule = {position, rotation,    scale,
                      values,   VALUE_COUNT, {(uint32_t)b->setting(b, "count"), 1, 1}};
    b->output(b, "scene", make_copies(b, rule));
}

static const sheen_input_desc inputs[] = {
    {"scene", "What to copy.", .type = SHEEN_SCENE},
    {"count", "How many copies.", SHEEN_FLOAT, SHEEN_WHOLE | SHEEN_FIXED, .initial = {20},
     .limits = {0, MOST_COPIES}, .slider = {1, 200}},
    {"size", "Of the box around the origin that they lie in.", SHEEN_VEC3, .initial = {6, 0, 6},
     .slider = {0, 20}},
    {"turn", "The span of their rotations about X, Y and Z, around 0.", SHEEN_VEC3,
     .initial = {0, 360, 0}, .slider = {0, 360}},
    {"shrink", "Each is scaled by a factor between 1 - shrink and 1.", SHEEN_FLOAT,
     .initial = {0.5F}, .slider = {0, 1}},
    {"seed", "Each gives another arrangement.", SHEEN_FLOAT, SHEEN_WHOLE, .slider = {0, 100}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"scene", "The copies, each scaled, rotated and moved by evenly random amounts.", SHEEN_SCENE,
     .neutral = "scene"},
    {0},
};

const sheen_node_desc scatter_node = {
    .type = "scatter",
    .category = "Scene",
    .help = "Copies at random places.",
    .keywords = "instance distribute random particles sprinkle",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
