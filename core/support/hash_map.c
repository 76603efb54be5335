/* The hashes lie in the slots, so a search reads no other memory. A GHashTable would follow a
 * pointer to each key, and searching is much of what a large graph costs. */
#include "support/hash_map.h"

#include <glib.h>

enum { FIRST_CAPACITY = 64 };

typedef struct hash_map_slot {
    uint64_t hash;
    void *value; /* NULL while the slot is free */
} hash_map_slot;

/* The slot that has the hash, or else the free one that would get it. */
static hash_map_slot *slot_for(const hash_map *map, uint64_t hash)
{
    size_t mask = map->capacity - 1;
    size_t at = (size_t)hash & mask;
    while (map->slots[at].value && map->slots[at].hash != hash)
        at = (at + 1) & mask;
    return &map->slots[at];
}

static void grow(hash_map *map)
{
    hash_map old = *map;
    map->capacity = MAX(2 * old.capacity, FIRST_CAPACITY);
    map->slots = g_new0(hash_map_slot, map->capacity);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].value)
            *slot_for(map, old.slots[i].hash) = old.slots[i];
    g_free(old.slots);
}

void *hash_map_get(const hash_map *map, uint64_t hash)
{
    return map->count ? slot_for(map, hash)->value : NULL;
}

void *hash_map_put(hash_map *map, uint64_t hash, void *value)
{
    if (4 * map->count >= 3 * map->capacity)
        grow(map);
    hash_map_slot *slot = slot_for(map, hash);
    map->count += !slot->value;
    *slot = (hash_map_slot){hash, value};
    return value;
}

void hash_map_clear(hash_map *map)
{
    g_free(map->slots);
    *map = (hash_map){0};
}
