#include "support/arena.h"

#include <glib.h>
#include <stdalign.h>
#include <string.h>

enum { BLOCK_BYTES = 32 << 10 };

struct arena_block {
    struct arena_block *next;
    alignas(max_align_t) char bytes[];
};

void *arena_alloc(arena *memory, size_t size)
{
    size = (size + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    if (!memory->blocks || size > memory->left) {
        memory->left = MAX(size, BLOCK_BYTES);
        struct arena_block *block = g_malloc0(sizeof *block + memory->left);
        block->next = memory->blocks;
        memory->blocks = block;
    }
    memory->left -= size;
    return memory->blocks->bytes + memory->left;
}

void *arena_copy(arena *memory, const void *data, size_t size)
{
    void *copy = arena_alloc(memory, size);
    return size ? memcpy(copy, data, size) : copy;
}

char *arena_string(arena *memory, const char *text)
{
    return arena_copy(memory, text, strlen(text) + 1);
}

void arena_clear(arena *memory)
{
    while (memory->blocks) {
        struct arena_block *next = memory->blocks->next;
        g_free(memory->blocks);
        memory->blocks = next;
    }
    memory->left = 0;
}
