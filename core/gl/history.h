/* What a plan's memories hold, and the running up to a frame that the player has not reached. */
#pragma once

#include "gl/texture.h"

#include <sheen/run_up.h>

typedef struct history {
    GArray *memories;   /* held_memory, in the order of the plan's */
    uint64_t loops;     /* a hash of all that they come from, but for the time */
    uint64_t lineage;   /* of their nodes and the frame's size, which outlasts a change of values */
    double frame;       /* the one that reads what they hold; negative if they hold nothing */
    bool has_next;      /* what the frame after it reads is there too */
    uint64_t short_cut; /* which of the short cuts so far they have come by; 0 for none */
    uint64_t short_cut_count;
    unsigned run_up_limit;
} history;

void history_init(history *self);
void history_clear(history *self);

/* Draws a frame of a plan that has memories. */
bool history_draw(sheen_player *player, double seconds, sheen_size size, sheen_report *report);
