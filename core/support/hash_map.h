/* Finds things by a hash of support/hash.h. It owns none of them, and forgets none. */
#pragma once

#include "support/arena.h"

#include <glib.h>
#include <stdint.h>

/* A zeroed one is empty. */
typedef struct hash_map {
    GHashTable *table;
    arena hashes; /* its keys */
} hash_map;

/* NULL if it has nothing under that hash. */
void *hash_map_get(const hash_map *map, uint64_t hash);

/* Returns `value`. */
void *hash_map_put(hash_map *map, uint64_t hash, void *value);

size_t hash_map_count(const hash_map *map);
void hash_map_clear(hash_map *map);
