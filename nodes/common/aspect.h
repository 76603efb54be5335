/* Keeps patterns round in a frame that is not square. */
#pragma once

#include <sheen/plugin.h>

/* clang-format off */
#define ASPECT_INPUT                                                                               \
    {"aspect", "What u is multiplied by, to keep things round. Left out, the picture's width "     \
     "over its height at a pixel, and 1 on a surface.",                                            \
     SHEEN_FLOAT, SHEEN_FIELD | SHEEN_OPTIONAL, .slider = {0.25F, 4}}
/* clang-format on */

/* The picture's width over its height at a pixel, and 1 on a surface. */
sheen_value aspect_of_point(sheen_builder *b);

/* The node's ASPECT_INPUT. */
sheen_value aspect_input(sheen_builder *b);
