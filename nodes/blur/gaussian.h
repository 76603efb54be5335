/* A Gaussian blur in two passes, which may land on a coarser grid. */
#pragma once

#include <sheen/plugin.h>

/* With this many texels to a sigma, the enlarged result is within 2 levels of the exact one. */
#define LEAST_SMALL_SIGMA 2.5F

/* Averaging blocks of pixels, and enlarging a grid to a finer one, do some of the blurring. All of
 * these are in pixels. */
float variance_of_blocks(float side);
float variance_of_enlarging(float side, float finer_side);

/* Blurs a texture on the grid `from`. `model` describes the passes, and its size is the result's
 * grid, whose side is a multiple of the first one's. `sigma` is per-frame, in pixels. */
sheen_value gaussian_passes(sheen_builder *b, sheen_value texture, sheen_value from,
                            sheen_value sigma, sheen_pass model);
