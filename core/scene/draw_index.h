/* Finds the opaque draws that a volume reaches, without going through them all. */
#pragma once

#include "scene/box_tree.h"

#include <glib.h>

struct scene_state;

/* All zeros is an empty one. It keeps its memory from one scene to the next. */
typedef struct draw_index {
    uint64_t geometry_signature; /* of the scene that it is for */
    GArray *order;               /* a sort_entry for each leaf of the tree */
    box_tree tree;
} draw_index;

/* Does nothing if it is for that geometry already. */
void draw_index_update(draw_index *self, const struct scene_state *scene);
void draw_index_clear(draw_index *self);

/* For each draw that may reach inside all the planes, appends a sort_entry to `found` with the
 * draw's index as its key and with `tag` as its index. */
void draw_index_find(const draw_index *self, const vec4s *planes, size_t plane_count, uint32_t tag,
                     GArray *found);
