/* Blurs whose time hardly depends on their radius. */
#pragma once

#include "grid.h"

typedef enum spread_kernel {
    SPREAD_GAUSSIAN,
    SPREAD_ROUGH_GAUSSIAN, /* shrinks sooner, for a blur that only leads up to a wider one */
    SPREAD_DISC,
} spread_kernel;

/* 1 if the host knows the picture to be opaque, which saves much work downstream; or else NULL. */
sheen_value spread_even_alpha(sheen_builder *b, sheen_value picture);

/* A texture of filtered_size(), blurred by a Gaussian and read at the point's uv. `sigma` is
 * per-frame and in pixels at the graph's size. The colour is divided by its alpha if the texture is
 * `premultiplied`. */
sheen_value spread(sheen_builder *b, sheen_value picture, sheen_value sigma, bool premultiplied);

/* A field over the texels of a pass of filtered_size(), blurred and read at the point's uv.
 * `radius` is a sigma or a disc's radius, as above. `where` is as for a pass, and must reach four
 * of the blurred texels further than the blur does. */
sheen_value spread_sparsely(sheen_builder *b, sheen_value color, spread_kernel kernel,
                            sheen_value radius, sheen_value where);
