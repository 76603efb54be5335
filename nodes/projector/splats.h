/* Works out which splats a series of hits leaves. */
#pragma once

#include <sheen/plugin.h>

typedef struct hit {
    float seconds, position[3], normal[3]; /* the normal is of unit length */
} hit;

typedef struct splat_style {
    float size, growth, spin;
} splat_style;

/* Adds a volume for each splat, oldest first. The hits are in time order. */
void place_splats(sheen_volume_sink *sink, const hit *hits, size_t hit_count, splat_style style);
