/* What reading and writing OpenEXR share. */
#pragma once

#include "asset/image.h"

#include <half.h>
#include <math.h>

/* Within what a half float holds. NaN gives 0. */
static inline float held_for_half(float value)
{
    return isnan(value) ? 0 : CLAMP(value, -(float)HALF_MAX, (float)HALF_MAX);
}
