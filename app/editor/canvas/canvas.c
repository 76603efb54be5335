/* The canvas as a widget: its parts, and how it follows the document. */
#include "canvas/private.h"

#include "window/menus.h"

G_DEFINE_FINAL_TYPE(EditorCanvas, editor_canvas, ADW_TYPE_BIN)

void canvas_rebuild(EditorCanvas *self)
{
    g_clear_pointer(&self->diagram, diagram_free);
    self->diagram = diagram_new(canvas_graph(self), canvas_registry(self));
    if (self->selected_frame >= (int)self->diagram->frames->len)
        self->selected_frame = -1;
    canvas_invalidate(self);
}

static void on_graph_changed(EditorCanvas *self)
{
    if (self->tool && !self->tool->edits_live)
        canvas_cancel_tool(self);
    canvas_rebuild(self);
    canvas_update_actions(self);
}

static void on_types_changed(EditorCanvas *self)
{
    canvas_cancel_tool(self);
    canvas_close_panel(self);
}

/* What is drawn is invisible to a screen reader, so the canvas describes its selection. */
static void on_selection_changed(EditorCanvas *self)
{
    const box *active = diagram_find(self->diagram, editor_document_active_node(self->document));
    g_autofree char *description =
        active ? g_strdup_printf("%s, %s, with %u wires in and %u out",
                                 box_is_output(active) ? "Output" : active->id, active->type_name,
                                 active->cables_in->len, active->cables_out->len)
               : g_strdup("Nothing is selected");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->area), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   description, -1);
    if (active)
        self->selected_frame = -1;
    canvas_update_actions(self);
    canvas_invalidate(self);
}

/* Frames come many times a second, and most change nothing here. */
static void on_rendered(EditorCanvas *self)
{
    const render_result *outcome = editor_renderer_outcome(self->renderer);
    guint hash = editor_renderer_faults_hash(self->renderer);
    if (hash != self->faults_hash || outcome->pass_ms)
        canvas_invalidate(self);
    /* The 1 stands for timings, so that the first frame without them wipes them off. */
    self->faults_hash = outcome->pass_ms ? 1 : hash;
}

static void on_view_changed(EditorCanvas *self)
{
    size_t index = 0;
    const char *node = editor_document_viewed(self->document, &index);
    guint hash = node ? g_str_hash(node) + (guint)index : 0;
    if (self->has_keys_in_view || hash != self->viewed_hash)
        canvas_invalidate(self);
    self->viewed_hash = hash;
}

static char *tooltip_at(EditorCanvas *self, point at)
{
    const port *row = diagram_socket_at(self->diagram, at, BOX_PADDING);
    const box *node = row ? row->box : diagram_box_at(self->diagram, at);
    if (!node || self->tool || gtk_widget_get_visible(self->menu))
        return NULL;
    row = row ? row : box_row_at(node, at);
    if (row)
        return g_strdup_printf("%s (%s)\n%s", port_label(row), sheen_type_name(row->type),
                               row->help ? row->help : "");
    const node_fault *fault = editor_renderer_fault(self->renderer, node->id);
    return g_strdup(fault ? fault->text : node->type ? node->type->desc.help : NULL);
}

static gboolean on_query_tooltip(EditorCanvas *self, int x, int y, gboolean by_keyboard,
                                 GtkTooltip *tooltip)
{
    g_autofree char *text =
        by_keyboard ? NULL
                    : tooltip_at(self, canvas_from_screen(self, (point){(float)x, (float)y}));
    gtk_tooltip_set_text(tooltip, text);
    gtk_tooltip_set_tip_area(tooltip, &(GdkRectangle){x - 4, y - 4, 8, 8});
    return text != NULL;
}

static GtkWidget *make_toolbar(EditorCanvas *self)
{
    GtkWidget *add = gtk_button_new();
    gtk_button_set_child(GTK_BUTTON(add),
                         g_object_new(ADW_TYPE_BUTTON_CONTENT, "icon-name", "list-add-symbolic",
                                      "label", "Add Node", NULL));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(add), "canvas.add");
    gtk_widget_add_css_class(widget_describe(add, "Add a node (Tab, Shift+A)"), "flat");
    GtkWidget *bar = row_new(
        2, add, icon_button_new("edit-find-symbolic", "Find a node (Ctrl+F)", "canvas.find"),
        icon_button_new("zoom-fit-best-symbolic", "Show everything (Home)", "canvas.frame-all"),
        icon_button_new("sheen-arrange-symbolic", "Arrange the nodes (L)", "canvas.arrange"),
        icon_toggle_new("view-app-grid-symbolic", "Snap to the grid (or hold Ctrl)", "canvas.snap"),
        NULL);
    gtk_widget_add_css_class(bar, "floating");
    GtkWidget *bars =
        row_new(0, bar, self->trail = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2), NULL);
    g_object_set(bars, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_START, NULL);
    return bars;
}

