/* Things kept by the hash of their content for as long as they keep being asked for. */
#pragma once

#include <glib.h>
#include <stdint.h>

typedef struct cache {
    GHashTable *entries;
    GDestroyNotify free_value;
    unsigned age;
} cache;

void cache_init(cache *self, GDestroyNotify free_value);
void cache_clear(cache *self);

/* NULL if there is none. A value lasts at least until the next cache_age(). */
void *cache_get(cache *self, uint64_t key);

/* Takes `value`, and returns it. */
void *cache_put(cache *self, uint64_t key, void *value);

/* Ends a round of use, and frees what was not asked for in the last `rounds` of them. */
void cache_age(cache *self, unsigned rounds);
