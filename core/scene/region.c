#include "scene/region.h"

/* Starting a draw costs about as much as shading this many texels. */
enum { TEXELS_TO_A_DRAW = 1024 };

static int waste_of_joining(pixel_rect a, pixel_rect b)
{
    return rect_area(rect_union(a, b)) - rect_area(a) - rect_area(b);
}

static size_t best_to_join(const pixel_region *self, pixel_rect rect)
{
    size_t best = 0;
    for (size_t i = 1; i < self->count; i++)
        if (waste_of_joining(self->rects[i], rect) < waste_of_joining(self->rects[best], rect))
            best = i;
    return best;
}

void region_add(pixel_region *self, pixel_rect rect)
{
    if (rect_is_empty(rect))
        return;
    while (self->count > 0) {
        pixel_rect *other = &self->rects[best_to_join(self, rect)];
        if (self->count < G_N_ELEMENTS(self->rects) &&
            waste_of_joining(*other, rect) > TEXELS_TO_A_DRAW)
            break;
        rect = rect_union(*other, rect);
        *other = self->rects[--self->count];
    }
    self->rects[self->count++] = rect;
}

static int shrunk_start(int start, int from, int to)
{
    return MAX(start * to / from - 1, 0);
}

static int shrunk_end(int end, int from, int to)
{
    return MIN((end * to + from - 1) / from + 1, to);
}

pixel_region region_shrunk(const pixel_region *self, sheen_size from, sheen_size to)
{
    pixel_region shrunk = {0};
    for (size_t i = 0; i < self->count; i++) {
        pixel_rect rect = self->rects[i];
        region_add(&shrunk, (pixel_rect){shrunk_start(rect.left, from.width, to.width),
                                         shrunk_start(rect.bottom, from.height, to.height),
                                         shrunk_end(rect.right, from.width, to.width),
                                         shrunk_end(rect.top, from.height, to.height)});
    }
    return shrunk;
}
