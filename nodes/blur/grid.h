/* The texels that a filter works on: squares of pixels, with a border of more around the picture.
 *
 * The border holds what clamping makes of the full-size edge. Without it, clamping would spread the
 * average of the outermost squares instead.
 *
 * A grid is a per-frame layout for sheen_builder.shrink(), and serves as a pass's size. */
#pragma once

#include <sheen/plugin.h>

/* On a side of any texture. */
#define MOST_TEXELS 16384.0F

/* The size that the node's RESOLUTION_INPUT asks for. */
sheen_value filtered_size(sheen_builder *b);
/* Whether the node is asked for its result at just the texels of that size. */
bool point_is_filtered_texel(sheen_builder *b);

/* A per-frame length in pixels at the graph's size, in those of filtered_size(). */
sheen_value filtered_length(sheen_builder *b, sheen_value length);

/* Software reads a whole texel three times as fast as it filters, and faster than it fetches. */
static inline sheen_value unfiltered(sheen_builder *b, sheen_value texture)
{
    return b->sampler(b, texture, SHEEN_CLAMP, SHEEN_NEAREST);
}

/* For a compute function. `side` is in pixels, and `border` in texels. */
sheen_vec4 grid_over(sheen_vec4 size, float side, float border);
/* With the least border that will do. */
sheen_vec4 grid_of_blocks(sheen_vec4 size, float side);

static inline float grid_side(sheen_vec4 grid)
{
    return grid.z;
}

static inline float grid_border(sheen_vec4 grid)
{
    return grid.w;
}

/* A texture on a grid, enlarged and read at the point's uv. */
sheen_value grid_read(sheen_builder *b, sheen_value texture, sheen_value grid);

/* For a pass on the grid `fine`: the same place in a texture on the grid `coarse`. */
sheen_value grid_read_from(sheen_builder *b, sheen_value texture, sheen_value coarse,
                           sheen_value fine);
