#include "options.h"
#include "paths.h"
#include "test_case.h"

#include <stdio.h>

static bool check(session *app, const char *path)
{
    sheen_compile_options options = {
        .registry = app->registry, .assets = app->assets, .check_all = true};
    g_autoptr(sheen_graph) graph = session_load(app, path);
    g_autoptr(sheen_plan) plan = graph ? sheen_plan_compile(graph, &options, app->report) : NULL;
    /* A library has no plan, even when it is sound. */
    bool sound =
        plan ? sheen_plan_check(plan, 0, app->report) : !sheen_report_error_count(app->report);
    sound &= graph && test_settings_read(&(test_settings){0}, graph, path, app->report);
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
