/* Many small allocations that end together. */
#pragma once

#include <stddef.h>

/* Zero-initialise to start. */
typedef struct arena {
    struct arena_block *blocks;
    size_t left;
} arena;

/* Zeroed, and aligned for any type. */
void *arena_alloc(arena *memory, size_t size);
void *arena_copy(arena *memory, const void *data, size_t size);
char *arena_string(arena *memory, const char *text);
void arena_clear(arena *memory);

#define ARENA_NEW(memory, type, count) ((type *)arena_alloc((memory), sizeof(type) * (count)))
