/* The viewer as a widget: its toolbar, its commands, and how it follows the renderer. */
#include "viewer/private.h"

#include "window/shortcuts.h"

G_DEFINE_FINAL_TYPE(EditorViewer, editor_viewer, GTK_TYPE_BOX)

const render_result *viewer_scene(EditorViewer *self)
{
    const render_result *frame = editor_renderer_frame(self->renderer);
    bool has_scene = frame && frame->has_camera;
    /* A preview's own view is not in the document, though its camera may be. */
    const char *node = !has_scene                  ? NULL
                       : frame->camera.camera_node ? frame->camera.camera_node
                                                   : frame->camera.view_node;
    return editor_document_type_at(self->document, node) ? frame : NULL;
}

bool viewer_read(EditorViewer *self, const char *path, const char *input, vec3s *value)
{
    const sheen_node_type *type = editor_document_type_at(self->document, path);
    const sheen_input_desc *desc = type_find_input(type, input);
    /* A subgraph's sockets would all take fields, whatever they lead to. */
    if (!desc || desc->type == SHEEN_ANY || desc->type > SHEEN_VEC3 ||
        (sheen_input_is_field(desc) && !sheen_type_is_instance(type->desc.type)))
        return false;
    const char *node = NULL;
    const sheen_graph *holder =
        sheen_graph_locate(editor_document_graph(self->document), path, &node);
    sheen_input_state state =
        sheen_graph_read_input(holder, node, desc, editor_document_seconds(self->document));
    *value = (vec3s){{state.number.value[0], state.number.value[1], state.number.value[2]}};
    return state.source != SHEEN_FROM_WIRE;
}

void viewer_write(EditorViewer *self, const char *path, const char *input, vec3s value)
{
    const sheen_input_desc *desc =
        type_find_input(editor_document_type_at(self->document, path), input);
    const char *node = NULL;
    sheen_graph *holder = sheen_graph_locate(editor_document_graph(self->document), path, &node);
    sheen_number number = {desc->type, {0}};
    /* Four digits of the largest component keep the file tidy at any scale. */
    float unit =
        fminf(powf(10, floorf(log10f(glms_vec3_max(glms_vec3_abs(value)) + 1e-6F)) - 3), 1e-3F);
    for (unsigned i = 0; i < desc->type; i++)
        number.value[i] = (float)(round((double)value.raw[i] / unit) / round(1.0 / unit));
    sheen_graph_set_number(holder, node, desc, number, editor_document_seconds(self->document));
}

static void note_output_wire(const sheen_wire *wire, void *has_output)
{
    *(bool *)has_output |= g_str_equal(wire->to, SHEEN_OUTPUT_NODE);
}

/* The first error, or else the first warning, such as of a file that a placeholder stands for. */
static const sheen_message *gravest_message(const sheen_report *report)
{
    for (size_t i = 0; i < sheen_report_count(report); i++)
        if (sheen_report_get(report, i)->severity == SHEEN_ERROR)
            return sheen_report_get(report, i);
    return sheen_report_count(report) ? sheen_report_get(report, 0) : NULL;
}

static char *notice_text(EditorViewer *self)
{
    const render_result *outcome = editor_renderer_outcome(self->renderer);
    size_t port = 0;
    bool has_output = editor_document_viewed(self->document, &port) != NULL;
    gboolean is_paused = FALSE;
    g_object_get(self->renderer, "paused", &is_paused, NULL);
    if (outcome && !outcome->plan && !has_output)
        sheen_graph_visit_wires(sheen_graph_top(editor_document_graph(self->document)),
                                note_output_wire, &has_output);
    if (outcome && !outcome->plan && !has_output)
        return g_strdup("Wire a picture to the Output node to see it here");
    const sheen_message *fault = outcome ? gravest_message(outcome->report) : NULL;
    if (is_paused && (!fault || fault->severity != SHEEN_ERROR))
        return g_strdup("Rendering is paused");
    return fault ? g_strconcat(fault->node ? fault->node : "", fault->node ? ": " : "", fault->text,
                               NULL)
                 : NULL;
}

static void on_rendered(EditorViewer *self)
{
    g_autofree char *notice = notice_text(self);
    gtk_widget_set_visible(self->notice, notice != NULL);
    if (notice)
        gtk_label_set_text(GTK_LABEL(self->notice), notice);
    gtk_widget_set_sensitive(self->handle_buttons, viewer_scene(self) != NULL);
    g_clear_pointer(&self->scaled, cairo_surface_destroy);
    gtk_widget_queue_draw(self->area);
}

static void on_view_changed(EditorViewer *self)
{
    size_t port = 0;
    const char *node = editor_document_viewed(self->document, &port);
    const sheen_node_type *type = editor_document_type_at(self->document, node);
    g_autofree char *title = type && port < type->output_count
                                 ? g_strconcat(node, ".", type->desc.outputs[port].id, NULL)
                                 : g_strdup(node ? node : "Output");
    if (!g_str_equal(gtk_label_get_text(GTK_LABEL(self->title)), title))
        gtk_label_set_text(GTK_LABEL(self->title), title);
    gtk_widget_set_visible(self->back_button, node != NULL);
}

