/* Tells when a watched file or folder is written, replaced or removed. Main thread only. */
#pragma once

#include <gio/gio.h>

typedef struct file_watch file_watch;

/* `changed` is not called while a file is still being written, nor after the watch is freed. */
file_watch *file_watch_new(void (*changed)(void *context), void *context);
void file_watch_free(file_watch *self);

/* Watches just these from now on. They need not exist. The list ends with NULL, or is NULL. */
void file_watch_set(file_watch *self, const char *const *paths);
