/* Things kept by the hash of their content until their room is needed. */
#pragma once

#include <glib.h>
#include <stdint.h>

typedef struct cache {
    GHashTable *entries;
    GDestroyNotify free_value;
    unsigned round;
    uint64_t cost;
} cache;

void cache_init(cache *self, GDestroyNotify free_value);
void cache_clear(cache *self);

/* NULL if there is none. A value lasts at least until the next cache_trim(). */
void *cache_get(cache *self, uint64_t key);

/* Takes `value`, and returns it. */
void *cache_put(cache *self, uint64_t key, void *value, uint64_t cost);

/* Ends a round of use. Of what was not asked for in it, frees the least recently used until the
 * rest costs no more than `budget`. */
void cache_trim(cache *self, uint64_t budget);
