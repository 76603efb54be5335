/* Finds the tiles of a picture in which a filter has anything to do. */
#pragma once

#include <sheen/plugin.h>

typedef struct survey {
    sheen_value tiles;    /* how many there are, as a size */
    sheen_value greatest; /* a field over them: each channel's greatest value within reach */
} survey;

/* Of a texture of filtered_size(). `reach` is per-frame, and in its pixels. */
survey survey_of(sheen_builder *b, sheen_value texture, sheen_value reach);

/* A pass's `where`, from a float that is made of `greatest`. */
sheen_value survey_where(sheen_builder *b, survey seen, sheen_value is_wanted);
