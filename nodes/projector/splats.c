/* A hit must find the oldest splat that it lands in. Splats that are still small are looked up in
 * a hashed grid; the few that have outgrown a cell are in a list that every hit goes through. */
#include "splats.h"

#include <cglm/vec3.h>
#include <string.h>

enum { NONE = -1 };

typedef struct splat {
    const hit *first_hit;
    float width;
    int32_t next_in_cell, next_large;
    bool is_large;
} splat;

typedef struct canvas {
    splat *splats;
    int32_t count;
    int32_t *cells, first_large;
    size_t cell_count;
    float cell_size; /* a small splat is at most this wide */
} canvas;

/* With an offset of 0 to 7, the eight cells that hold all within half a cell of `position`. */
static int32_t *cell_of(const canvas *ink, const float position[3], int offset)
{
    uint64_t hash = 0;
    for (int axis = 0; axis < 3; axis++) {
        float nudge = offset == NONE ? 0 : (float)(offset >> axis & 1) - 0.5F;
        float index = fminf(fmaxf(floorf(position[axis] / ink->cell_size + nudge), -1e15F), 1e15F);
        hash = (hash + (uint64_t)(int64_t)index) * 0x9e3779b97f4a7c15U;
    }
    return &ink->cells[(hash >> 32) % ink->cell_count];
}

static bool lands_in(const hit *shot, const splat *target)
{
    const hit *centre = target->first_hit;
    return glm_vec3_distance((float *)shot->position, (float *)centre->position) <=
               target->width / 2 &&
           glm_vec3_dot((float *)shot->normal, (float *)centre->normal) > 0.5F;
}

static splat *oldest_landed_in(const canvas *ink, const hit *shot)
{
    int32_t oldest = ink->count;
    for (int offset = 0; offset < 8; offset++)
        for (int32_t i = *cell_of(ink, shot->position, offset); i != NONE;
             i = ink->splats[i].next_in_cell)
            oldest = i < oldest && lands_in(shot, &ink->splats[i]) ? i : oldest;
    for (int32_t i = ink->first_large; i != NONE; i = ink->splats[i].next_large)
        oldest = i < oldest && lands_in(shot, &ink->splats[i]) ? i : oldest;
    return oldest < ink->count ? &ink->splats[oldest] : NULL;
}

static void take_hit(canvas *ink, const hit *shot, splat_style style)
{
    splat *grown = oldest_landed_in(ink, shot);
    if (!grown) {
        int32_t *cell = cell_of(ink, shot->position, NONE);
        ink->splats[ink->count] = (splat){shot, style.size, *cell, NONE, false};
        *cell = ink->count++;
        return;
    }
    grown->width += style.growth * style.size;
    if (grown->width > ink->cell_size && !grown->is_large) {
        grown->is_large = true;
        grown->next_large = ink->first_large;
        ink->first_large = (int32_t)(grown - ink->splats);
    }
}

void place_splats(sheen_volume_sink *sink, const hit *hits, size_t hit_count, splat_style style)
{
    if (hit_count == 0 || !(style.size > 0))
        return;
    canvas ink = {.first_large = NONE, .cell_count = hit_count, .cell_size = 2.5F * style.size};
    ink.splats = sink->scratch(sink, hit_count * (sizeof(splat) + sizeof(int32_t)));
    ink.cells = memset(ink.splats + hit_count, NONE, hit_count * sizeof(int32_t));
    for (size_t i = 0; i < hit_count; i++)
        take_hit(&ink, &hits[i], style);

    for (int32_t i = 0; i < ink.count; i++) {
        const hit *centre = ink.splats[i].first_hit;
        float width = fmaxf(ink.splats[i].width, 0);
        sheen_volume volume = {.roll = (float)fmod((double)style.spin * i, 360),
                               .size = {width, width},
                               .range = style.size};
        for (int axis = 0; axis < 3; axis++) {
            volume.position[axis] = centre->position[axis] + centre->normal[axis] * style.size / 2;
            volume.direction[axis] = -centre->normal[axis];
        }
        sink->add(sink, &volume);
    }
}
