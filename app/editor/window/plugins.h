/* The editor's registry, which follows the modules on disk. Main thread only. */
#pragma once

#include "common/cleanup.h"

typedef struct plugins plugins;

/* Called after a reload that has changed some type, or has something to report. Pointers to the
 * types from before must be dropped: they last only until the next change. */
typedef void (*reloaded_fn)(bool has_changed, const sheen_report *faults, void *context);

plugins *plugins_load(sheen_report *faults, reloaded_fn reloaded, void *context);
void plugins_free(plugins *self);

/* The same one throughout. Other threads need a copy. */
const sheen_registry *plugins_registry(const plugins *self);
