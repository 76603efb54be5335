#include "options.h"
#include "paths.h"
#include "test_case.h"

#include <stdio.h>

static bool check(session *app, const char *path)
{
    sheen_compile_options options = {
        .registry = app->registry, .assets = app->assets, .check_all = true};
    g_autoptr(sheen_graph) graph = sheen_graph_salvage(path, app->report);
    g_autoptr(sheen_plan) plan = graph ? sheen_plan_compile(graph, &options, app->report) : NULL;
    if (plan)
        sheen_plan_check(plan, 0, app->report);
    if (graph)
        test_settings_read(&(test_settings){0}, graph, path, app->report);
    bool sound = !sheen_report_error_count(app->report);
    if (sound)
        printf("%s: ok\n", path);
    session_flush(app);
    return sound;
}

static int run(session *app, char ***argv)
{
    char **paths = options_parse(app, (usage){&check_command, NULL, 0, 1, G_MAXUINT}, argv);
    if (!paths)
        return EXIT_USAGE;
    g_autoptr(GPtrArray) graphs = find_graphs(paths, app->report);
    bool sound = graphs->len > 0;
    session_load_plugins(app);
    for (guint i = 0; i < graphs->len; i++)
        sound &= check(app, graphs->pdata[i]);
    return !sound;
}

const command check_command = {
    "check",
    "PATH...",
    "Report every error in graphs, without rendering",
    "Folders are searched for graphs. Nodes that the output does not need are checked too, and "
    "so\nare the files that nodes read.\n",
    run,
};
