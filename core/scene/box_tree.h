/* Finds which of many boxes reach inside a set of planes. It is quick if boxes that are near each
 * other in the list are near each other in space. */
#pragma once

#include "scene/space.h"

/* The root is at 1, the children of n at 2n and 2n + 1, and the boxes start at `first_leaf`. All
 * zeros is a tree that has not been started. */
typedef struct box_tree {
    box *nodes;
    size_t first_leaf, capacity;
} box_tree;

/* Returns `count` empty boxes to fill in before box_tree_finish(). Allocates only to grow. */
box *box_tree_start(box_tree *self, size_t count);
void box_tree_finish(box_tree *self);
void box_tree_clear(box_tree *self);

static inline box box_tree_bounds(const box_tree *self)
{
    return self->nodes[1];
}

/* Calls `visit` for each box, in order, that may reach inside all the planes. */
void box_tree_visit(const box_tree *self, const vec4s *planes, size_t plane_count,
                    void (*visit)(void *context, size_t index), void *context);
