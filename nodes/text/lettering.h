/* Sets text into a picture, through Pango. */
#pragma once

#include <sheen/plugin.h>

typedef enum lettering_align { ALIGN_CENTER, ALIGN_LEFT, ALIGN_RIGHT } lettering_align;

/* Lengths are in ems. */
typedef struct lettering {
    sheen_image picture; /* white, with the ink as alpha */
    sheen_vec4 box;      /* its left and bottom from the anchor, then its width and height */
} lettering;

/* Kept from compile to compile. NULL if the node has failed. */
const lettering *lettering_make(sheen_builder *b, const char *text, const char *font,
                                lettering_align align);
