/* A model as it is read from a file, for the nodes `model` and `mesh`. The host owns all of it. */
#pragma once

#include <sheen/plugin.h>

typedef enum map_kind {
    MAP_COLOR,
    MAP_METAL_AND_ROUGHNESS,
    MAP_NORMAL,
    MAP_EMISSION,
    MAP_OCCLUSION,
    MAP_COUNT
} map_kind;

/* A material's texture. It has either an image or a path, or else the material lacks it. */
typedef struct model_map {
    sheen_image image;
    const char *path;
    sheen_wrap wrap[2];
    sheen_filter filter;
    float uv_rows[2][3]; /* it is read at these times (u, v, 1) */
    float strength;
} model_map;

typedef enum alpha_mode { ALPHA_OPAQUE, ALPHA_MASK, ALPHA_BLEND } alpha_mode;

typedef struct model_material {
    sheen_vec4 color, emission;
    float metallic, roughness, cutoff;
    alpha_mode alpha;
    bool is_two_sided, is_unlit, is_gltf;
    unsigned uv_set; /* the one that vertices keep */
    model_map maps[MAP_COUNT];
} model_material;

typedef struct model_bounds {
    float low[3], high[3];
} model_bounds;

/* Triangles of one material, where the file places them. */
typedef struct model_part {
    const model_material *material;
    sheen_vertex *vertices;
    uint32_t *indices;
    size_t vertex_count, triangle_count;
    model_bounds bounds;
} model_part;

typedef struct model {
    model_part *parts;
    size_t part_count;
    model_bounds bounds;
} model;

/* A sheen_load_fn that gives a model. `data` is a bool: whether its textures are wanted. */
const void *model_read(sheen_loader *loader, const char *path, const void *data);

/* clang-format off */
#define MODEL_FIT_INPUT                                                                            \
    {"fit", "Centres what the file holds, and scales it evenly until its longest side is 1.",      \
     .type = SHEEN_BOOL}
/* clang-format on */

/* Loads the node's `file`. */
sheen_loaded model_load(sheen_builder *b, bool with_textures);

/* All the parts as one mesh, by the node's `fit`. */
sheen_value model_whole_mesh(sheen_builder *b, sheen_loaded file);

/* One part, by the node's `fit`. Unless `origin` is NULL, the mesh is centred, and `origin` says
 * where to move it. */
sheen_value model_part_mesh(sheen_builder *b, sheen_loaded file, size_t index, sheen_vec4 *origin);
