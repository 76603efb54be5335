/* The kinds and sizes of textures, in terms that need no GL. */
#pragma once

#include <sheen/api.h>
#include <sheen/plugin.h>

#define LARGEST_HALF 65504.0F

typedef enum texture_layout {
    LAYOUT_FLAT,
    LAYOUT_CUBE,
    LAYOUT_LAYERS,
    LAYOUT_CUBE_LAYERS,
} texture_layout;

typedef enum texture_format {
    FORMAT_HALF,
    FORMAT_FULL,
    FORMAT_SRGB8,
    FORMAT_DATA8,
    FORMAT_DATA16,
    FORMAT_DATA_FULL,
    FORMAT_MASK,
    FORMAT_DEPTH_STENCIL,
    FORMAT_SHADOW,
    FORMAT_TWO_HALVES,
    FORMAT_ONE_FULL,
    FORMAT_WORD,
    FORMAT_TWO_WORDS,
    /* The bytes of FORMAT_SRGB8, with four pixels of a row to a texel. Software waits on each step
     * of a shader's arithmetic, so it computes four pixels side by side in little more than half
     * the time. */
    FORMAT_PACKED,
} texture_format;

/* Compared by its bytes. 0 levels, layers or samples count as 1. */
typedef struct texture_shape {
    texture_layout layout;
    texture_format format;
    sheen_size size;
    int levels, layers, samples;
} texture_shape;

/* Of a sheen_channel, or of CHANNEL_FRAME. */
texture_format channel_format(unsigned channel);

/* How many mip levels lead down to one texel. */
int size_level_count(sheen_size size);
sheen_size size_at_level(sheen_size size, int level);
/* In texels. */
sheen_size shape_stored_size(texture_shape shape);
uint64_t shape_bytes(texture_shape shape);
