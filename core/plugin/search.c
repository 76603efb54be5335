#include "plugin/search.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

static char *absolute_path(const char *path, const char *ending)
{
    g_autofree char *start = g_path_is_absolute(path) ? g_strdup("") : g_get_current_dir();
    return g_build_filename(start, path, ending, NULL);
}

char *place_of_module(const char *path)
{
    return absolute_path(path, NULL);
}

/* Found from where the library itself lies, so that an install can be moved. */
char *place_of_bundled(void)
{
    static const char anchor;
    Dl_info library = {.dli_fname = ""};
    dladdr(&anchor, &library);
    g_autofree char *folder = g_path_get_dirname(library.dli_fname);
    return absolute_path(folder, SHEEN_BUNDLED_FOLDER "/");
}

void places_add_personal(GPtrArray *places)
{
    g_ptr_array_add(places, absolute_path(g_get_user_data_dir(), "sheen/plugins/"));
    const char *search_path = g_getenv("SHEEN_PLUGIN_PATH");
    g_auto(GStrv) folders = g_strsplit(search_path ? search_path : "", ":", -1);
    for (char **folder = folders; *folder; folder++)
        if (**folder)
            g_ptr_array_add(places, absolute_path(*folder, "/"));
}

static void add_module(GPtrArray *modules, const char *path)
{
    g_autofree char *real = realpath(path, NULL);
    if (!g_ptr_array_find_with_equal_func(modules, real ? real : path, g_str_equal, NULL))
        g_ptr_array_add(modules, g_strdup(real ? real : path));
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void add_folder(GPtrArray *modules, const char *folder)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name = NULL; listing && (name = g_dir_read_name(listing));)
        if (g_str_has_suffix(name, ".so"))
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    g_ptr_array_sort(paths, compare_paths);
    for (guint i = 0; i < paths->len; i++)
        add_module(modules, paths->pdata[i]);
}

GPtrArray *places_list_modules(const GPtrArray *places)
{
    GPtrArray *modules = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < places->len; i++)
        (g_str_has_suffix(places->pdata[i], "/") ? add_folder : add_module)(modules,
                                                                            places->pdata[i]);
    return modules;
}

char *place_nearest_folder(const char *place)
{
    char *folder = g_path_get_dirname(place);
    while (!g_file_test(folder, G_FILE_TEST_IS_DIR) && !g_str_equal(folder, "/")) {
        g_autofree char *missing = folder;
        folder = g_path_get_dirname(missing);
    }
    return folder;
}
