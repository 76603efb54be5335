#include "nodes.h"

#include "common/arithmetic.h"
#include "common/random.h"
#include "lattice.h"

#include <math.h>

enum { SECONDS, SPEED, LOOP, VALUE_COUNT };

/* The place in time and its period, in cells. */
static sheen_vec4 keep_time(const sheen_vec4 *values, const void *unused)
{
    (void)unused;
    float speed = values[SPEED].x;
    float loop = values[LOOP].x;
    if (loop <= 0 || speed == 0)
        return (sheen_vec4){.x = values[SECONDS].x * speed};
    float cells = fmaxf(roundf(fabsf(speed) * loop), 1);
    return (sheen_vec4){.x = fmodf(values[SECONDS].x, loop) / loop * copysignf(cells, speed),
                        .y = cells};
}

static sheen_value time_in_cells(sheen_builder *b)
{
    const sheen_value values[VALUE_COUNT] = {[SECONDS] = b->clock(b, SHEEN_SECONDS),
                                             [SPEED] = b->input(b, "speed"),
                                             [LOOP] = b->input(b, "loop")};
    if (!values[SPEED])
        return b->constant(b, SHEEN_VEC2, (sheen_vec4){0});
    return b->compute(b, SHEEN_VEC2, keep_time, (sheen_closure){values, VALUE_COUNT, NULL, 0});
}

static void build(sheen_builder *b)
{
    lattice cells = lattice_of(b);
    sheen_value time = time_in_cells(b);
    sheen_value place = with_alpha(b, cells.place, b->component(b, time, 0));
    sheen_value period = with_alpha(b, cells.period, b->component(b, time, 1));
    sheen_value channels[3];
    for (size_t i = 0; i < SHEEN_COUNT(channels); i++)
        channels[i] = random_call(b, "fractal",
                                  SHEEN_ARGS({"place", place}, {"period", period},
                                             {"channel", number(b, (float)i)},
                                             {"is_solid", number(b, cells.is_solid)},
                                             {"moves", number(b, b->input(b, "speed") != NULL)},
                                             {"tiles", number(b, (float)b->setting(b, "tile"))}));
    sheen_value pair = b->compose(b, SHEEN_VEC2, channels);
    b->output(b, "value", channels[0]);
    b->output(b, "color", b->compose(b, SHEEN_VEC3, channels));
    b->output(b, "offset", OP(b, SUBTRACT, OP(b, ADD, pair, pair), number(b, 1)));
}

static const sheen_input_desc inputs[] = {
    LATTICE_INPUTS,
    {"octaves",
     "Layers, each twice as fine as the last; from 1 to 12. A fraction fades the last one "
     "in.",
     SHEEN_FLOAT, SHEEN_FIELD, .initial = {4}, .slider = {1, 8}},
    {"roughness", "Each layer's strength over the last one's.", SHEEN_FLOAT, SHEEN_FIELD,
     .initial = {0.5F}, .slider = {0, 1}},
    {"speed", "How fast it changes, in cells of time a second.", SHEEN_FLOAT, SHEEN_ZERO_IS_OFF,
     .slider = {0, 4}},
    {"loop",
     "Seconds after which it repeats; 0 is never. The speed is rounded to fit whole cells "
     "into them, at least one.",
     SHEEN_FLOAT, .slider = {0, 16}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"value",
     "saturate(0.5 + 0.8 sum(a n) / sqrt(sum(a^2))) over the octaves i, where a = "
     "roughness^i and n is Perlin noise at 2^i p, with quintic fades and slopes between -1"
     " and 1",
     .type = SHEEN_FLOAT},
    {"color", "Three unrelated noises, with value as red.", .type = SHEEN_COLOR},
    {"offset", "2 color.rg - 1, for bending a picture", SHEEN_VEC2, .neutral = "0"},
    {0},
};

const sheen_node_desc noise_node = {
    .type = "noise",
    .category = "Pattern",
    .help = "Fractal gradient noise in 2D or 3D, which can tile and loop.",
    .keywords = "perlin fbm clouds turbulence random smoke",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
