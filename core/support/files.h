/* Whole files in and out. An error's message gives the cause without the path. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <sys/stat.h>

/* The domain of errors about a user's input. They are told apart by their message alone. */
#define INPUT_ERROR g_quark_from_static_string("sheen-input")

/* Sets `error` and returns false. */
bool input_error(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The same with what `errno` says. */
bool system_error(GError **error);

bool require_plain_file(const struct stat *status, GError **error);

/* A hash that changes when the file does. False unless `path` is a readable plain file. */
bool file_stamp(const char *path, guint64 *stamp, GError **error);
/* The same, or 0 where that fails. */
guint64 file_stamp_or_zero(const char *path);

/* The bytes are followed by a zero. */
GBytes *file_read(const char *path, size_t max_size, GError **error);

/* Leaves either the old file or the new one, never a part. Links and permissions stay. */
bool file_replace(const char *path, const void *data, size_t size, GError **error);
