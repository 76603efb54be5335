/* Finished frames: 8-bit sRGB with straight alpha. */
#ifndef SHEEN_PICTURE_H
#define SHEEN_PICTURE_H

#include <sheen/report.h>

typedef struct sheen_picture {
    sheen_size size;
    uint8_t *pixels; /* RGBA, top row first */
} sheen_picture;

/* The pixels start out undefined. */
SHEEN_API sheen_picture *sheen_picture_new(sheen_size size);
SHEEN_API void sheen_picture_free(sheen_picture *picture);

/* Reads a PNG or JPEG file. */
SHEEN_API sheen_picture *sheen_picture_load(const char *path, sheen_report *report);

/* Writes a PNG file, whole or not at all. */
SHEEN_API bool sheen_picture_save(const sheen_picture *picture, const char *path,
                                  sheen_report *report);

/* A pixel is wrong if it lies more than `levels` outside the range that the other picture has
 * within `reach` pixels of it. So an edge may shift a little, but a surface may not change. */
typedef struct sheen_tolerance {
    int levels, reach;
} sheen_tolerance;

/* The percentage of wrong pixels, in whichever of two pictures of one size has more. Unless
 * `difference` is NULL, it gets a new picture of both beside a map of those pixels. */
SHEEN_API double sheen_picture_compare(const sheen_picture *actual, const sheen_picture *expected,
                                       sheen_tolerance tolerance, sheen_picture **difference);

#endif
