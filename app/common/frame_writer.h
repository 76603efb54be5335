/* Encodes and writes frames on other threads while the next ones render. */
#pragma once

#include "common/cleanup.h"

typedef struct frame_writer frame_writer;

frame_writer *frame_writer_new(void);

/* Takes both arguments. Waits while many frames are pending, so memory stays flat. False once a
 * write has failed. */
bool frame_writer_add(frame_writer *writer, sheen_picture *picture, char *path);

/* The same for what sheen_player_read_values() gives. */
bool frame_writer_add_values(frame_writer *writer, float *values, sheen_size size, char *path);

/* Waits for the pending frames and frees the writer. False if a write has failed. */
bool frame_writer_finish(frame_writer *writer, sheen_report *report);

/* Refuses a path in a folder that takes no files, and one that the plan reads. */
bool may_write_frame(const sheen_plan *plan, const char *path, sheen_report *report);
