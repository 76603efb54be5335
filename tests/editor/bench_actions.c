/* Prints the CPU time of each action on graphs of two sizes: that of the interface's thread until
 * the window has been drawn, and that of the worker, which plans the graph but renders nothing. */
#include "clocks.h"
#include "user.h"

enum { REPEATS = 3 };

static void run(const char *action)
{
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_action_parse_detailed_name(action, &name, &target, NULL);
    g_assert_true(gtk_widget_activate_action_variant(the_canvas()->area, name, target));
}

static void open_again(void)
{
    editor_window_open(the_window(), "graph.json");
}

static void add(void)
{
    g_free(canvas_add_node(the_canvas(), "blur", (point){0, 0}));
    editor_document_commit(the_document(), 0);
}

static void wire(void)
{
    const box *output = diagram_way_out(the_canvas()->diagram);
    const char *last = ((const cable *)output->cables_in->pdata[0])->wire.from;
    g_assert_true(canvas_connect(the_canvas(), (sheen_wire){"n3", NULL, last, .input = "factor"}));
    editor_document_commit(the_document(), 0);
}

static void paste(void)
{
    size_t count = sheen_graph_node_count(the_graph());
    run("canvas.paste");
    WAIT_UNTIL(sheen_graph_node_count(the_graph()) > count);
}

static void type_in_search(void)
{
    gtk_editable_set_text(find_of_type(the_canvas()->panel, GTK_TYPE_ENTRY), "n1");
}

typedef struct deed {
    const char *name;
    const char *before[3], *action; /* of the window or the canvas */
    void (*act)(void);
} deed;

#define ALL "canvas.select-all"

static const deed deeds[] = {
    {"open", .act = open_again},
    {"add a node", .act = add},
    {"wire", .act = wire},
    {"select all", .action = ALL},
    {"copy all", {ALL}, .action = "canvas.copy"},
    {"paste all", {ALL, "canvas.copy"}, .act = paste},
    {"move all", {ALL}, .action = "canvas.nudge::Right"},
    {"undo that", {ALL, "canvas.nudge::Right"}, .action = "win.undo"},
    {"delete all", {ALL}, .action = "canvas.delete"},
    {"arrange", {"canvas.step::Right", "canvas.nudge::Right"}, .action = "canvas.arrange"},
    {"group all", {ALL}, .action = "canvas.group"},
    {"ungroup", {ALL, "canvas.group", "canvas.leave"}, .action = "canvas.ungroup"},
    {"open the search", .action = "canvas.add"},
    {"open find", .action = "canvas.find"},
    {"type in find", {"canvas.find"}, .act = type_in_search},
    {"save", .action = "win.save"},
};

static void settle(void)
{
    catch_up();
    viewed_picture();
}

static void time_deed(const deed *what, int count)
{
    double interface = INFINITY;
    double planning = INFINITY;
    for (int i = 0; i < REPEATS; i++) {
        for (size_t j = 0; j < G_N_ELEMENTS(what->before) && what->before[j]; j++)
            run(what->before[j]);
        settle();
        double own = ms_on(CLOCK_THREAD_CPUTIME_ID);
        double all = ms_on(CLOCK_PROCESS_CPUTIME_ID);
        if (what->act)
            what->act();
        else
            run(what->action);
        settle();
        own = ms_on(CLOCK_THREAD_CPUTIME_ID) - own;
        interface = MIN(interface, own);
        planning = MIN(planning, MAX(ms_on(CLOCK_PROCESS_CPUTIME_ID) - all - own, 0));
        while (sheen_history_can_undo(editor_document_history(the_document())))
            editor_document_undo(the_document());
        canvas_close_panel(the_canvas());
        editor_document_select_only(the_document(), NULL);
        run("canvas.frame-all");
    }
    g_print("# %4d nodes, %-16s interface %6.1f ms, worker %6.1f ms\n", count, what->name,
            interface, planning);
}

static void time_all(const void *size)
{
    g_autofree char *sketch = grid_sketch(GPOINTER_TO_INT(size));
    write_sketch("graph.json", sketch);
    open_file("graph.json");
    for (size_t i = 0; i < G_N_ELEMENTS(deeds); i++)
        time_deed(&deeds[i], GPOINTER_TO_INT(size));
}

void add_tests(void)
{
    start_application(1);
    editor_application_start_paused(EDITOR_APPLICATION(g_application_get_default()));
    g_test_add_data_func("/200", GINT_TO_POINTER(200), time_all);
    g_test_add_data_func("/2000", GINT_TO_POINTER(2000), time_all);
}
