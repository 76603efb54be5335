/* Runs ffmpeg or ffprobe, without a shell, with one pipe to or from it. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

typedef struct ffmpeg ffmpeg;

/* `options` are ours, and are split at spaces. The word FILE among them becomes `path`, as one
 * argument that can only mean a local file. With `is_fed` the pipe is its input, else its output.
 */
ffmpeg *ffmpeg_start(const char *program, const char *options, const char *path, bool is_fed,
                     GError **error);

/* False if it has ended first. */
bool ffmpeg_write(ffmpeg *self, const void *data, size_t size);
/* Returns the count, which is less than `size` only if it has ended. */
size_t ffmpeg_read(ffmpeg *self, void *data, size_t size);

/* Closes the pipe, waits for the end and frees it. Fails if it failed or printed an error. */
bool ffmpeg_finish(ffmpeg *self, GError **error);
/* Ends it at once and frees it. Accepts NULL. */
void ffmpeg_stop(ffmpeg *self);
