#include "nodes.h"

#include "common/arithmetic.h"

#include <stdlib.h>

enum { COLUMNS = 5, MOST_STOPS = 64 };
enum { LINEAR, SMOOTH, STEP };

typedef struct stop {
    float position;
    sheen_vec4 color;
    uint32_t row; /* keeps equal stops in order, and apart in the program */
} stop;

static int compare_stops(const void *a, const void *b)
{
    const stop *first = a;
    const stop *second = b;
    if (first->position != second->position)
        return first->position < second->position ? -1 : 1;
    return first->row < second->row ? -1 : 1;
}

static size_t read_stops(sheen_builder *b, stop stops[MOST_STOPS])
{
    static const float black_to_white[] = {0, 0, 0, 0, 1, 1, 1, 1, 1, 1};
    size_t count = 0;
    const float *row = b->table(b, "stops", &count);
    if (count > MOST_STOPS)
        b->fail(b, "%zu stops are over the limit of %d", count, MOST_STOPS);
    if (count == 0 || count > MOST_STOPS) {
        row = black_to_white;
        count = 2;
    }
    for (uint32_t i = 0; i < count; i++, row += COLUMNS)
        stops[i] = (stop){row[0], {row[1], row[2], row[3], row[4]}, i};
    qsort(stops, count, sizeof *stops, compare_stops);
    return count;
}

static sheen_vec4 position_of(const sheen_vec4 *unused, const void *data)
{
    (void)unused;
    return (sheen_vec4){.x = ((const stop *)data)->position};
}

static sheen_vec4 color_of(const sheen_vec4 *unused, const void *data)
{
    (void)unused;
    return ((const stop *)data)->color;
}

static sheen_value weight(sheen_builder *b, sheen_value from, sheen_value to)
{
    sheen_value factor = b->input(b, "factor");
    int interpolation = b->setting(b, "interpolation");
    if (interpolation == STEP)
        return OP(b, STEP, factor, to);
    sheen_value t = progress(b, factor, from, to);
    return interpolation == SMOOTH ? eased(b, t) : t;
}

/* The stops are computed rather than constant, so that moving one needs no new program. */
static void build(sheen_builder *b)
{
    stop stops[MOST_STOPS];
    size_t count = read_stops(b, stops);
    sheen_value color = NULL;
    sheen_value last = NULL;
    for (size_t i = 0; i < count; i++) {
        sheen_closure closure = {.data = &stops[i], .data_size = sizeof *stops};
        sheen_value position = b->compute(b, SHEEN_FLOAT, position_of, closure);
        sheen_value next = b->compute(b, SHEEN_COLOR, color_of, closure);
        color = i ? OP(b, MIX, color, next, weight(b, last, position)) : next;
        last = position;
    }
    b->output(b, "color", color);
    b->output(b, "alpha", b->component(b, color, 3));
}

static const sheen_input_desc inputs[] = {
    {"factor", "Where to read the ramp.", SHEEN_FLOAT, SHEEN_FIELD, .initial = {0.5F},
     .slider = {0, 1}},
    {"stops",
     "Up to 64 of [position, r, g, b, a], in linear light and any order. With none, black "
     "at 0 and white at 1.",
     SHEEN_TABLE, .columns = COLUMNS},
    {"interpolation", "Between two stops: t, 3t^2 - 2t^3, or the earlier one's colour.",
     SHEEN_CHOICE, .choices = SHEEN_CHOICES("linear", "smooth", "step")},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"color", "The mix of the stops on either side of factor; the first and last hold beyond them.",
     SHEEN_COLOR, .neutral = "factor"},
    {"alpha", "Its alpha.", .type = SHEEN_FLOAT},
    {0},
};

const sheen_node_desc ramp_node = {
    .type = "ramp",
    .category = "Color",
    .help = "Turns a number into a colour, through a row of stops.",
    .keywords = "gradient map colorize palette lookup color ramp",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
