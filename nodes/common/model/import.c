/* Walks the tree of nodes that assimp has read, and makes a part of each mesh in it. */
#include "import.h"

#include <assimp/cimport.h>
#include <string.h>

enum { MOST_TRIANGLES = 50000000 };

typedef struct instance {
    const struct aiMesh *mesh;
    mat4s placement;
} instance;

static void list_instances(const struct aiScene *scene, const struct aiNode *node, mat4s parent,
                           GArray *instances)
{
    mat4s rows;
    memcpy(&rows, &node->mTransformation, sizeof rows);
    mat4s placement = glms_mat4_mul(parent, glms_mat4_transpose(rows));
    for (unsigned i = 0; i < node->mNumMeshes; i++) {
        instance found = {scene->mMeshes[node->mMeshes[i]], placement};
        if (found.mesh->mPrimitiveTypes & aiPrimitiveType_TRIANGLE)
            g_array_append_val(instances, found);
    }
    for (unsigned i = 0; i < node->mNumChildren; i++)
        list_instances(scene, node->mChildren[i], placement, instances);
}

static bool check_count(sheen_loader *loader, const GArray *instances)
{
    size_t triangles = 0;
    for (guint i = 0; i < instances->len; i++)
        triangles += g_array_index(instances, instance, i).mesh->mNumFaces;
    if (triangles > MOST_TRIANGLES)
        return loader->fail(loader, "it is over the limit of 50 million triangles");
    return triangles || loader->fail(loader, "it has no triangles");
}

static bool import_materials(importing *self)
{
    sheen_loader *loader = self->loader;
    self->materials = loader->allocate(loader, self->scene->mNumMaterials, sizeof(model_material));
    self->embedded = loader->allocate(loader, self->scene->mNumTextures, sizeof(sheen_image));
    bool sound = self->materials && self->embedded;
    for (unsigned i = 0; i < self->scene->mNumMaterials && sound; i++)
        sound = import_material(self, self->scene->mMaterials[i], &self->materials[i]);
    return sound;
}

static const model *import_model(importing *self)
{
    g_autoptr(GArray) instances = g_array_new(FALSE, FALSE, sizeof(instance));
    list_instances(self->scene, self->scene->mRootNode, glms_mat4_identity(), instances);
    model *result = self->loader->allocate(self->loader, 1, sizeof *result);
    model_part *parts = self->loader->allocate(self->loader, instances->len, sizeof *parts);
    if (!result || !parts || !check_count(self->loader, instances) || !import_materials(self))
        return NULL;
    *result = (model){parts, instances->len, NO_BOUNDS};
    for (guint i = 0; i < instances->len; i++) {
        /* A GArray is not aligned as matrices need. */
        instance placed;
        memcpy(&placed, instances->data + i * sizeof placed, sizeof placed);
        parts[i].material = &self->materials[placed.mesh->mMaterialIndex];
        if (!import_part(self, placed.mesh, placed.placement, &parts[i]))
            return NULL;
        bounds_include(&result->bounds, parts[i].bounds.low);
        bounds_include(&result->bounds, parts[i].bounds.high);
    }
    return result;
}

const void *model_read(sheen_loader *loader, const char *path, const void *data)
{
    if (!is_named(path, "gltf|glb|obj|ply|stl|fbx")) {
        loader->fail(loader, "it is not a glTF, GLB, OBJ, PLY, STL or FBX file");
        return NULL;
    }
    bool with_textures = *(const bool *)data;
    if ((is_named(path, "ply") && !ply_check(loader, path)) ||
        (is_named(path, "stl") && !stl_check(loader, path)) ||
        (is_named(path, "gltf|glb|fbx") && !nesting_check(loader, path)))
        return NULL;
    importing self = {loader, path, parse_file(loader, path, with_textures), with_textures,
                      .has_srgb_colors = !is_named(path, "gltf|glb")};
    const model *result = self.scene ? import_model(&self) : NULL;
    aiReleaseImport(self.scene);
    return result;
}
