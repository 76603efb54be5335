/* The canvas's commands. */
#include "canvas/private.h"

#include "window/shortcuts.h"

static const char *const *selection_of(EditorCanvas *self)
{
    return editor_document_selection(self->document);
}

static void remove_selected(EditorCanvas *self, bool reconnect)
{
    if (self->selected_frame >= 0) {
        frames_write(canvas_graph(self),
                     g_array_remove_index(self->diagram->frames, (guint)self->selected_frame));
        self->selected_frame = -1;
    }
    sheen_graph_remove_nodes(canvas_graph(self), canvas_registry(self), selection_of(self),
                             reconnect);
    editor_document_commit(self->document, 0);
}

static void delete_selected(EditorCanvas *self)
{
    remove_selected(self, false);
}

static void dissolve(EditorCanvas *self)
{
    remove_selected(self, true);
}

static void cut(EditorCanvas *self)
{
    canvas_copy(self);
    delete_selected(self);
}

static bool initial_flag(EditorCanvas *self, const char *node, const char *key)
{
    return g_str_equal(key, "thumbnail") &&
           type_has_thumbnail(editor_document_node_type(self->document, node));
}

/* Sets it on all the selected nodes, unless all have it. */
static void toggle_flag(EditorCanvas *self, const char *key)
{
    bool all_have_it = true;
    for (const char *const *node = selection_of(self); *node; node++)
        all_have_it &=
            g_str_equal(*node, SHEEN_OUTPUT_NODE) ||
            sheen_graph_get_flag(canvas_graph(self), *node, key, initial_flag(self, *node, key));
    for (const char *const *node = selection_of(self); *node; node++)
        sheen_graph_set_flag(canvas_graph(self), *node, key, !all_have_it,
                             initial_flag(self, *node, key));
    editor_document_commit(self->document, 0);
}

static void select_all(EditorCanvas *self)
{
    g_autofree const char **ids = g_new0(const char *, self->diagram->boxes->len + 1);
    for (guint i = 0; i < self->diagram->boxes->len; i++)
        ids[i] = ((const box *)self->diagram->boxes->pdata[i])->id;
    editor_document_select(self->document, ids);
}

static void escape(EditorCanvas *self)
{
    if (canvas_cancel_tool(self) || canvas_close_panel(self))
        return;
    if (*selection_of(self))
        editor_document_select_only(self->document, NULL);
    else
        editor_document_leave(self->document);
}

static void add(EditorCanvas *self)
{
    canvas_open_search(self, NULL);
}

static bool is_instance_active(EditorCanvas *self)
{
    const char *node = editor_document_active_node(self->document);
    return node && sheen_type_is_instance(sheen_graph_node_type(canvas_graph(self), node));
}

static void enter(EditorCanvas *self)
{
    canvas_enter(self, editor_document_active_node(self->document));
}

static void enter_or_add(EditorCanvas *self)
{
    (is_instance_active(self) ? enter : add)(self);
}

static void leave(EditorCanvas *self)
{
    editor_document_leave(self->document);
}

static void go_to(EditorCanvas *self, const char *instance)
{
    editor_document_enter(self->document, instance);
}

static void frame_all(EditorCanvas *self)
{
    canvas_frame(self, diagram_bounds(self->diagram));
}

static void frame_selected(EditorCanvas *self)
{
    rect bounds;
    if (canvas_selection_bounds(self, &bounds))
        canvas_frame(self, bounds);
}

