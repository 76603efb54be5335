#include "scene/pick.h"

#include <string.h>

/* Triangles are tested in clip space, moved so that the ray is the line x = y = 0. */
typedef struct search {
    const placed_draw *draw;
    mat4s to_clip;
    float nearest;
    sheen_hit *hit;
} search;

static vec3s vec3_of(const float *v)
{
    return (vec3s){{v[0], v[1], v[2]}};
}

static void record_hit(search *ray, const sheen_vertex *const corners[3], vec3s weights,
                       bool is_front)
{
    vec3s position = GLMS_VEC3_ZERO_INIT;
    vec3s normal = GLMS_VEC3_ZERO_INIT;
    for (int i = 0; i < 3; i++) {
        position = glms_vec3_muladds(vec3_of(corners[i]->position), weights.raw[i], position);
        normal = glms_vec3_muladds(vec3_of(corners[i]->normal),
                                   is_front ? weights.raw[i] : -weights.raw[i], normal);
    }
    ray->hit->node = ray->draw->item->expr->node;
    memcpy(ray->hit->normal, space_plane(ray->draw->to_world, position, normal).raw,
           sizeof ray->hit->normal);
    memcpy(ray->hit->position, glms_mat4_mulv3(ray->draw->to_world, position, 1).raw,
           sizeof ray->hit->position);
}

static void test_triangle(search *ray, size_t triangle)
{
    const sheen_mesh_sink *data = &ray->draw->mesh->data;
    const sheen_vertex *corners[3];
    vec3s axes[4]; /* x, y, z and w, each of the three corners */
    for (size_t i = 0; i < 3; i++) {
        corners[i] = &data->vertices[data->indices[3 * triangle + i]];
        vec4s clip = glms_mat4_mulv(ray->to_clip, glms_vec4(vec3_of(corners[i]->position), 1));
        for (size_t axis = 0; axis < 4; axis++)
            axes[axis].raw[i] = clip.raw[axis];
    }
    vec3s weights = glms_vec3_cross(axes[0], axes[1]);
    float area = weights.x + weights.y + weights.z;
    weights = glms_vec3_divs(weights, area);
    float w = glms_vec3_dot(weights, axes[3]);
    float depth = glms_vec3_dot(weights, axes[2]) / w;
    bool is_front = (area > 0) != ray->draw->is_mirrored;
    if (glms_vec3_min(weights) >= 0 && w > 0 && depth >= -1 && depth < ray->nearest &&
        (is_front || ray->draw->item->detail.two_sided)) {
        ray->nearest = depth;
        record_hit(ray, corners, weights, is_front);
    }
}

static void test_run(void *context, size_t first_triangle, size_t triangle_count)
{
    mesh *shape = ((search *)context)->draw->mesh;
    if (!shape->data.vertices)
        shape->download(shape);
    for (size_t i = 0; i < triangle_count; i++)
        test_triangle(context, first_triangle + i);
}

bool scene_pick(const scene_state *scene, const view *seen, vec2s uv, bool only_opaque,
                sheen_hit *hit)
{
    mat4s centring = glms_translate_make((vec3s){{1 - 2 * uv.x, 1 - 2 * uv.y, 0}});
    mat4s world_to_clip = glms_mat4_mul(centring, seen->uniforms.world_to_clip);
    search ray = {.nearest = 1, .hit = hit};
    for (guint i = 0; i < scene->plan->draws->len; i++) {
        ray.draw = &scene->draws[i];
        ray.to_clip = glms_mat4_mul(world_to_clip, ray.draw->to_world);
        mat4s rows = glms_mat4_transpose(ray.to_clip);
        const vec4s planes[] = {rows.col[0], glms_vec4_negate(rows.col[0]), rows.col[1],
                                glms_vec4_negate(rows.col[1])};
        if (!only_opaque || ray.draw->item->stage == STAGE_OPAQUE)
            mesh_visit_runs(ray.draw->mesh, planes, G_N_ELEMENTS(planes), test_run, &ray);
    }
    return ray.nearest < 1;
}
