/* What the library's headers share. */
#ifndef SHEEN_API_H
#define SHEEN_API_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define SHEEN_API extern "C" __attribute__((visibility("default")))
#else
#define SHEEN_API __attribute__((visibility("default")))
#endif

/* The longest side of a frame or an image, in pixels. */
#define SHEEN_MAX_SIDE 16384

typedef struct sheen_size {
    int width, height;
} sheen_size;

#endif
