/* Draws plans with feedback, whose frames need all those before them, without holding up edits.
 * Used on the worker's thread alone. */
#pragma once

#include "common/cleanup.h"

/* A draft runs at least this many frames on from the last. */
enum { LEAST_REACH = 2 };

/* Is told how many frames are left, and says whether there is something more urgent to do. */
typedef struct interruption {
    bool (*is_due)(double frames_left, void *context);
    void *context;
} interruption;

/* Brings the player, which has `plan` loaded, close to a frame by short instalments. False if it
 * was interrupted; the next call then goes on from there. */
bool run_up_to(sheen_player *player, const sheen_plan *plan, double seconds, sheen_size size,
               interruption news);

/* What drafts of such plans remember. Start it zeroed. Each draft runs only as many frames as there
 * is time for, and another size would lose the memory, so the size changes reluctantly. */
typedef struct draft_pace {
    sheen_size full, size;
    double frame;   /* the last that was drawn */
    unsigned reach; /* for sheen_player_limit_run_up() */
} draft_pace;

/* Sets the size and reach of the next draft. `ideal` is the size that it would otherwise have. */
void draft_pace_plan(draft_pace *self, sheen_size full, sheen_size ideal);
/* Takes note that a draft took that long, and returns the time for one frame. */
double draft_pace_learn(draft_pace *self, double frame, double ms);
