#include "vertex_set.h"

#include <string.h>
#include <xxhash.h>

vertex_set vertex_set_new(size_t most, size_t key_size)
{
    size_t size = (size_t)1 << g_bit_storage(most + most / 4);
    return (vertex_set){g_new0(uint32_t, size), (uint32_t)(size - 1), key_size};
}

void vertex_set_clear(vertex_set *set)
{
    g_free(set->slots);
}

uint32_t vertex_set_add(vertex_set set, const sheen_vertex *list, uint32_t index)
{
    uint32_t hash = (uint32_t)XXH3_64bits(&list[index], set.key_size);
    uint32_t at = hash & set.mask;
    for (; set.slots[at]; at = (at + 1) & set.mask) {
        uint32_t other = (set.slots[at] & set.mask) - 1;
        if ((set.slots[at] ^ hash) <= set.mask &&
            memcmp(&list[other], &list[index], set.key_size) == 0)
            return other;
    }
    set.slots[at] = (hash & ~set.mask) | (index + 1);
    return index;
}
