/* Which frames `sheen render` is asked for, and the files that they go to. */
#pragma once

#include "common/cleanup.h"

typedef struct shot {
    const char *output;
    const char *number, *after_number; /* the %04d within `output`; NULL if there is none */
    int digits;
    bool is_video;
    bool is_deep;   /* it has more than 8 bits a channel */
    double seconds; /* of a still */
    gboolean skips_existing;
    bool is_range;
    gint64 first, last, step;
} shot;

/* Start with `output` and a `step` of 1. `depth` is 0 if it is not given. Returns an exit status.
 */
int shot_parse(shot *self, const char *time, const char *frames, int depth);

/* Gives a sequence or a video that has no range the plan's whole duration. */
void shot_span(shot *self, const sheen_plan *plan);

char *shot_path(const shot *self, gint64 frame);

/* Whether the file is finished, and is to be left as it is. */
bool shot_skips(const shot *self, const char *path);

/* The path of the frame whose number is the last in `other`'s name, or NULL if it has no such
 * frame.
 */
char *shot_path_numbered_like(const shot *self, const char *other);
