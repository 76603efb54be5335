/* For programs that must not wait while a plan with memories, such as a feedback loop, runs up.
 *
 * A player remembers one frame, of one plan's loops at one size. To draw a later frame it first
 * runs those in between; for any other it starts again from frame 0. */
#ifndef SHEEN_RUN_UP_H
#define SHEEN_RUN_UP_H

#include <sheen/player.h>

/* How many frames of the loaded plan an exact draw would first have to run. Drawing earlier frames
 * brings it down, so a program can run up in instalments. */
SHEEN_API double sheen_player_frames_behind(const sheen_player *player, double seconds,
                                            sheen_size size);

/* From now on a draw runs up at most that many frames; 0 for no limit. Where that is too few, it
 * carries on from what it remembers, and the picture does depend on what was drawn before. */
SHEEN_API void sheen_player_limit_run_up(sheen_player *player, unsigned frames);

#endif
