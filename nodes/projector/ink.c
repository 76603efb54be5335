#include "nodes.h"

#include "ink.glsl.h"
#include "paint.h"
#include "splats.h"

#include <cglm/vec3.h>
#include <stdlib.h>
#include <string.h>

enum { HIT_COLUMNS = sizeof(hit) / sizeof(float) };
enum { HITS_SO_FAR, SIZE, GROWTH, SPIN, VALUE_COUNT };

/* The hits are followed by one at an infinite time. */
static sheen_vec4 count_hits(const sheen_vec4 *seconds, const void *data)
{
    const hit *hits = data;
    size_t count = 0;
    while (hits[count].seconds <= seconds->x && isfinite(hits[count].seconds))
        count++;
    return (sheen_vec4){.x = (float)count};
}

static void place(sheen_volume_sink *sink, const sheen_vec4 *values, const void *hits)
{
    place_splats(sink, hits, (size_t)values[HITS_SO_FAR].x,
                 (splat_style){values[SIZE].x, values[GROWTH].x, values[SPIN].x});
}

/* Of two rows at one time, the earlier in the table comes first. */
static int compare_rows(const void *a, const void *b)
{
    const float *first = *(const float *const *)a;
    const float *second = *(const float *const *)b;
    return *first != *second ? (*first > *second) - (*first < *second)
                             : (first > second) - (first < second);
}

static void sort_hits(sheen_builder *b, const float *table, const float **rows, hit *hits,
                      size_t count)
{
    for (size_t i = 0; i < count; i++)
        rows[i] = table + i * HIT_COLUMNS;
    qsort(rows, count, sizeof *rows, compare_rows);
    for (size_t i = 0; i < count; i++) {
        memcpy(&hits[i], rows[i], sizeof(hit));
        if (glm_vec3_norm(hits[i].normal) == 0)
            b->fail(b, "hit %td has a normal of 0; give the way that its surface faces",
                    (rows[i] - table) / HIT_COLUMNS + 1);
        glm_vec3_normalize(hits[i].normal);
    }
    hits[count].seconds = INFINITY;
}

static sheen_value paint_hits(sheen_builder *b, const hit *hits, size_t count)
{
    /* The splats depend on this count and not on the time, so they stand still between hits. */
    sheen_value seconds = b->clock(b, SHEEN_SECONDS);
    size_t size = (count + 1) * sizeof(hit);
    const sheen_value values[VALUE_COUNT] = {
        [HITS_SO_FAR] =
            b->compute(b, SHEEN_FLOAT, count_hits, (sheen_closure){&seconds, 1, hits, size}),
        [SIZE] = b->input(b, "size"),
        [GROWTH] = b->input(b, "growth"),
        [SPIN] = b->input(b, "spin"),
    };
    sheen_value color = b->input(b, "texture");
    return paint(b, color ? color : b->call(b, ink_glsl, "splash", NULL), place,
                 (sheen_closure){values, VALUE_COUNT, hits, size});
}

static void build(sheen_builder *b)
{
    size_t count = 0;
    const float *table = b->table(b, "hits", &count);
    const float **rows = calloc(count + 1, sizeof *rows);
    hit *hits = calloc(count + 1, sizeof *hits);
    if (rows && hits) {
        sort_hits(b, table, rows, hits, count);
        b->output(b, "scene", paint_hits(b, hits, count));
    } else {
        b->fail(b, "there is not enough memory for its hits");
    }
    free(hits);
    free(rows);
}

static const sheen_input_desc inputs[] = {
    {"texture", "Each splat's picture. Left out, a white splash.", SHEEN_COLOR,
     .flags = SHEEN_ON_LAYER | SHEEN_OPTIONAL},
    {"hits", "Each is [seconds, x, y, z, nx, ny, nz]: when, where, and the surface's normal.",
     SHEEN_TABLE, .columns = HIT_COLUMNS},
    {"size", "A new splat's width, height and depth.", SHEEN_FLOAT, .initial = {0.5F},
     .slider = {0, 3}},
    {"growth",
     "A hit within half a splat's width of its centre, with normals under 60 degrees apart, widens "
     "the oldest such splat by growth * size.",
     SHEEN_FLOAT, .initial = {0.25F}, .slider = {0, 1}},
    {"spin", "Each splat is rolled this many degrees further than the one before.", SHEEN_FLOAT,
     .initial = {137.5F}, .slider = {0, 360}},
    PAINT_INPUTS(PAINT_MASK),
    {0},
};

static const sheen_output_desc outputs[] = {
    {"scene",
     "A box projector for each splat so far, centred on its hit and looking against the normal.",
     .type = SHEEN_SCENE},
    {0},
};

const sheen_node_desc ink_node = {
    .type = "ink",
    .category = "Scene",
    .help = "Splats that appear where shots land, and grow when they are hit again.",
    .keywords = "paint splash decal shoot",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
