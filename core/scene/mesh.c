#include "scene/mesh.h"

#include "support/files.h"
#include "support/limits.h"

static bool reserve(sheen_mesh_sink *sink, size_t vertex_count, size_t triangle_count)
{
    mesh *self = (mesh *)sink;
    if (self->vertex_count)
        self->fault = "its plugin reserves room for a mesh twice";
    else if (triangle_count > MAX_TRIANGLES || vertex_count > 3 * (size_t)MAX_TRIANGLES)
        self->fault = "its mesh is over the limit of 50 million triangles";
    if (self->fault)
        return false;
    sink->vertices = g_try_new0(sheen_vertex, vertex_count + 1);
    sink->indices = g_try_new0(uint32_t, 3 * triangle_count + 1);
    self->vertex_count = vertex_count;
    self->triangle_count = triangle_count;
    if (!sink->vertices || !sink->indices)
        self->fault = "there is not enough memory for its mesh";
    return !self->fault;
}

static vec3s corner_position(const mesh *self, size_t corner)
{
    const float *position = self->data.vertices[self->data.indices[corner]].position;
    return (vec3s){{position[0], position[1], position[2]}};
}

static void build_clusters(mesh *self)
{
    box *leaves =
        box_tree_start(&self->clusters, (self->triangle_count - 1) / CLUSTER_TRIANGLES + 1);
    for (size_t corner = 0; corner < 3 * self->triangle_count; corner++) {
        box *leaf = &leaves[corner / 3 / CLUSTER_TRIANGLES];
        *leaf = box_with_point(*leaf, corner_position(self, corner));
    }
    box_tree_finish(&self->clusters);
}

static void find_plane(mesh *self)
{
    vec3s normal = GLMS_VEC3_ZERO_INIT;
    for (size_t i = 0; i < 3 * self->triangle_count; i += 3) {
        vec3s apex = corner_position(self, i);
        normal = glms_vec3_add(normal,
                               glms_vec3_cross(glms_vec3_sub(corner_position(self, i + 1), apex),
                                               glms_vec3_sub(corner_position(self, i + 2), apex)));
    }
    self->flat_normal = glms_vec3_normalize(normal);
    self->flat_point = corner_position(self, 0);
    self->is_flat = glms_vec3_norm2(self->flat_normal) > 0;
    float tolerance = 1e-3F * glms_vec3_distance(mesh_bounds(self).min, mesh_bounds(self).max);
    for (size_t i = 0; i < 3 * self->triangle_count && self->is_flat; i++) {
        vec3s offset = glms_vec3_sub(corner_position(self, i), self->flat_point);
        self->is_flat = fabsf(glms_vec3_dot(offset, self->flat_normal)) <= tolerance;
    }
}

mesh *mesh_generate(sheen_value expr, const frame *now, GError **error)
{
    const closure *function = expr->detail;
    sheen_vec4 values[SHEEN_MAX_CLOSURE_VALUES];
    frame_closure_values(now, expr, values);
    mesh *self = g_new0(mesh, 1);
    self->data.reserve = reserve;
    function->generate(&self->data, values, function->data);

    if (!self->fault && self->triangle_count == 0)
        self->fault = "its mesh has no triangles";
    for (size_t i = 0; i < 3 * self->triangle_count && !self->fault; i++)
        if (self->data.indices[i] >= self->vertex_count)
            self->fault = "its mesh refers to a vertex that it lacks";
    if (self->fault) {
        input_error(error, "%s", self->fault);
        mesh_free(self);
        return NULL;
    }
    for (size_t i = 0; i < self->vertex_count && !self->data.has_colors; i++)
        glm_vec4_ucopy(GLM_VEC4_ONE, self->data.vertices[i].color);
    build_clusters(self);
    find_plane(self);
    return self;
}

void mesh_drop_arrays(mesh *self)
{
    g_clear_pointer(&self->data.vertices, g_free);
    g_clear_pointer(&self->data.indices, g_free);
}

void mesh_free(mesh *self)
{
    if (self->uploaded)
        self->free_uploaded(self->uploaded);
    box_tree_clear(&self->clusters);
    mesh_drop_arrays(self);
    g_free(self);
}

/* Joins the clusters that follow each other. */
typedef struct open_run {
    mesh_run_fn visit;
    void *context;
    size_t first, end, mesh_end;
} open_run;

static void close_run(const open_run *run)
{
    if (run->end > run->first)
        run->visit(run->context, run->first, run->end - run->first);
}

static void add_cluster(void *context, size_t cluster)
{
    open_run *run = context;
    size_t start = cluster * CLUSTER_TRIANGLES;
    if (start != run->end) {
        close_run(run);
        run->first = start;
    }
    run->end = MIN(start + CLUSTER_TRIANGLES, run->mesh_end);
}

void mesh_visit_runs(const mesh *self, const vec4s *planes, size_t plane_count, mesh_run_fn visit,
                     void *context)
{
    open_run run = {visit, context, .mesh_end = self->triangle_count};
    box_tree_visit(&self->clusters, planes, plane_count, add_cluster, &run);
    close_run(&run);
}
