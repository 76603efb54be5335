#include "session.h"

#include <stdio.h>

void session_init(session *app)
{
    *app = (session){
        .report = sheen_report_new(),
        .registry = sheen_registry_new(),
        .assets = sheen_assets_new(),
        .device = SHEEN_BEST_DEVICE,
    };
}

void session_load_plugins(session *app)
{
    if (app->has_plugins)
        return;
    app->has_plugins = true;
    sheen_registry_load_installed(app->registry, app->report);
    session_flush(app);
}

void session_end(session *app)
{
    session_flush(app);
    g_clear_pointer(&app->player, sheen_player_free);
}

static void print_messages(const sheen_report *report)
{
    fflush(stdout);
    for (size_t i = 0; i < sheen_report_count(report); i++) {
        const sheen_message *message = sheen_report_get(report, i);
        fprintf(stderr, "%s%s\n", message->file ? "" : "sheen: ", message->line);
    }
}

void session_flush(session *app)
{
    print_messages(app->report);
    sheen_report_clear(app->report);
}

sheen_graph *session_load(session *app, const char *path)
{
    session_load_plugins(app);
    g_autoptr(sheen_graph) graph = sheen_graph_load(path, app->report);
    for (char **setting = app->settings; graph && setting && *setting; setting++) {
        g_auto(GStrv) sides = g_strsplit(*setting, "=", 2);
        g_auto(GStrv) names = g_strsplit(sides[0], ".", 2);
        if (!sheen_graph_set_input(graph, app->registry, names[0], names[1], sides[1], app->report))
            return NULL;
    }
    return g_steal_pointer(&graph);
}

sheen_plan *session_compile(session *app, const sheen_graph *graph)
{
    sheen_compile_options options = {
        .registry = app->registry,
        .assets = app->assets,
        .output = app->node,
        .keep_values = app->keeps_values,
        .disabled = app->is_plain ? SHEEN_ALL_OPTIMISATIONS : 0,
        .visit_file = app->watch ? watch_add_file : NULL,
        .visit_context = app->watch,
        .size = app->size,
    };
    return sheen_plan_compile(graph, &options, app->report);
}

sheen_plan *session_open(session *app, const char *path)
{
    g_autoptr(sheen_graph) graph = session_load(app, path);
    sheen_plan *plan = graph ? session_compile(app, graph) : NULL;
    session_flush(app);
    return plan;
}

static bool start_player(session *app, sheen_report *report)
{
    app->context = sheen_context_new(app->device, report);
    app->player = app->context ? sheen_player_new() : NULL;
    return app->player != NULL;
}

bool session_start_player(session *app)
{
    return start_player(app, app->report);
}

typedef struct opening {
    session *app;
    const char *path;
} opening;

static void *open_on_thread(void *data)
{
    const opening *task = data;
    return session_open(task->app, task->path);
}

sheen_plan *session_open_in_player(session *app, const char *path)
{
    GThread *reader = g_thread_new("open", open_on_thread, &(opening){app, path});
    g_autoptr(sheen_report) driver_faults = sheen_report_new();
    start_player(app, driver_faults);
    g_autoptr(sheen_plan) plan = g_thread_join(reader);
    print_messages(driver_faults);
    bool is_loaded = plan && app->player && sheen_player_load(app->player, plan, app->report);
    return is_loaded ? g_steal_pointer(&plan) : NULL;
}

sheen_size session_size(const session *app, const sheen_plan *plan)
{
    return app->size.width ? app->size : sheen_plan_get_info(plan)->size;
}
