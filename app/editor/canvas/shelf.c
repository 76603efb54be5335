#include "canvas/shelf.h"

#include "inspector/file_kinds.h"
#include "window/preferences.h"

#define PREFERENCE "shader-folder"

/* The folders are read whenever the search opens, and one might be a whole home. */
enum { MOST_DEPTH = 3, MOST_NAMES = 20000 };

typedef struct listing {
    const sheen_node_type *type;
    GHashTable *paths;
    guint name_count;
} listing;

static void list_folder(listing *self, const char *folder, int depth)
{
    g_autoptr(GDir) names = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL;
         names && (name = g_dir_read_name(names)) && self->name_count++ < MOST_NAMES;) {
        g_autofree char *path = name[0] == '.' ? NULL : g_build_filename(folder, name, NULL);
        if (path && type_claims_file(self->type, name))
            g_hash_table_add(self->paths, g_steal_pointer(&path));
        else if (path && depth < MOST_DEPTH)
            list_folder(self, path, depth + 1);
    }
}

static void list_folders(listing *self, char **folders)
{
    for (; *folders; folders++) {
        g_autofree char *folder = **folders ? g_canonicalize_filename(*folders, NULL) : NULL;
        if (folder)
            list_folder(self, folder, 0);
    }
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(a, b);
}

GPtrArray *shelf_list(const sheen_node_type *type)
{
    GPtrArray *sorted = g_ptr_array_new_with_free_func(g_free);
    if (!type->desc.library)
        return sorted;
    g_autoptr(GHashTable) paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *usual =
        g_build_filename(g_get_user_data_dir(), "sheen", type->desc.library, NULL);
    g_autofree char *capitals = g_ascii_strup(type->desc.library, -1);
    g_autofree char *variable = g_strconcat("SHEEN_", capitals, "_PATH", NULL);
    g_auto(GStrv) named = g_strsplit(g_getenv(variable) ? g_getenv(variable) : "", ":", -1);
    g_auto(GStrv) chosen = preferences_get_paths(PREFERENCE);
    listing found = {type, paths, 0};
    list_folder(&found, usual, 0);
    list_folders(&found, named);
    list_folders(&found, chosen);
    g_autoptr(GList) in_order = g_list_sort(g_hash_table_get_keys(paths), compare_paths);
    for (const GList *path = in_order; path; path = path->next)
        g_ptr_array_add(sorted, g_strdup(path->data));
    return sorted;
}

void shelf_choose_folder(const char *folder)
{
    preferences_set_paths(PREFERENCE, (const char *const[]){folder, NULL});
}
