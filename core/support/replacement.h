/* A file on its way to a path. It is written beside its place as ".NAME.part" and then renamed, so
 * the path holds the old file or the new one, never a part. Links and permissions stay.
 *
 * That name is fixed so that the next writer of the path clears away what a killed one has left. A
 * lock tells a dead writer from a living one, which is waited for. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct replacement {
    int file; /* empty at first, and open for reading and writing */
    char *target, *part;
    int old_mode; /* -1 if there is no old file */
} replacement;

/* An error's message gives the cause without the path. */
replacement *replacement_new(const char *path, GError **error);

/* Puts it in place. */
bool replacement_commit(replacement *self, GError **error);

/* Discards it, unless it is in place. Accepts NULL. */
void replacement_free(replacement *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(replacement, replacement_free)
