#include "inspector/file_kinds.h"

#include <glib.h>
#include <stdbool.h>

#define SUFFIXES(...) ((const char *const[]){__VA_ARGS__, NULL})
#define IMAGES "png", "jpg", "jpeg", "hdr", "exr"
#define MODELS "gltf", "glb", "obj", "ply", "stl", "fbx"

/* A file goes to the first that takes it. */
static const file_kind kinds[] = {
    {"image", "Images", SUFFIXES(IMAGES)},
    {"cubemap", "Images", SUFFIXES(IMAGES)},
    {"normal_map", "Images", SUFFIXES(IMAGES)},
    {"model", "Models", SUFFIXES(MODELS)},
    {"mesh", "Models", SUFFIXES(MODELS)},
    {"glsl", "Shaders", SUFFIXES("glsl", "frag")},
    {"lut", "Look-up tables", SUFFIXES("cube")},
    {"video", "Videos and numbered images",
     SUFFIXES("mp4", "m4v", "mov", "mkv", "webm", "avi", "gif", IMAGES)},
};

file_kind file_kind_of_node(const char *type)
{
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (g_strcmp0(kinds[i].node_type, type) == 0)
            return kinds[i];
    return (file_kind){0};
}

static bool name_matches(const char *path, const char *pattern)
{
    g_autofree char *name = g_path_get_basename(path);
    return g_regex_match_simple(pattern, name, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

/* An image's pixels could be any of them. */
static const char *node_type_for_image(const char *path)
{
    if (name_matches(path, "normal|bump|[_-](n|nrm|nor)[_.-]"))
        return "normal_map";
    if (name_matches(path, "\\.(hdr|exr)$|sky|pano|cube|equirect|cross|\\benv"))
        return "cubemap";
    return "image";
}

bool type_claims_file(const sheen_node_type *type, const char *path)
{
    const char *suffix = type->desc.file_suffix;
    return suffix && strlen(path) > strlen(suffix) &&
           g_ascii_strcasecmp(path + strlen(path) - strlen(suffix), suffix) == 0;
}

const char *node_type_for_file(const sheen_registry *registry, const char *path)
{
    const char *dot = strrchr(path, '.');
    g_autofree char *suffix = g_ascii_strdown(dot ? dot + 1 : "", -1);
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (g_strv_contains(kinds[i].suffixes, suffix))
            return i == 0 ? node_type_for_image(path) : kinds[i].node_type;
    for (size_t i = 0; i < sheen_registry_count(registry); i++)
        if (type_claims_file(sheen_registry_get(registry, i), path))
            return sheen_registry_get(registry, i)->desc.type;
    return NULL;
}

char *file_title(const sheen_node_type *type, const char *path)
{
    g_autofree char *stem = g_strndup(path, strlen(path) - strlen(type->desc.file_suffix));
    return g_filename_display_basename(stem);
}
