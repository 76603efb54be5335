/* The mean of several Gaussian blurs, for little more than the price of the narrowest. */
#pragma once

#include <sheen/plugin.h>

enum { GLOW_BLUR_COUNT = 4 };

/* Of a texture of filtered_size(), read at the point's uv. `radius` is the widest sigma, per-frame
 * and in pixels at the graph's size. Each other is half the last. */
sheen_value pyramid_glow(sheen_builder *b, sheen_value picture, sheen_value radius);