/* The selection if it has several nodes, and otherwise everything. */
static void arrange(EditorCanvas *self)
{
    g_autoptr(GPtrArray) boxes = g_ptr_array_new();
    bool takes_all = g_strv_length((char **)selection_of(self)) < 2;
    rect bounds = diagram_bounds(self->diagram);
    if (!takes_all)
        canvas_selection_bounds(self, &bounds);
    for (guint i = 0; i < self->diagram->boxes->len; i++)
        if (takes_all || editor_document_is_selected(
                             self->document, ((const box *)self->diagram->boxes->pdata[i])->id))
            g_ptr_array_add(boxes, self->diagram->boxes->pdata[i]);
    layout_boxes(boxes, bounds.origin);
    for (guint i = 0; i < boxes->len; i++)
        box_store_place(boxes->pdata[i], canvas_graph(self));
    editor_document_commit(self->document, 0);
    (takes_all ? frame_all : frame_selected)(self);
}

static void add_frame(EditorCanvas *self)
{
    comment_frame frame = {g_strdup("Comment"), {canvas_cursor(self), {2 * BOX_WIDTH, BOX_WIDTH}}};
    if (canvas_selection_bounds(self, &frame.bounds)) {
        graphene_rect_inset(&frame.bounds, -GRID_STEP, -2 * GRID_STEP);
        graphene_rect_offset(&frame.bounds, 0, -GRID_STEP + 4);
    }
    frames_write(canvas_graph(self), g_array_append_val(self->diagram->frames, frame));
    editor_document_commit(self->document, 0);
    editor_document_select_only(self->document, NULL);
    self->selected_frame = (int)self->diagram->frames->len - 1;
    canvas_update_actions(self);
    canvas_open_rename(self);
}

/* In a subgraph, the first output that fits; it has a new one for all else. */
static void use_as_output(EditorCanvas *self)
{
    const box *node = diagram_find(self->diagram, editor_document_active_node(self->document));
    const box *way_out = diagram_way_out(self->diagram);
    const port *source = box_find_port(node, NULL, true);
    guint index = 0;
    if (!source || !way_out || !way_out->ports->len)
        return;
    while (index + 1 < way_out->ports->len && !ports_fit(source, way_out->ports->pdata[index]))
        index++;
    canvas_connect(self, (sheen_wire){node->id, NULL, way_out->id,
                                      .input = ((const port *)way_out->ports->pdata[index])->id});
    editor_document_commit(self->document, 0);
}

static void view_active(EditorCanvas *self)
{
    const char *node = editor_document_active_node(self->document);
    bool is_viewed = editor_document_is_viewed(self->document, node, &(size_t){0});
    editor_document_view(self->document, is_viewed ? NULL : node, 0);
}

static point direction_named(const char *name)
{
    return (point){(float)(g_str_equal(name, "Right") - g_str_equal(name, "Left")),
                   (float)(g_str_equal(name, "Down") - g_str_equal(name, "Up"))};
}

static void step(EditorCanvas *self, const char *direction)
{
    canvas_select_toward(self, direction_named(direction), false);
}

static void extend(EditorCanvas *self, const char *direction)
{
    canvas_select_toward(self, direction_named(direction), true);
}

static void nudge(EditorCanvas *self, const char *direction)
{
    for (const char *const *id = selection_of(self); *id; id++) {
        box *node = diagram_find(self->diagram, *id);
        graphene_rect_offset(&node->bounds, GRID_STEP * direction_named(direction).x,
                             GRID_STEP * direction_named(direction).y);
        box_store_place(node, canvas_graph(self));
    }
    editor_document_commit(self->document, 0);
}

static void zoom(EditorCanvas *self, const char *way)
{
    canvas_zoom_at(self, canvas_to_screen(self, canvas_cursor(self)),
                   self->zoom * (g_str_equal(way, "in") ? 1.25F : 0.8F));
}

typedef enum need {
    NEEDS_NOTHING,
    NEEDS_NODES,
    NEEDS_NODES_OR_FRAME,
    NEEDS_INSTANCE,
    NEEDS_SUBGRAPH
} need;