static void editor_canvas_dispose(GObject *object)
{
    EditorCanvas *self = EDITOR_CANVAS(object);
    canvas_cancel_tool(self);
    g_clear_pointer(&self->menu, gtk_widget_unparent);
    G_OBJECT_CLASS(editor_canvas_parent_class)->dispose(object);
}

static void editor_canvas_finalize(GObject *object)
{
    EditorCanvas *self = EDITOR_CANVAS(object);
    cairo_surface_destroy(self->backing.surface);
    cairo_surface_destroy(self->backing.spare);
    cairo_surface_destroy(self->minimap);
    diagram_free(self->diagram);
    g_hash_table_unref(self->earlier_views);
    g_object_unref(self->actions);
    g_object_unref(self->renderer);
    g_object_unref(self->document);
    G_OBJECT_CLASS(editor_canvas_parent_class)->finalize(object);
}

static gboolean editor_canvas_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(EDITOR_CANVAS(widget)->area);
}

static void editor_canvas_class_init(EditorCanvasClass *class)
{
    G_OBJECT_CLASS(class)->dispose = editor_canvas_dispose;
    G_OBJECT_CLASS(class)->finalize = editor_canvas_finalize;
    GTK_WIDGET_CLASS(class)->grab_focus = editor_canvas_grab_focus;
}

static void on_menu_closed(EditorCanvas *self)
{
    if (!self->panel)
        gtk_widget_grab_focus(self->area);
}

static void editor_canvas_init(EditorCanvas *self)
{
    self->zoom = 1;
    self->selected_frame = -1;
    self->area = drawing_area_new("Node canvas", canvas_draw, self);
    gtk_widget_set_size_request(self->area, 320, 200);
    gtk_widget_set_has_tooltip(self->area, TRUE);
    g_signal_connect_swapped(self->area, "query-tooltip", G_CALLBACK(on_query_tooltip), self);

    self->overlay = gtk_overlay_new();
    gtk_overlay_set_child(GTK_OVERLAY(self->overlay), self->area);
    gtk_overlay_add_overlay(GTK_OVERLAY(self->overlay), make_toolbar(self));
    follow(self->overlay, "get-child-position", canvas_place_panel, self);
    adw_bin_set_child(ADW_BIN(self), self->overlay);

    g_autoptr(GMenuModel) menu = node_menu_new();
    self->menu = gtk_popover_menu_new_from_model(menu);
    g_object_set(self->menu, "has-arrow", FALSE, "halign", GTK_ALIGN_START, NULL);
    gtk_widget_set_parent(self->menu, GTK_WIDGET(self));
    follow(self->menu, "closed", on_menu_closed, self);
}

GtkWidget *editor_canvas_new(EditorDocument *document, EditorRenderer *renderer)
{
    EditorCanvas *self = g_object_new(EDITOR_TYPE_CANVAS, NULL);
    self->document = g_object_ref(document);
    self->renderer = g_object_ref(renderer);
    canvas_add_actions(self);
    canvas_add_pointer_handling(self);
    canvas_add_drop_target(self);
    canvas_follow_nesting(self);
    canvas_rebuild(self);
    on_selection_changed(self);
    follow(document, "changed", on_graph_changed, self);
    follow(document, "types-changed", on_types_changed, self);
    follow(document, "selection-changed", on_selection_changed, self);
    follow(document, "view-changed", on_view_changed, self);
    follow(renderer, "rendered", on_rendered, self);
    follow(renderer, "thumbnail", canvas_invalidate, self);
    follow(adw_style_manager_get_default(), "notify::dark", canvas_invalidate, self);
    return GTK_WIDGET(self);
}

GActionGroup *editor_canvas_actions(EditorCanvas *self)
{
    return G_ACTION_GROUP(self->actions);
}

char *canvas_add_node(EditorCanvas *self, const char *type, point at)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    char *id = g_strdup(sheen_graph_add_node(canvas_graph(self), type, report));
    if (id)
        sheen_graph_set_place(canvas_graph(self), id,
                              (const float[]){canvas_snap(self, at.x), canvas_snap(self, at.y)});
    editor_document_notify_report(self->document, report);
    return id;
}

bool canvas_connect(EditorCanvas *self, sheen_wire wire)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    bool connected = sheen_graph_connect(canvas_graph(self), canvas_registry(self), &wire, report);
    editor_document_notify_report(self->document, report);
    return connected;
}
