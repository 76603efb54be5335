/* Orders triangles, and makes their normals and tangents, in time that grows with their number. */
#include "import.h"

#include "vertex_set.h"

#include <string.h>

/* Past this many faces around a point, the rest do not count towards a normal, and need not share
 * vertices. */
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

/* The corners that lie at each point, as linked lists of an index + 1. */
typedef struct neighbours {
    uint32_t *point_of_vertex, *first_at_point, *next_of_corner;
    vec3s *face_normals;
    float *corner_angles;
} neighbours;

/* `edges` get the directions from each corner to the next. */
static vec3s face_normal(const surface *self, size_t face, vec3s edges[3])
{
    for (size_t i = 0; i < 3; i++)
        edges[i] = unit_or_zero(
            glms_vec3_sub(vector_at(corner_vertex(self, 3 * face + (i + 1) % 3)->position),
                          vector_at(corner_vertex(self, 3 * face + i)->position)));
    return unit_or_zero(glms_vec3_cross(edges[0], edges[1]));
}

static void measure_face(const surface *self, size_t face, neighbours *around)
{
    vec3s edges[3];
    around->face_normals[face] = face_normal(self, face, edges);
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
    g_auto(vertex_set) points = vertex_set_new(self->vertex_count, sizeof self->vertices->position);
    for (uint32_t i = 0; i < self->vertex_count; i++)
        around.point_of_vertex[i] = vertex_set_add(points, self->vertices, i);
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
static vec3s smooth_normal(const surface *self, const neighbours *around, size_t corner)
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

/* What a vertex of the part has besides the one of the surface that it comes from. */
typedef struct variant {
    vec3s normal;
    float side; /* of a tangent to be made: the halves of a mirrored layout share no vertices */
    vec3s face_tangents; /* their sum */
    uint32_t vertex;
    uint32_t earlier; /* the index + 1 of that vertex's previous variant, or 0 */
} variant;

typedef struct joiner {
    const surface *source;
    neighbours around; /* found when a normal is first smoothed */
    variant *variants;
    uint32_t count;
    uint32_t *latest; /* for each vertex, as a variant's `earlier` */
} joiner;

static vec3s corner_normal(joiner *self, size_t corner)
{
    vec3s given = vector_at(corner_vertex(self->source, corner)->normal);
    if (glms_vec3_norm2(given) != 0)
        return given;
    if (self->source->crease >= 1)
        return face_normal(self->source, corner / 3, (vec3s[3]){0});
    if (!self->around.face_normals)
        self->around = find_neighbours(self->source);
    return smooth_normal(self->source, &self->around, corner);
}

static uint32_t join_corner(joiner *self, size_t corner, float face_side)
{
    uint32_t vertex = self->source->indices[corner];
    variant own = {.normal = corner_normal(self, corner),
                   .side = self->source->vertices[vertex].tangent[3] == 0 ? face_side : 0,
                   .vertex = vertex,
                   .earlier = self->latest[vertex]};
    uint32_t link = own.earlier;
    for (int i = 0; link && i < MOST_NEIGHBOURS; i++, link = self->variants[link - 1].earlier) {
        const variant *other = &self->variants[link - 1];
        if (other->side == own.side && glms_vec3_eqv(other->normal, own.normal))
            return link - 1;
    }
    self->variants[self->count] = own;
    self->latest[vertex] = self->count + 1;
    return self->count++;
}

static size_t join_corners(const surface *source, variant *variants, uint32_t *indices)
{
    g_autofree uint32_t *latest = g_new0(uint32_t, source->vertex_count);
    joiner self = {.source = source, .variants = variants, .latest = latest};
    for (size_t face = 0; face < source->triangle_count; face++) {
        vec4s tangent = face_tangent(source, face);
        for (size_t corner = 3 * face; corner < 3 * face + 3; corner++) {
            indices[corner] = join_corner(&self, corner, tangent.w);
            vec3s *sum = &variants[indices[corner]].face_tangents;
            *sum = glms_vec3_add(*sum, glms_vec3(tangent));
        }
    }
    neighbours_clear(&self.around);
    return self.count;
}

static sheen_vertex vertex_of(const surface *self, const variant *joined)
{
    sheen_vertex vertex = self->vertices[joined->vertex];
    vec3s normal = joined->normal;
    vec3s given = vector_at(vertex.tangent);
    vec3s tangent = joined->side == 0 && glms_vec3_norm2(given) > 0 ? given : joined->face_tangents;
    tangent = glms_vec3_muladds(normal, -glms_vec3_dot(normal, tangent), tangent);
    /* With no uv, any direction along the surface will do. */
    if (!(glms_vec3_norm2(tangent) > 1e-12F))
        tangent = glms_vec3_cross(fabsf(normal.y) < 0.9F ? GLMS_YUP : GLMS_ZUP, normal);
    memcpy(vertex.normal, normal.raw, sizeof normal);
    memcpy(vertex.tangent, unit_or_zero(tangent).raw, sizeof tangent);
    vertex.tangent[3] += joined->side;
    return vertex;
}

bool surface_finish(const surface *self, sheen_loader *loader, model_part *part)
{
    size_t corners = 3 * self->triangle_count;
    g_autofree variant *variants = g_try_new0(variant, corners + 1);
    part->indices = loader->allocate(loader, corners, sizeof *part->indices);
    if (!variants || !part->indices)
        return loader->fail(loader, "there is not enough memory for it");
    part->triangle_count = self->triangle_count;
    part->vertex_count = join_corners(self, variants, part->indices);
    part->vertices = loader->allocate(loader, part->vertex_count, sizeof *part->vertices);
    for (size_t i = 0; part->vertices && i < part->vertex_count; i++)
        part->vertices[i] = vertex_of(self, &variants[i]);
    return part->vertices != NULL;
}
