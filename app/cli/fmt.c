#include "options.h"

#include <string.h>

static bool format(session *app, const char *path, bool only_check)
{
    g_autoptr(sheen_graph) graph = session_load(app, path);
    g_autofree char *canonical =
        graph ? sheen_graph_print(graph, app->registry, app->report) : NULL;
    g_autofree char *current = NULL;
    if (!canonical)
        return false;
    if (g_file_get_contents(path, &current, NULL, NULL) && strcmp(current, canonical) == 0)
        return true;
    if (!only_check)
        return sheen_graph_save(graph, app->registry, app->report);
    sheen_report_add(app->report, SHEEN_ERROR, path, NULL,
                     "it is not in canonical form; run sheen fmt on it");
    return false;
}

static int run(session *app, char ***argv)
{
    gboolean only_check = FALSE;
    const GOptionEntry options[] = {
        {"check", 0, 0, G_OPTION_ARG_NONE, &only_check,
         "Change nothing, and fail if a file would change", NULL},
        G_OPTION_ENTRY_NULL,
    };
    char **paths = options_parse(app, (usage){&fmt_command, options, 0, 1, G_MAXUINT}, argv);
    if (!paths)
        return EXIT_USAGE;
    bool sound = true;
    for (; *paths; paths++)
        sound &= format(app, *paths, only_check);
    return !sound;
}

const command fmt_command = {
    "fmt",
    "GRAPH...",
    "Rewrite graphs in canonical form",
    "Nodes go in order of id, a line each, with defaults left out. Unknown types, inputs and keys "
    "stay.\n",
    run,
};
