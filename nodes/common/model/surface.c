/* Orders triangles, and makes their normals and tangents, in time that grows with their number. */
#include "import.h"

#include <string.h>
#include <xxhash.h>

/* Past this many faces around a point, the rest do not count towards a normal. */
enum { MOST_NEIGHBOURS = 256 };

static const sheen_vertex *corner_vertex(const surface *self, size_t corner)
{
    return &self->vertices[self->indices[corner]];
}

/* Ten bits, with two zeros after each. */
static uint32_t spread_bits(uint32_t bits)
{
    bits = (bits | bits << 16) & 0x030000ffU;
    bits = (bits | bits << 8) & 0x0300f00fU;
    bits = (bits | bits << 4) & 0x030c30c3U;
    return (bits | bits << 2) & 0x09249249U;
}

static int compare_keys(const void *a, const void *b)
{
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

/* Along a Morton curve. */
void surface_sort(surface *self, model_bounds bounds)
{
    float extent = glms_vec3_max(glms_vec3_sub(vector_at(bounds.high), vector_at(bounds.low)));
    g_autofree uint64_t *keys = g_new(uint64_t, self->triangle_count);
    for (size_t i = 0; i < self->triangle_count; i++) {
        keys[i] = i;
        for (int axis = 0; axis < 3; axis++) {
            float along = (corner_vertex(self, 3 * i)->position[axis] - bounds.low[axis]) / extent;
            keys[i] |= (uint64_t)spread_bits(along > 0 ? (uint32_t)(1023 * along) : 0)
                       << (32 + axis);
        }
    }
    qsort(keys, self->triangle_count, sizeof *keys, compare_keys);
    size_t triangle_size = 3 * sizeof(uint32_t);
    g_autofree char *unsorted = g_memdup2(self->indices, self->triangle_count * triangle_size);
    for (size_t i = 0; i < self->triangle_count; i++)
        memcpy(&self->indices[3 * i], unsorted + (uint32_t)keys[i] * triangle_size, triangle_size);
}

/* Finds vertices by their first `key_size` bytes. */
typedef struct vertex_set {
    uint32_t *slots; /* an index + 1, or 0 */
    size_t mask, key_size;
} vertex_set;

static vertex_set vertex_set_new(size_t most, size_t key_size)
{
    size_t size = (size_t)1 << g_bit_storage(most + most / 4);
    return (vertex_set){g_new0(uint32_t, size), size - 1, key_size};
}

/* The first of `list` that was added and equals the one at `index`, which may be that one. */
static uint32_t vertex_set_add(vertex_set set, const sheen_vertex *list, uint32_t index)
{
    size_t at = XXH3_64bits(&list[index], set.key_size) & set.mask;
    while (set.slots[at] && memcmp(&list[set.slots[at] - 1], &list[index], set.key_size) != 0)
        at = (at + 1) & set.mask;
    if (!set.slots[at])
        set.slots[at] = index + 1;
    return set.slots[at] - 1;
}

/* The corners that lie at each point, as linked lists of an index + 1. */
typedef struct neighbours {
    uint32_t *point_of_vertex, *first_at_point, *next_of_corner;
    vec3s *face_normals;
    float *corner_angles;
} neighbours;

static void measure_face(const surface *self, size_t face, neighbours *around)
{
    vec3s edges[3];
    for (size_t i = 0; i < 3; i++)
        edges[i] = unit_or_zero(
            glms_vec3_sub(vector_at(corner_vertex(self, 3 * face + (i + 1) % 3)->position),
                          vector_at(corner_vertex(self, 3 * face + i)->position)));
    around->face_normals[face] = unit_or_zero(glms_vec3_cross(edges[0], edges[1]));
    for (size_t i = 0; i < 3; i++)
        around->corner_angles[3 * face + i] =
            acosf(glm_clamp(-glms_vec3_dot(edges[i], edges[(i + 2) % 3]), -1, 1));
}

static neighbours find_neighbours(const surface *self)
{
    size_t corners = 3 * self->triangle_count;
    neighbours around = {g_new(uint32_t, self->vertex_count), g_new0(uint32_t, self->vertex_count),
                         g_new(uint32_t, corners), g_new(vec3s, self->triangle_count),
                         g_new(float, corners)};
    vertex_set points = vertex_set_new(self->vertex_count, sizeof self->vertices->position);
    for (uint32_t i = 0; i < self->vertex_count; i++)
        around.point_of_vertex[i] = vertex_set_add(points, self->vertices, i);
    g_free(points.slots);
    for (uint32_t corner = 0; corner < corners; corner++) {
        uint32_t *first = &around.first_at_point[around.point_of_vertex[self->indices[corner]]];
        around.next_of_corner[corner] = *first;
        *first = corner + 1;
    }
    for (size_t face = 0; face < self->triangle_count; face++)
        measure_face(self, face, &around);
    return around;
}

static void neighbours_clear(neighbours *self)
{
    g_free(self->point_of_vertex);
    g_free(self->first_at_point);
    g_free(self->next_of_corner);
    g_free(self->face_normals);
    g_free(self->corner_angles);
}

/* Weighted by angle, so it does not matter how polygons were cut into triangles. */
static vec3s make_normal(const surface *self, const neighbours *around, size_t corner)
{
    vec3s own = around->face_normals[corner / 3];
    vec3s sum = glms_vec3_zero();
    uint32_t link = around->first_at_point[around->point_of_vertex[self->indices[corner]]];
    for (int i = 0; link && i < MOST_NEIGHBOURS; i++, link = around->next_of_corner[link - 1]) {
        vec3s other = around->face_normals[(link - 1) / 3];
        if (glms_vec3_dot(own, other) > self->crease)
            sum = glms_vec3_muladds(other, around->corner_angles[link - 1], sum);
    }
    return glms_vec3_norm2(sum) > 0 ? unit_or_zero(sum) : own;
}

/* The way in which u grows across a face, and in w the side on which v does. */
static vec4s face_tangent(const surface *self, size_t face)
{
    const sheen_vertex *apex = corner_vertex(self, 3 * face);
    vec3s edges[2];
    vec2s steps[2];
    for (size_t i = 0; i < 2; i++) {
        const sheen_vertex *end = corner_vertex(self, 3 * face + 1 + i);
        edges[i] = glms_vec3_sub(vector_at(end->position), vector_at(apex->position));
        steps[i] = (vec2s){{end->uv[0] - apex->uv[0], end->uv[1] - apex->uv[1]}};
    }
    float side = glms_vec2_cross(steps[0], steps[1]) < 0 ? -1 : 1;
    vec3s along_u = glms_vec3_sub(glms_vec3_scale(edges[0], side * steps[1].y),
                                  glms_vec3_scale(edges[1], side * steps[0].y));
    return glms_vec4(unit_or_zero(along_u), side);
}

/* The corner as it is compared. A tangent to be made is only its side, which keeps the two halves
 * of a mirrored layout from sharing vertices. */
static sheen_vertex corner_key(const surface *self, neighbours *around, size_t corner, float side)
{
    sheen_vertex vertex = *corner_vertex(self, corner);
    if (glms_vec3_norm2(vector_at(vertex.normal)) == 0) {
        if (!around->face_normals)
            *around = find_neighbours(self);
        memcpy(vertex.normal, make_normal(self, around, corner).raw, sizeof vertex.normal);
    }
    if (vertex.tangent[3] == 0)
        memcpy(vertex.tangent, (const float[]){0, 0, 0, side}, sizeof vertex.tangent);
    return vertex;
}

static void settle_tangent(sheen_vertex *vertex, vec3s of_faces)
{
    vec3s normal = vector_at(vertex->normal);
    vec3s given = vector_at(vertex->tangent);
    vec3s tangent = glms_vec3_norm2(given) > 0 ? given : of_faces;
    tangent = glms_vec3_muladds(normal, -glms_vec3_dot(normal, tangent), tangent);
    /* With no uv, any direction along the surface will do. */
    if (!(glms_vec3_norm2(tangent) > 1e-12F))
        tangent = glms_vec3_cross(fabsf(normal.y) < 0.9F ? GLMS_YUP : GLMS_ZUP, normal);
    memcpy(vertex->tangent, unit_or_zero(tangent).raw, sizeof(vec3s));
}

static size_t join_corners(const surface *self, sheen_vertex *joined, vec3s *tangents,
                           uint32_t *indices)
{
    neighbours around = {0};
    vertex_set known = vertex_set_new(3 * self->triangle_count, sizeof *joined);
    uint32_t count = 0;
    for (size_t face = 0; face < self->triangle_count; face++) {
        vec4s tangent = face_tangent(self, face);
        for (size_t corner = 3 * face; corner < 3 * face + 3; corner++) {
            joined[count] = corner_key(self, &around, corner, tangent.w);
            uint32_t index = indices[corner] = vertex_set_add(known, joined, count);
            tangents[index] = glms_vec3_add(tangents[index], glms_vec3(tangent));
            count += index == count;
        }
    }
    g_free(known.slots);
    neighbours_clear(&around);
    return count;
}

bool surface_finish(const surface *self, sheen_loader *loader, model_part *part)
{
    size_t corners = 3 * self->triangle_count;
    g_autofree sheen_vertex *joined = g_try_new(sheen_vertex, corners + 1);
    g_autofree vec3s *tangents = g_try_new0(vec3s, corners + 1);
    part->indices = loader->allocate(loader, corners, sizeof *part->indices);
    if (!joined || !tangents || !part->indices)
        return loader->fail(loader, "there is not enough memory for it");
    part->triangle_count = self->triangle_count;
    part->vertex_count = join_corners(self, joined, tangents, part->indices);
    part->vertices = loader->allocate(loader, part->vertex_count, sizeof *joined);
    for (size_t i = 0; part->vertices && i < part->vertex_count; i++) {
        part->vertices[i] = joined[i];
        settle_tangent(&part->vertices[i], tangents[i]);
    }
    return part->vertices != NULL;
}
