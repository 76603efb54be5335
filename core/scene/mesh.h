/* A mesh that a plugin has generated, with what culling needs to know about it. */
#pragma once

#include "compile/frame.h"
#include "scene/box_tree.h"

enum { CLUSTER_TRIANGLES = 32 };

typedef struct mesh {
    sheen_mesh_sink data; /* first, so that `reserve` can get from the sink to the rest */
    size_t vertex_count, triangle_count;
    const char *fault;

    box_tree clusters; /* over runs of CLUSTER_TRIANGLES triangles */

    bool is_flat;
    vec3s flat_normal, flat_point;

    /* The player's copy, which ends with the mesh. It takes the place of the sink's arrays. */
    void *uploaded;
    GDestroyNotify free_uploaded;
    void (*download)(struct mesh *self); /* brings the arrays back, to stay */
} mesh;

mesh *mesh_generate(sheen_value expr, const frame *now, GError **error);
void mesh_free(mesh *self);
void mesh_drop_arrays(mesh *self);

static inline size_t mesh_vertex_bytes(const mesh *self)
{
    return self->vertex_count * sizeof(sheen_vertex);
}

static inline size_t mesh_index_bytes(const mesh *self)
{
    return 3 * self->triangle_count * sizeof(uint32_t);
}

static inline size_t mesh_bytes(const mesh *self)
{
    return sizeof *self + mesh_vertex_bytes(self) + mesh_index_bytes(self);
}

static inline box mesh_bounds(const mesh *self)
{
    return box_tree_bounds(&self->clusters);
}

/* Calls `visit` for each run of triangles, in order, that may reach inside all the planes. */
typedef void (*mesh_run_fn)(void *context, size_t first_triangle, size_t triangle_count);
void mesh_visit_runs(const mesh *self, const vec4s *planes, size_t plane_count, mesh_run_fn visit,
                     void *context);
