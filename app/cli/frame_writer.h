/* Encodes and writes frames on other threads while the next ones render. */
#pragma once

#include "session.h"

typedef struct frame_writer frame_writer;

frame_writer *frame_writer_new(void);

/* Takes both arguments. Waits while many frames are pending, so memory stays flat. False once a
 * write has failed. */
bool frame_writer_add(frame_writer *writer, sheen_picture *picture, char *path);

/* Waits for the pending frames and frees the writer. False if a write has failed. */
bool frame_writer_finish(frame_writer *writer, sheen_report *report);
