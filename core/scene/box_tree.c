#include "scene/box_tree.h"

#include <glib.h>

box *box_tree_start(box_tree *self, size_t count)
{
    self->first_leaf = 1;
    while (self->first_leaf < count)
        self->first_leaf *= 2;
    if (self->capacity < 2 * self->first_leaf) {
        self->capacity = 2 * self->first_leaf;
        self->nodes = g_renew(box, self->nodes, self->capacity);
    }
    box *leaves = self->nodes + self->first_leaf;
    for (size_t i = 0; i < self->first_leaf; i++)
        leaves[i] = EMPTY_BOX;
    return leaves;
}

void box_tree_finish(box_tree *self)
{
    for (size_t i = self->first_leaf - 1; i > 0; i--)
        self->nodes[i] = box_union(self->nodes[2 * i], self->nodes[2 * i + 1]);
}

void box_tree_clear(box_tree *self)
{
    g_free(self->nodes);
}

void box_tree_visit(const box_tree *self, const vec4s *planes, size_t plane_count,
                    void (*visit)(void *context, size_t index), void *context)
{
    for (size_t node = 1; node;) {
        box bounds = self->nodes[node];
        bool is_touched =
            bounds.min.x <= bounds.max.x && !box_is_outside(bounds, planes, plane_count);
        if (is_touched && node < self->first_leaf) {
            node *= 2;
            continue;
        }
        if (is_touched)
            visit(context, node - self->first_leaf);
        /* On to the next node in depth-first order: up from right children, then across. */
        while (node & 1)
            node /= 2;
        node += node != 0;
    }
}
