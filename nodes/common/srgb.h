/* The sRGB curve on the CPU; GLSL has sheen_from_srgb() and sheen_to_srgb(). */
#pragma once

#include <math.h>

static inline float srgb_decoded(double level)
{
    return (float)(level <= 0.04045 ? level / 12.92 : pow((fmin(level, 1e6) + 0.055) / 1.055, 2.4));
}

static inline float srgb_encoded(double light)
{
    return (float)(light <= 0.0031308 ? light * 12.92 : 1.055 * pow(light, 1 / 2.4) - 0.055);
}
