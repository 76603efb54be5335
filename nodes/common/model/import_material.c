/* Takes a material of any format to glTF's terms. */
#include "import.h"

#include "common/loading.h"

#include <assimp/GltfMaterial.h>
#include <assimp/material.h>
#include <string.h>

static float number_or(const struct aiMaterial *source, const char *key, unsigned type,
                       unsigned index, float fallback)
{
    float value = fallback;
    aiGetMaterialFloatArray(source, key, type, index, &value, NULL);
    return value;
}

static bool is_set(const struct aiMaterial *source, const char *key, unsigned type, unsigned index)
{
    int value = 0;
    aiGetMaterialIntegerArray(source, key, type, index, &value, NULL);
    return value != 0;
}

static sheen_vec4 color_or(const struct aiMaterial *source, const char *key, unsigned type,
                           unsigned index, float grey)
{
    struct aiColor4D color;
    if (aiGetMaterialColor(source, key, type, index, &color) != aiReturn_SUCCESS)
        return (sheen_vec4){grey, grey, grey, 1};
    return (sheen_vec4){color.r, color.g, color.b, color.a};
}

/* FBX names an embedded texture after the file that it once was; glTF numbers it, as in *0. */
static unsigned find_embedded(const struct aiScene *scene, const char *name)
{
    unsigned index = 0;
    if (name[0] == '*')
        return (unsigned)g_ascii_strtoull(name + 1, NULL, 10);
    while (index < scene->mNumTextures &&
           !g_str_equal(scene->mTextures[index]->mFilename.data, name))
        index++;
    return index;
}

/* Exporters write the paths of their own machine, so a texture may also lie beside the model. */
static char *find_texture(const importing *self, const char *name, bool is_gltf)
{
    g_autofree char *unescaped = is_gltf ? g_uri_unescape_string(name, NULL) : NULL;
    g_autofree char *written = g_strdelimit(g_strdup(unescaped ? unescaped : name), "\\", '/');
    g_autofree char *folder = g_path_get_dirname(self->path);
    g_autofree char *base = g_path_get_basename(written);
    g_autofree char *beside = g_build_filename(folder, base, NULL);
    g_autofree char *named =
        g_path_is_absolute(written) ? g_strdup(written) : g_build_filename(folder, written, NULL);
    return g_strdup(is_gltf || g_file_test(named, G_FILE_TEST_EXISTS) ? named : beside);
}

static bool locate(importing *self, const char *name, bool is_gltf, model_map *map)
{
    sheen_loader *loader = self->loader;
    unsigned index = find_embedded(self->scene, name);
    if (index < self->scene->mNumTextures) {
        const struct aiTexture *file = self->scene->mTextures[index];
        if (!self->embedded[index])
            self->embedded[index] = loader->decode(loader, file->pcData, file->mWidth);
        map->image = self->embedded[index];
        return map->image != NULL;
    }
    g_autofree char *path = find_texture(self, name, is_gltf);
    /* These formats often travel without their textures. A `read` has the host watch for it. */
    size_t size = 0;
    if (!is_gltf && !g_file_test(path, G_FILE_TEST_EXISTS) && !loader->read(loader, path, &size)) {
        loader->warn(loader, "its texture \"%s\" is missing; put it beside the model", name);
        return true;
    }
    map->path = loader_keep_text(loader, path);
    return map->path != NULL;
}

/* assimp moves glTF's pivot into the offset; this takes it out again, with v running up. */
static void read_uv_transform(const struct aiMaterial *source, enum aiTextureType type,
                              model_map *map)
{
    float given[] = {0, 0, 1, 1, 0}; /* an aiUVTransform */
    unsigned count = G_N_ELEMENTS(given);
    aiGetMaterialFloatArray(source, AI_MATKEY_UVTRANSFORM(type, 0), given, &count);
    float c = cosf(given[4]);
    float s = -sinf(given[4]);
    float x = given[2];
    float y = given[3];
    const float rows[2][3] = {{c * x, -s * y, given[0] + s * y - x * (s - c + 1) / 2},
                              {s * x, c * y, given[1] + y * (1 - c) - y * (s + c - 1) / 2}};
    memcpy(map->uv_rows, rows, sizeof rows);
}

static sheen_wrap wrap_of(enum aiTextureMapMode mode)
{
    return mode == aiTextureMapMode_Wrap     ? SHEEN_REPEAT
           : mode == aiTextureMapMode_Mirror ? SHEEN_MIRROR
                                             : SHEEN_CLAMP;
}

static bool has_map(const model_material *material, map_kind kind)
{
    return material->maps[kind].image || material->maps[kind].path;
}

