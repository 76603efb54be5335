/* What a plugin's function has made of some files, and all the memory that goes with it. */
#pragma once

#include "asset/image.h"

#include <sheen/plugin.h>

typedef struct load_request {
    sheen_load_fn function;
    const char *path; /* may be NULL */
    const void *data;
    size_t data_size;
    uint64_t revision; /* of the function's module */
} load_request;

/* Immutable once it is made, and reference-counted across threads. */
typedef struct load {
    sheen_loaded result;
    char *failure;    /* the cause without the path; NULL on success */
    char *warning;    /* may be NULL */
    GPtrArray *paths; /* of the files that it read or looked for */
    GArray *stamps;   /* guint64, for each of them; 0 if it could not be read */
    GPtrArray *blocks, *images;
    size_t bytes;
} load;

/* Never NULL: a failure is worth keeping too. `key` tells the request from all others. */
load *load_run(load_request request, uint64_t key);
bool load_is_current(const load *self);
load *load_ref(load *self);
void load_unref(load *self);

/* load_run() through a cache. */
load *assets_load(sheen_assets *assets, load_request request);
