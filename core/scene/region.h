/* A part of a target that has to be drawn again, as a few rectangles. */
#pragma once

#include "scene/view.h"

/* Zero is empty. The rectangles may overlap, and may cover more than was added. */
typedef struct pixel_region {
    pixel_rect rects[24];
    size_t count;
} pixel_region;

/* Joins rectangles wherever drawing the space between them is cheaper than a further draw. */
void region_add(pixel_region *self, pixel_rect rect);

/* The texels of a smaller level that the region of a larger one has a share in, if each reads no
 * further than two of the larger texels from its centre. */
pixel_region region_shrunk(const pixel_region *self, sheen_size from, sheen_size to);