static bool import_map(importing *self, const struct aiMaterial *source, map_kind kind,
                       model_material *material)
{
    enum { GLTF_NEAREST = 9728 };
    static const enum aiTextureType types[] = {[MAP_COLOR] = aiTextureType_DIFFUSE,
                                               [MAP_METAL_AND_ROUGHNESS] = aiTextureType_UNKNOWN,
                                               [MAP_NORMAL] = aiTextureType_NORMALS,
                                               [MAP_EMISSION] = aiTextureType_EMISSIVE,
                                               [MAP_OCCLUSION] = aiTextureType_LIGHTMAP};
    enum aiTextureType type = types[kind];
    struct aiString name;
    unsigned uv_set = 0;
    enum aiTextureMapMode modes[3] = {aiTextureMapMode_Wrap, aiTextureMapMode_Wrap};
    if (aiGetMaterialTexture(source, type, 0, &name, NULL, &uv_set, NULL, NULL, modes, NULL) ||
        !name.length || uv_set >= AI_MAX_NUMBER_OF_TEXTURECOORDS)
        return true;
    /* Vertices have one uv, so the first map decides which set that is. */
    for (map_kind earlier = 0; earlier < kind; earlier++)
        if (has_map(material, earlier) && uv_set != material->uv_set)
            return true;
    material->uv_set = uv_set;

    int filter = 0;
    aiGetMaterialIntegerArray(source, AI_MATKEY_GLTF_MAPPINGFILTER_MAG(type, 0), &filter, NULL);
    model_map *map = &material->maps[kind];
    *map = (model_map){
        .wrap = {wrap_of(modes[0]), wrap_of(modes[1])},
        .filter = filter == GLTF_NEAREST ? SHEEN_NEAREST : SHEEN_MIPMAPPED,
        .strength = number_or(source, AI_MATKEY_GLTF_TEXTURE_SCALE(type, 0), 1) *
                    number_or(source, AI_MATKEY_GLTF_TEXTURE_STRENGTH(type, 0), 1),
    };
    read_uv_transform(source, type, map);
    return locate(self, name.data, material->is_gltf, map);
}

static void read_gltf(const struct aiMaterial *source, const char *mode, model_material *material)
{
    material->metallic = number_or(source, AI_MATKEY_METALLIC_FACTOR, 1);
    material->roughness = number_or(source, AI_MATKEY_ROUGHNESS_FACTOR, 1);
    material->cutoff = number_or(source, AI_MATKEY_GLTF_ALPHACUTOFF, 0.5F);
    material->alpha = g_str_equal(mode, "BLEND")  ? ALPHA_BLEND
                      : g_str_equal(mode, "MASK") ? ALPHA_MASK
                                                  : ALPHA_OPAQUE;
    material->is_two_sided = is_set(source, AI_MATKEY_TWOSIDED);
    material->is_unlit = is_set(source, "$mat.gltf.unlit", 0, 0);
}

static void read_phong(const struct aiMaterial *source, model_material *material)
{
    float shininess = fmaxf(number_or(source, AI_MATKEY_SHININESS, 0), 0);
    float opacity = number_or(source, AI_MATKEY_OPACITY, 1);
    material->metallic = number_or(source, AI_MATKEY_METALLIC_FACTOR, 0);
    material->roughness = powf(2 / (shininess + 2), 0.25F);
    /* These formats do not say which side is the front, and modelling programs show both. */
    material->is_two_sided = true;
    /* There, too, a texture takes the colour's place, and its clear texels are holes. */
    if (has_map(material, MAP_COLOR))
        material->color = (sheen_vec4){1, 1, 1, 1};
    if (has_map(material, MAP_EMISSION))
        material->emission = (sheen_vec4){1, 1, 1, 1};
    /* Exporters disagree on which way Tr runs, and none means a material to be invisible. */
    material->color.w = opacity > 0 && opacity < 1 ? opacity : 1;
    material->alpha = material->color.w < 1 ? ALPHA_BLEND : ALPHA_MASK;
    material->cutoff = 0.5F;
}

bool import_material(importing *self, const struct aiMaterial *source, model_material *material)
{
    struct aiString mode;
    material->is_gltf =
        aiGetMaterialString(source, AI_MATKEY_GLTF_ALPHAMODE, &mode) == aiReturn_SUCCESS;
    material->color = color_or(source, AI_MATKEY_COLOR_DIFFUSE, 1);
    material->emission = color_or(source, AI_MATKEY_COLOR_EMISSIVE, 0);
    for (map_kind kind = 0; kind < MAP_COUNT && self->with_textures; kind++) {
        bool is_gltfs_own = kind == MAP_METAL_AND_ROUGHNESS || kind == MAP_OCCLUSION;
        if ((material->is_gltf || !is_gltfs_own) && !import_map(self, source, kind, material))
            return false;
    }
    if (material->is_gltf)
        read_gltf(source, mode.data, material);
    else
        read_phong(source, material);
    return true;
}
