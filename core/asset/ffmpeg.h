/* Runs ffmpeg or ffprobe, without a shell, with one pipe to or from it. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

typedef struct ffmpeg ffmpeg;

/* `options` are ours, and are split at spaces. The word FILE among them stands for the file, as one
 * argument that can only mean a local one. */

/* It reads `path`, and the pipe is its output. */
ffmpeg *ffmpeg_start_reading(const char *program, const char *options, const char *path,
                             GError **error);
/* It writes to the open `file`, which stays the caller's, and the pipe is its input. */
ffmpeg *ffmpeg_start_writing(const char *options, int file, GError **error);

/* False if it has ended first. */
bool ffmpeg_write(ffmpeg *self, const void *data, size_t size);
/* Returns the count, which is less than `size` only if it has ended. */
size_t ffmpeg_read(ffmpeg *self, void *data, size_t size);

/* Closes the pipe, waits for the end and frees it. Fails if it failed or printed an error. */
bool ffmpeg_finish(ffmpeg *self, GError **error);
/* Ends it at once and frees it. Accepts NULL. */
void ffmpeg_stop(ffmpeg *self);
