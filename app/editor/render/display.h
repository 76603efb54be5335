/* Turns what a player has drawn into something to look at. Any thread. */
#pragma once

#include "common/cleanup.h"

#include <cairo.h>

typedef enum display_channel {
    DISPLAY_RGBA,
    DISPLAY_RGB,
    DISPLAY_RED,
    DISPLAY_GREEN,
    DISPLAY_BLUE,
    DISPLAY_ALPHA
} display_channel;

typedef struct display_range {
    bool is_stretched; /* black and white stand for `low` and `high` */
    float low, high;
} display_range;

/* Numbers from 0 to 1, and all colours, show as a render of them would. Others are stretched. */
sheen_picture *display_encode_values(const float *values, sheen_size size, sheen_type type,
                                     display_range *range);

cairo_surface_t *display_make_surface(const sheen_picture *picture, display_channel channel);

/* Fills the current path with the checkerboard that shows through clear pixels. */
void display_fill_checkerboard(cairo_t *cr);
