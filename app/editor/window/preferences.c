#include "window/preferences.h"

#include <glib.h>

#define GROUP "editor"

static char *file_path(void)
{
    return g_build_filename(g_get_user_config_dir(), "sheen", "editor.ini", NULL);
}

static GKeyFile *load(void)
{
    g_autofree char *path = file_path();
    GKeyFile *file = g_key_file_new();
    g_key_file_load_from_file(file, path, G_KEY_FILE_KEEP_COMMENTS, NULL);
    return file;
}

char *preferences_get(const char *key)
{
    g_autoptr(GKeyFile) file = load();
    return g_key_file_get_string(file, GROUP, key, NULL);
}

void preferences_set(const char *key, const char *value)
{
    g_autoptr(GKeyFile) file = load();
    g_autofree char *path = file_path();
    g_autofree char *folder = g_path_get_dirname(path);
    g_key_file_set_string(file, GROUP, key, value);
    g_mkdir_with_parents(folder, 0700);
    g_key_file_save_to_file(file, path, NULL);
}

/* As URIs between spaces, since a path need not be text. */

char **preferences_get_paths(const char *key)
{
    g_autofree char *text = preferences_get(key);
    g_auto(GStrv) uris = g_strsplit(text ? text : "", " ", -1);
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    for (char **uri = uris; *uri; uri++) {
        g_autofree char *path = g_filename_from_uri(*uri, NULL, NULL);
        if (path)
            g_strv_builder_add(paths, path);
    }
    return g_strv_builder_end(paths);
}

void preferences_set_paths(const char *key, const char *const *paths)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (; *paths; paths++) {
        g_autofree char *uri = g_filename_to_uri(*paths, NULL, NULL);
        g_string_append_printf(text, "%s%s", text->len ? " " : "", uri);
    }
    preferences_set(key, text->str);
}
