#include "paths.h"

#include <string.h>

int compare_paths(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void add_graphs(const char *path, GPtrArray *graphs)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    if (!folder) {
        g_ptr_array_add(graphs, g_strdup(path));
        return;
    }
    g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func(g_free);
    for (const char *name = NULL; (name = g_dir_read_name(folder));)
        if (name[0] != '.')
            g_ptr_array_add(entries, g_build_filename(path, name, NULL));
    g_ptr_array_sort(entries, compare_paths);
    for (guint i = 0; i < entries->len; i++) {
        const char *entry = entries->pdata[i];
        bool is_folder = g_file_test(entry, G_FILE_TEST_IS_DIR);
        if (is_folder ? !g_file_test(entry, G_FILE_TEST_IS_SYMLINK)
                      : g_str_has_suffix(entry, ".json"))
            add_graphs(entry, graphs);
    }
}

GPtrArray *find_graphs(char **paths, sheen_report *report)
{
    GPtrArray *graphs = g_ptr_array_new_with_free_func(g_free);
    for (char **path = paths; *path; path++)
        add_graphs(*path, graphs);
    if (graphs->len == 0)
        sheen_report_add(report, SHEEN_ERROR, paths[1] ? NULL : *paths, NULL,
                         "there are no .json files there");
    return graphs;
}

char *path_from_program(const char *relative)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = g_path_get_dirname(program ? program : ".");
    g_autofree char *path = g_build_filename(folder, relative, NULL);
    return g_canonicalize_filename(path, NULL);
}
