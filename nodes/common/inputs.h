/* Inputs that follow the frame unless the graph says otherwise. */
#pragma once

#include <sheen/plugin.h>

/* clang-format off */
#define RESOLUTION_INPUT                                                                           \
    {"resolution", "Its size in pixels. Left out, the frame's.", SHEEN_VEC2,                       \
     SHEEN_OPTIONAL | SHEEN_WHOLE, .limits = {1, 16384}}
/* clang-format on */

/* An optional input, or that clock where it is left out. */
static inline sheen_value input_or_clock(sheen_builder *b, const char *id, sheen_clock clock)
{
    sheen_value given = b->input(b, id);
    return given ? given : b->clock(b, clock);
}
