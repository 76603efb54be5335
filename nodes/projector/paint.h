/* What projectors and ink share: how a picture is laid on a surface. */
#pragma once

#include <sheen/plugin.h>

typedef enum paint_mode { PAINT_OVER, PAINT_MULTIPLY, PAINT_ADD, PAINT_MASK } paint_mode;

extern const char *const paint_mode_names[];

/* clang-format off */
#define PAINT_INPUTS(default_mode)                                                                 \
    {"angle", "It paints only where the normal is within this many degrees of the way back.",      \
     SHEEN_FLOAT, .initial = {80}, .slider = {0, 180}},                                            \
    {"mode", "How it joins what is there. mask only adds its alpha to the render's mask.",         \
     SHEEN_CHOICE, .initial = {default_mode}, .choices = paint_mode_names}
/* clang-format on */

/* A layer of `color` in the volumes that `place` gives, by the node's `angle` and `mode`. */
sheen_value paint(sheen_builder *b, sheen_value color, sheen_place_fn place, sheen_closure closure);
