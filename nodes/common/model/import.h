/* The steps from assimp's scene to a model. Each fails the load when it returns false. */
#pragma once

#include "model_file.h"

#include <assimp/scene.h>
#include <cglm/struct.h>
#include <glib.h>
#include <string.h>

typedef struct importing {
    sheen_loader *loader;
    const char *path;
    const struct aiScene *scene;
    bool with_textures;
    bool has_srgb_colors;
    model_material *materials;
    sheen_image *embedded; /* for each of the scene's textures, once it is decoded */
} importing;

/* Whether the path has one of `extensions`, as in "ply|obj", in any case. */
bool is_named(const char *path, const char *extensions);

/* NULL on failure. Free it with aiReleaseImport(). */
const struct aiScene *parse_file(sheen_loader *loader, const char *path, bool needs_materials);

/* Whether the file is whole (whole_file.c). */
bool ply_check(sheen_loader *loader, const char *path);
bool stl_check(sheen_loader *loader, const char *path);

/* Whether a glTF or FBX file nests no deeper than assimp can follow (nesting.c). */
bool nesting_check(sheen_loader *loader, const char *path);

/* In a glTF file. A GLB file's JSON has a header before it, and a zero soon after it. */
static inline size_t json_start(const char *bytes, size_t size)
{
    return size > 20 && strncmp(bytes, "glTF", 4) == 0 ? 20 : 0;
}

bool import_material(importing *self, const struct aiMaterial *source, model_material *material);

/* A mesh of triangles, placed. The part has its material already. */
bool import_part(importing *self, const struct aiMesh *source, mat4s placement, model_part *part);

/* Triangles on their way to a part (surface.c). A normal or tangent of zero is one to be made. */
typedef struct surface {
    sheen_vertex *vertices; /* no two are equal */
    uint32_t *indices;
    size_t vertex_count, triangle_count;
    float crease; /* faces are smoothed together if the cosine between them is more */
} surface;

/* Puts triangles that lie together next to each other. */
void surface_sort(surface *self, model_bounds bounds);

/* Makes what is missing, and joins the corners that are then equal. */
bool surface_finish(const surface *self, sheen_loader *loader, model_part *part);

static inline vec3s vector_at(const float *numbers)
{
    return (vec3s){{numbers[0], numbers[1], numbers[2]}};
}

static const model_bounds NO_BOUNDS = {{INFINITY, INFINITY, INFINITY},
                                       {-INFINITY, -INFINITY, -INFINITY}};

static inline void bounds_include(model_bounds *bounds, const float *point)
{
    for (int axis = 0; axis < 3; axis++) {
        bounds->low[axis] = MIN(bounds->low[axis], point[axis]);
        bounds->high[axis] = MAX(bounds->high[axis], point[axis]);
    }
}

static inline vec3s unit_or_zero(vec3s vector)
{
    float length = glms_vec3_norm(vector);
    return isnormal(length) ? glms_vec3_divs(vector, length) : glms_vec3_zero();
}
