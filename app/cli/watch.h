/* Waits for a change to what a render has read: some files, and the plugin modules. */
#pragma once

#include "common/cleanup.h"

typedef struct watch watch;

/* Make it before the first of the files is read. The registry must outlive it. */
watch *watch_new(const sheen_registry *registry);
void watch_free(watch *self);

/* `context` is the watch. The file need not exist. */
void watch_add_file(const char *path, void *context);

/* Returns once something has changed since the watch was made and has come to rest. False if
 * `is_cancelled` says so first. */
bool watch_wait(watch *self, bool (*is_cancelled)(void));

G_DEFINE_AUTOPTR_CLEANUP_FUNC(watch, watch_free)