static void on_selection_changed(EditorViewer *self)
{
    const char *node = editor_document_active_node(self->document);
    g_free(self->active_path);
    self->active_path = node ? editor_document_path_of(self->document, node) : NULL;
    gtk_widget_queue_draw(self->area);
}

static void zoom_to(GSimpleAction *action G_GNUC_UNUSED, GVariant *zoom, void *data)
{
    EditorViewer *self = data;
    self->zoom = (float)g_variant_get_int32(zoom);
    self->pan = glms_vec2_zero();
    gtk_widget_queue_draw(self->area);
}

static void show_output(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED,
                        void *data)
{
    editor_document_view(EDITOR_VIEWER(data)->document, NULL, 0);
}

static void editor_viewer_finalize(GObject *object)
{
    EditorViewer *self = EDITOR_VIEWER(object);
    cairo_surface_destroy(self->scaled);
    g_free(self->active_path);
    g_object_unref(self->actions);
    g_object_unref(self->renderer);
    g_object_unref(self->document);
    G_OBJECT_CLASS(editor_viewer_parent_class)->finalize(object);
}

static gboolean editor_viewer_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(EDITOR_VIEWER(widget)->area);
}

static void editor_viewer_class_init(EditorViewerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = editor_viewer_finalize;
    GTK_WIDGET_CLASS(class)->grab_focus = editor_viewer_grab_focus;
}

static void editor_viewer_init(EditorViewer *self)
{
    static const GActionEntry entries[] = {
        {"zoom", zoom_to, .parameter_type = "i"},
        {"show-output", .activate = show_output},
        {"handles", .parameter_type = "i", .state = "0"},
    };
    self->actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                    self);
    self->area = drawing_area_new("Viewer", viewer_draw, self);
    gtk_widget_set_size_request(self->area, 240, 120);
    follow(self->actions, "action-state-changed", gtk_widget_queue_draw, self->area);
    shortcuts_install(self->area, KEYS_VIEWER);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
}

static GtkWidget *make_toolbar(EditorViewer *self)
{
    GtkWidget *channel = gtk_drop_down_new_from_strings(
        (const char *const[]){"RGBA", "RGB", "Red", "Green", "Blue", "Alpha", NULL});
    g_object_bind_property(channel, "selected", self->renderer, "channel", G_BINDING_DEFAULT);
    self->title = text_label_new("", "heading");
    self->back_button =
        icon_button_new("go-previous-symbolic", "Show the output again", "viewer.show-output");
    self->handle_buttons = row_new(
        0, icon_toggle_new("sheen-move-symbolic", "Move (G)", "viewer.handles(0)"),
        icon_toggle_new("object-rotate-right-symbolic", "Turn (R)", "viewer.handles(1)"),
        icon_toggle_new("view-fullscreen-symbolic", "Scale (S)", "viewer.handles(2)"), NULL);
    gtk_widget_set_hexpand(self->title, TRUE);
    GtkWidget *bar = row_new(
        4, self->back_button, self->title, self->handle_buttons,
        widget_describe(channel, "Channels"),
        icon_button_new("zoom-fit-best-symbolic", "Fit (Home)", "viewer.zoom(0)"),
        icon_button_new("zoom-original-symbolic", "Actual size (1)", "viewer.zoom(1)"),
        icon_toggle_new("media-playback-stop-symbolic", "Pause rendering", "work.paused"), NULL);
    gtk_widget_add_css_class(bar, "strip");
    return bar;
}

GtkWidget *editor_viewer_new(EditorDocument *document, EditorRenderer *renderer)
{
    EditorViewer *self = g_object_new(EDITOR_TYPE_VIEWER, NULL);
    self->document = g_object_ref(document);
    self->renderer = g_object_ref(renderer);
    self->notice = paragraph_new("", "viewer-notice");
    g_object_set(self->notice, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_START, "can-target",
                 FALSE, "lines", 4, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", self->area, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), self->notice);
    gtk_box_append(GTK_BOX(self), make_toolbar(self));
    gtk_box_append(GTK_BOX(self), overlay);
    viewer_add_pointer_handling(self);

    on_selection_changed(self);
    on_rendered(self);
    on_view_changed(self);
    follow(renderer, "rendered", on_rendered, self);
    follow(renderer, "measured", gtk_widget_queue_draw, self->area);
    follow(renderer, "progressed", gtk_widget_queue_draw, self->area);
    follow(document, "view-changed", on_view_changed, self);
    follow(document, "changed", on_view_changed, self);
    follow(document, "changed", on_selection_changed, self);
    follow(document, "selection-changed", on_selection_changed, self);
    follow(adw_style_manager_get_default(), "notify::dark", gtk_widget_queue_draw, self->area);
    return GTK_WIDGET(self);
}

GActionGroup *editor_viewer_actions(EditorViewer *self)
{
    return G_ACTION_GROUP(self->actions);
}
