/* Writes the project in plugins/template under a new name. */
#include "options.h"
#include "paths.h"

#include "example.c.h"
#include "example.glsl.h"
#include "example.json.h"
#include "meson.build.in.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static const struct {
    const char *name, *text;
} template_files[] = {
    {"meson.build", meson_build_in},
    {"example.c", example_c},
    {"example.glsl", example_glsl},
    {"example.json", example_json},
};

static const char *name_fault(const char *name)
{
    if (!g_utf8_validate(name, -1, NULL) || g_regex_match_simple("[[:cntrl:]:/\\\\]", name, 0, 0))
        return "a plugin's name is UTF-8 with no colon, slash or control character";
    return strcmp(name, "graph") == 0 ? "types that start with \"graph:\" are reserved" : NULL;
}

static char *fill_in(const char *template, const char *name)
{
    g_autofree char *module =
        g_strcanon(g_strdup(name), G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-", '_');
    /* It stands in strings of C and of JSON, where only a quote is left to escape. */
    g_autoptr(GString) escaped = g_string_new(name);
    g_string_replace(escaped, "\"", "\\\"", 0);
    GString *text = g_string_new(template);
    g_string_replace(text, "@MODULE@", module, 0);
    g_string_replace(text, "@NAME@", escaped->str, 0);
    return g_string_free(text, FALSE);
}

static const char *make_empty_folder(const char *folder)
{
    if (g_mkdir_with_parents(folder, 0777) != 0)
        return g_strerror(errno);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    return listing && !g_dir_read_name(listing) ? NULL : "it is not empty; name a new folder";
}

static bool write_project(const char *folder, const char *name, GError **error)
{
    for (size_t i = 0; i < G_N_ELEMENTS(template_files); i++) {
        g_autofree char *path = g_build_filename(folder, template_files[i].name, NULL);
        g_autofree char *text = fill_in(template_files[i].text, name);
        if (!g_file_set_contents(path, text, -1, error))
            return false;
    }
    return true;
}

/* Leads Meson to this very install, wherever it lies. Empty if Sheen is not installed. */
static char *pkgconfig_setting(void)
{
    g_autofree char *folder = path_from_program(SHEEN_PKGCONFIG_FOLDER);
    g_autofree char *quoted = g_shell_quote(folder);
    return g_file_test(folder, G_FILE_TEST_IS_DIR)
               ? g_strconcat("PKG_CONFIG_PATH=", quoted, " ", NULL)
               : g_strdup("");
}

static void print_next_steps(const char *folder, const char *name)
{
    g_autofree char *quoted = g_shell_quote(folder);
    g_autofree char *setting = pkgconfig_setting();
    printf("Made a plugin with the node %s:example. Build it:\n\n"
           "  cd %s && %smeson setup build && meson compile -C build\n\n"
           "Then render its graph:\n\n"
           "  SHEEN_PLUGIN_PATH=build sheen render example.json -o example.png\n\n"
           "To see each rebuild at once, add --watch, or open the graph with `sheen edit`.\n",
           name, quoted, setting);
}

static int run(session *app, char ***argv)
{
    char **folders = options_parse(app, (usage){&new_plugin_command, NULL, 0, 1, 1}, argv);
    if (!folders)
        return EXIT_USAGE;
    g_autofree char *folder = g_canonicalize_filename(*folders, NULL);
    g_autofree char *name = g_path_get_basename(folder);
    g_autoptr(GError) error = NULL;
    const char *fault = name_fault(name);
    if (!fault)
        fault = make_empty_folder(folder);
    if (fault || !write_project(folder, name, &error)) {
        sheen_report_add(app->report, SHEEN_ERROR, *folders, NULL, "%s",
                         fault ? fault : error->message);
        return EXIT_FAILURE;
    }
    print_next_steps(folder, name);
    return EXIT_SUCCESS;
}

const command new_plugin_command = {
    "new-plugin",
    "FOLDER",
    "Start a plugin with one working node",
    "Writes a Meson project and a graph into a new or empty folder. The node is NAME:example, "
    "after the folder's name.\n",
    run,
};
