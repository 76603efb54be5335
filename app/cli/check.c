#include "options.h"

#include <stdio.h>

static bool check(session *app, const char *path)
{
    sheen_compile_options options = {
        .registry = app->registry, .assets = app->assets, .check_all = true};
    g_autoptr(sheen_graph) graph = session_load(app, path);
    g_autoptr(sheen_plan) plan = graph ? sheen_plan_compile(graph, &options, app->report) : NULL;
    bool sound = plan && sheen_plan_check(plan, 0, app->report);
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
    bool sound = true;
    for (; *paths; paths++)
        sound &= check(app, *paths);
    return !sound;
}

const command check_command = {
    "check",
    "GRAPH...",
    "Report every error in graphs, without rendering",
    "Nodes that the output does not need are checked too, and so are the files that nodes read.\n",
    run,
};
