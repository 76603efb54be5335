#include "support/hash_map.h"

void *hash_map_get(const hash_map *map, uint64_t hash)
{
    return map->table ? g_hash_table_lookup(map->table, &hash) : NULL;
}

void *hash_map_put(hash_map *map, uint64_t hash, void *value)
{
    if (!map->table)
        map->table = g_hash_table_new(g_int64_hash, g_int64_equal);
    g_hash_table_insert(map->table, arena_copy(&map->hashes, &hash, sizeof hash), value);
    return value;
}

size_t hash_map_count(const hash_map *map)
{
    return map->table ? g_hash_table_size(map->table) : 0;
}

void hash_map_clear(hash_map *map)
{
    g_clear_pointer(&map->table, g_hash_table_unref);
    arena_clear(&map->hashes);
}
