/* Encodes and writes frames on other threads while the next ones render. */
#pragma once

#include "common/cleanup.h"

/* It belongs to the thread and the GL context of the player that draws the frames. */
typedef struct frame_writer frame_writer;

/* The frames go to `video`, which must outlast the writer, or with NULL each to its own file. */
frame_writer *frame_writer_new(sheen_video *video);

/* Adds the frame that was just drawn. Waits while many are pending, so memory stays flat. False
 * once a write has failed. */
bool frame_writer_add(frame_writer *writer, sheen_player *player, const char *path);

/* Waits for the pending frames and frees the writer. False if a write has failed; a video says why
 * when it is finished. */
bool frame_writer_finish(frame_writer *writer, sheen_report *report);

/* Refuses a path in a folder that takes no files, and one that the plan reads. */
bool may_write_frame(const sheen_plan *plan, const char *path, sheen_report *report);
