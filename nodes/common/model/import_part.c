/* Takes a mesh of assimp's to where its node places it. */
#include "import.h"

#include "common/srgb.h"
#include "vertex_set.h"

/* Where a file has no normals, faces that meet at up to 50 degrees are smoothed together. */
static const float SMOOTH_CREASE = 0.6428F;
/* glTF asks for flat faces. */
static const float FLAT_CREASE = 1;

typedef struct placing {
    mat4s points;
    mat3s tangents, normals;
    bool is_mirrored;
} placing;

static placing placing_of(mat4s placement)
{
    mat3s turn = glms_mat4_pick3(placement);
    placing self = {placement, turn, .is_mirrored = glms_mat3_det(turn) < 0};
    /* Cofactors, which unlike an inverse survive a zero scale. */
    for (int i = 0; i < 3; i++)
        self.normals.col[i] =
            glms_vec3_scale(glms_vec3_cross(turn.col[(i + 1) % 3], turn.col[(i + 2) % 3]),
                            self.is_mirrored ? -1 : 1);
    return self;
}

/* Zero if the file has none, or one of no use. */
static vec3s direction_at(const struct aiVector3D *list, unsigned index, mat3s turn)
{
    vec3s turned =
        list ? glms_mat3_mulv(turn, (vec3s){{list[index].x, list[index].y, list[index].z}})
             : glms_vec3_zero();
    return unit_or_zero(turned);
}

static float decoded(float level, bool is_srgb)
{
    return is_srgb ? srgb_decoded(level) : level;
}

static sheen_vertex vertex_at(const importing *self, const struct aiMesh *mesh, unsigned index,
                              const placing *place)
{
    struct aiVector3D at = mesh->mVertices[index];
    vec3s position = glms_mat4_mulv3(place->points, (vec3s){{at.x, at.y, at.z}}, 1);
    vec3s normal = direction_at(mesh->mNormals, index, place->normals);
    vec3s tangent = direction_at(mesh->mTangents, index, place->tangents);
    vec3s bitangent = direction_at(mesh->mBitangents, index, place->tangents);
    float side = glms_vec3_dot(glms_vec3_cross(normal, tangent), bitangent);
    const struct aiVector3D *uvs =
        mesh->mTextureCoords[self->materials[mesh->mMaterialIndex].uv_set];
    struct aiColor4D color =
        mesh->mColors[0] ? mesh->mColors[0][index] : (struct aiColor4D){1, 1, 1, 1};
    bool is_srgb = mesh->mColors[0] && self->has_srgb_colors;
    return (sheen_vertex){
        {position.x, position.y, position.z},
        {normal.x, normal.y, normal.z},
        {tangent.x, tangent.y, tangent.z, (float)((side > 0) - (side < 0))},
        {uvs ? uvs[index].x : 0, uvs ? uvs[index].y : 0},
        {decoded(color.r, is_srgb), decoded(color.g, is_srgb), decoded(color.b, is_srgb), color.a},
    };
}

/* Points and lines are left out. */
static size_t copy_triangles(const struct aiMesh *mesh, bool is_mirrored, uint32_t *indices)
{
    size_t count = 0;
    for (const struct aiFace *face = mesh->mFaces; face < mesh->mFaces + mesh->mNumFaces; face++) {
        if (face->mNumIndices != 3)
            continue;
        for (size_t corner = 0; corner < 3; corner++)
            indices[3 * count + corner] = face->mIndices[is_mirrored ? 2 - corner : corner];
        count++;
    }
    return count;
}

/* Most formats give each corner a vertex of its own. Here equal ones become one. */
static size_t copy_vertices(const importing *self, const struct aiMesh *mesh, const placing *place,
                            const surface *triangles)
{
    g_auto(vertex_set) known = vertex_set_new(mesh->mNumVertices, sizeof(sheen_vertex));
    g_autofree uint32_t *kept_as = g_new(uint32_t, mesh->mNumVertices);
    uint32_t count = 0;
    for (unsigned i = 0; i < mesh->mNumVertices; i++) {
        triangles->vertices[count] = vertex_at(self, mesh, i, place);
        kept_as[i] = vertex_set_add(known, triangles->vertices, count);
        count += kept_as[i] == count;
    }
    for (size_t i = 0; i < 3 * triangles->triangle_count; i++)
        triangles->indices[i] = kept_as[triangles->indices[i]];
    return count;
}

bool import_part(importing *self, const struct aiMesh *source, mat4s placement, model_part *part)
{
    placing place = placing_of(placement);
    g_autofree sheen_vertex *vertices = g_new(sheen_vertex, source->mNumVertices);
    g_autofree uint32_t *indices = g_new(uint32_t, 3 * (size_t)source->mNumFaces);
    surface triangles = {vertices, indices, 0, copy_triangles(source, place.is_mirrored, indices),
                         part->material->is_gltf ? FLAT_CREASE : SMOOTH_CREASE};
    triangles.vertex_count = copy_vertices(self, source, &place, &triangles);
    part->bounds = NO_BOUNDS;
    for (size_t i = 0; i < 3 * triangles.triangle_count; i++) {
        const float *position = vertices[indices[i]].position;
        if (!isfinite(position[0] + position[1] + position[2]))
            return self->loader->fail(self->loader, "a vertex's position is not a finite number");
        bounds_include(&part->bounds, position);
    }
    /* What is blended is drawn in the order that its author gave it. */
    if (part->material->alpha != ALPHA_BLEND)
        surface_sort(&triangles, part->bounds);
    return surface_finish(&triangles, self->loader, part);
}