static const struct command {
    const char *name;
    need need;
    void (*run)(EditorCanvas *self);
    void (*run_with)(EditorCanvas *self, const char *word);
} commands[] = {
    {"add", NEEDS_NOTHING, add, NULL},
    {"add-frame", NEEDS_NOTHING, add_frame, NULL},
    {"arrange", NEEDS_NOTHING, arrange, NULL},
    {"connect", NEEDS_NODES, canvas_connect_selected, NULL},
    {"copy", NEEDS_NODES, canvas_copy, NULL},
    {"cut", NEEDS_NODES, cut, NULL},
    {"delete", NEEDS_NODES_OR_FRAME, delete_selected, NULL},
    {"dissolve", NEEDS_NODES, dissolve, NULL},
    {"duplicate", NEEDS_NODES, canvas_duplicate, NULL},
    {"enter", NEEDS_INSTANCE, enter, NULL},
    {"enter-or-add", NEEDS_NOTHING, enter_or_add, NULL},
    {"escape", NEEDS_NOTHING, escape, NULL},
    {"extend", NEEDS_NOTHING, NULL, extend},
    {"find", NEEDS_NOTHING, canvas_open_find, NULL},
    {"frame-all", NEEDS_NOTHING, frame_all, NULL},
    {"frame-selected", NEEDS_NODES, frame_selected, NULL},
    {"go-to", NEEDS_NOTHING, NULL, go_to},
    {"group", NEEDS_NODES, canvas_group, NULL},
    {"leave", NEEDS_SUBGRAPH, leave, NULL},
    {"make-unique", NEEDS_INSTANCE, canvas_make_unique, NULL},
    {"nudge", NEEDS_NODES, NULL, nudge},
    {"paste", NEEDS_NOTHING, canvas_paste, NULL},
    {"rename", NEEDS_NODES_OR_FRAME, canvas_open_rename, NULL},
    {"select-all", NEEDS_NOTHING, select_all, NULL},
    {"step", NEEDS_NOTHING, NULL, step},
    {"toggle", NEEDS_NODES, NULL, toggle_flag},
    {"ungroup", NEEDS_INSTANCE, canvas_ungroup, NULL},
    {"use-as-output", NEEDS_NODES, use_as_output, NULL},
    {"view", NEEDS_NODES, view_active, NULL},
    {"zoom", NEEDS_NOTHING, NULL, zoom},
};

static void on_activate(EditorCanvas *self, GVariant *word, GAction *action)
{
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (!g_str_equal(commands[i].name, g_action_get_name(action)))
            continue;
        if (commands[i].run != escape)
            canvas_cancel_tool(self);
        if (word)
            commands[i].run_with(self, g_variant_get_string(word, NULL));
        else
            commands[i].run(self);
    }
}

void canvas_update_actions(EditorCanvas *self)
{
    bool has_nodes = editor_document_active_node(self->document) != NULL;
    const bool is_met[] = {[NEEDS_NOTHING] = true,
                           [NEEDS_NODES] = has_nodes,
                           [NEEDS_NODES_OR_FRAME] = has_nodes || self->selected_frame >= 0,
                           [NEEDS_INSTANCE] = is_instance_active(self),
                           [NEEDS_SUBGRAPH] = *editor_document_instance(self->document) != '\0'};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(
                                        G_ACTION_MAP(self->actions), commands[i].name)),
                                    is_met[commands[i].need]);
}

void canvas_add_actions(EditorCanvas *self)
{
    static const GActionEntry switches[] = {{"snap", .state = "false"},
                                            {"minimap", .state = "true"}};
    self->actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), switches, G_N_ELEMENTS(switches),
                                    NULL);
    follow(self->actions, "action-state-changed", gtk_widget_queue_draw, self->area);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autoptr(GSimpleAction) action =
            g_simple_action_new(commands[i].name, commands[i].run ? NULL : G_VARIANT_TYPE_STRING);
        follow(action, "activate", on_activate, self);
        g_action_map_add_action(G_ACTION_MAP(self->actions), G_ACTION(action));
    }
    shortcuts_install(self->area, KEYS_CANVAS);
}
