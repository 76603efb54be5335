#include "options.h"
#include "paths.h"

#include <errno.h>
#include <unistd.h>

static int run(session *app, char ***argv)
{
    gboolean is_paused = FALSE;
    const GOptionEntry options[] = {
        {"paused", 0, 0, G_OPTION_ARG_NONE, &is_paused, "Open the graph without rendering it",
         NULL},
        G_OPTION_ENTRY_NULL,
    };
    char **graph = options_parse(app, (usage){&edit_command, options, 0, 0, 1}, argv);
    if (!graph)
        return EXIT_USAGE;
    g_autofree char *editor = path_from_program("sheen-editor");
    g_autofree char *path = *graph ? g_canonicalize_filename(*graph, NULL) : NULL;
    execl(editor, editor, is_paused ? "--paused" : path, is_paused ? path : NULL, NULL);
    sheen_report_add(app->report, SHEEN_ERROR, editor, NULL,
                     "cannot start it: %s; this Sheen was built or installed without its editor",
                     g_strerror(errno));
    return EXIT_FAILURE;
}

const command edit_command = {"edit", "[GRAPH]", "Start the editor", NULL, run};
