/* What the two forms of `sheen render` share. */
#pragma once

#include "common/frame_writer.h"
#include "session.h"
#include "shot.h"

/* The first signal lets the frames in hand be written; a second one ends the program. */
void render_catch_signals(void);
bool render_is_interrupted(void);

/* On a terminal, counts `done` of `total` things since the monotonic time `start`. */
void render_show_progress(const char *thing, gint64 done, gint64 total, gint64 start);
void render_end_progress(gint64 total);

/* Renders a still for each picture that `each`, ID.INPUT=FOLDER, names. Returns an exit status. */
int render_each(session *app, const shot *still, const char *graph_path, const char *each);
