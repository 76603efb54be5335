#include "support/cache.h"

typedef struct entry {
    uint64_t key, cost;
    void *value;
    cache *owner;
    unsigned last_used;
} entry;

static void entry_free(void *data)
{
    entry *self = data;
    self->owner->cost -= self->cost;
    self->owner->free_value(self->value);
    g_free(self);
}

void cache_init(cache *self, GDestroyNotify free_value)
{
    *self = (cache){g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, entry_free),
                    free_value, 0, 0};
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
    found->last_used = self->round;
    return found->value;
}

void *cache_put(cache *self, uint64_t key, void *value, uint64_t cost)
{
    entry *added = g_new(entry, 1);
    *added = (entry){key, cost, value, self, self->round};
    self->cost += cost;
    g_hash_table_replace(self->entries, &added->key, added);
    return value;
}

/* The least recently used entry, if those not used in this round cost more than `budget`. */
static entry *find_surplus(const cache *self, uint64_t budget)
{
    GHashTableIter walk;
    entry *oldest = NULL;
    uint64_t unused_cost = 0;
    g_hash_table_iter_init(&walk, self->entries);
    for (void *next = NULL; g_hash_table_iter_next(&walk, NULL, &next);) {
        entry *found = next;
        if (found->last_used == self->round)
            continue;
        unused_cost += found->cost;
        oldest = !oldest || found->last_used < oldest->last_used ? found : oldest;
    }
    return unused_cost > budget ? oldest : NULL;
}

void cache_trim(cache *self, uint64_t budget)
{
    for (entry *surplus = NULL; self->cost > budget && (surplus = find_surplus(self, budget));)
        g_hash_table_remove(self->entries, &surplus->key);
    self->round++;
}
