#include "support/cache.h"

typedef struct entry {
    uint64_t key;
    void *value;
    GDestroyNotify free_value;
    unsigned last_used;
} entry;

static void entry_free(void *data)
{
    entry *self = data;
    self->free_value(self->value);
    g_free(self);
}

void cache_init(cache *self, GDestroyNotify free_value)
{
    *self = (cache){g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, entry_free),
                    free_value, 0};
}

void cache_clear(cache *self)
{
    g_clear_pointer(&self->entries, g_hash_table_unref);
}

void *cache_get(cache *self, uint64_t key)
{
    entry *found = g_hash_table_lookup(self->entries, &key);
    if (!found)
        return NULL;
    found->last_used = self->age;
    return found->value;
}

void *cache_put(cache *self, uint64_t key, void *value)
{
    entry *added = g_new(entry, 1);
    *added = (entry){key, value, self->free_value, self->age};
    g_hash_table_replace(self->entries, &added->key, added);
    return value;
}

void cache_age(cache *self, unsigned rounds)
{
    GHashTableIter walk;
    void *found = NULL;
    g_hash_table_iter_init(&walk, self->entries);
    while (g_hash_table_iter_next(&walk, NULL, &found))
        if (self->age - ((entry *)found)->last_used >= rounds)
            g_hash_table_iter_remove(&walk);
    self->age++;
}
