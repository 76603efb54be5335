/* Finds the vertices of a list that start with the same bytes. */
#pragma once

#include <sheen/plugin.h>

#include <glib.h>

typedef struct vertex_set {
    /* 0, or within the mask an index + 1 and above it more bits of the hash, which spare most looks
     * at the list. */
    uint32_t *slots;
    uint32_t mask;
    size_t key_size;
} vertex_set;

/* For indices below `most`. */
vertex_set vertex_set_new(size_t most, size_t key_size);
void vertex_set_clear(vertex_set *set);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(vertex_set, vertex_set_clear)

/* The first of `list` that was added and equals the one at `index`, which may be that one. */
uint32_t vertex_set_add(vertex_set set, const sheen_vertex *list, uint32_t index);
