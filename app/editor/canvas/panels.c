/* The panels that float over the canvas: to find, to rename, and to set a value. */
#include "canvas/private.h"

#include "canvas/picker.h"
#include "inspector/code_view.h"
#include "inspector/color_picker.h"
#include "inspector/input_row.h"

enum { PANEL_WIDTH = 380, MARGIN = 4 };

bool canvas_close_panel(EditorCanvas *self)
{
    GtkWidget *panel = g_steal_pointer(&self->panel);
    if (!panel)
        return false;
    gtk_widget_grab_focus(self->area);
    gtk_overlay_remove_overlay(GTK_OVERLAY(self->overlay), panel);
    return true;
}

static gboolean on_key(EditorCanvas *self, guint key)
{
    return key == GDK_KEY_Escape && canvas_close_panel(self);
}

/* As near to where it was asked for as keeps it whole. */
gboolean canvas_place_panel(EditorCanvas *self, GtkWidget *child, GdkRectangle *place)
{
    if (child != self->panel)
        return FALSE;
    int least = 0;
    int room_across = gtk_widget_get_width(self->overlay) - MARGIN;
    int room_down = gtk_widget_get_height(self->overlay) - MARGIN;
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    place->width = MAX(least, MIN(PANEL_WIDTH, room_across));
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, place->width, &least, &place->height, NULL,
                       NULL);
    place->height = MAX(least, MIN(place->height, room_down));
    /* It keeps its place as its list shrinks. */
    self->panel_place.y = (float)MAX(MIN((int)self->panel_place.y, room_down - place->height), 0);
    place->x = MAX(MIN((int)self->panel_place.x, room_across - place->width), 0);
    place->y = (int)self->panel_place.y;
    return TRUE;
}

void canvas_open_panel(EditorCanvas *self, GtkWidget *content, point screen)
{
    canvas_close_panel(self);
    self->panel = column_new(0, content, NULL);
    self->panel_place = screen;
    gtk_widget_add_css_class(self->panel, "panel");
    follow(widget_add_controller(self->panel, gtk_event_controller_key_new()), "key-pressed",
           on_key, self);
    gtk_overlay_add_overlay(GTK_OVERLAY(self->overlay), self->panel);
    gtk_widget_grab_focus(content);
}

static void go_to_node(const pick *item, void *context)
{
    EditorCanvas *self = context;
    const box *node = diagram_find(self->diagram, item->text.title);
    canvas_close_panel(self);
    if (!node)
        return;
    editor_document_select_only(self->document, node->id);
    canvas_frame(self, node->bounds);
}

void canvas_open_find(EditorCanvas *self)
{
    EditorPicker *picker = EDITOR_PICKER(editor_picker_new("Find a node", go_to_node, self, NULL));
    for (guint i = 0; i < self->diagram->boxes->len; i++) {
        const box *node = self->diagram->boxes->pdata[i];
        const node_fault *fault = editor_renderer_fault(self->renderer, node->id);
        if (!box_is_output(node))
            editor_picker_add(
                picker, (pick){{node->id, node->type_name, fault ? fault->text : node->type_name},
                               .category = node->type ? node->type->desc.category : NULL});
    }
    editor_picker_refresh(picker);
    canvas_open_panel(self, GTK_WIDGET(picker), (point){MARGIN, 56});
}

static void finish_renaming(EditorCanvas *self, GtkEditable *entry)
{
    g_autofree char *text = g_strdup(gtk_editable_get_text(entry));
    const char *node = editor_document_active_node(self->document);
    canvas_close_panel(self);
    if (self->selected_frame >= 0) {
        comment_frame *frame =
            &g_array_index(self->diagram->frames, comment_frame, self->selected_frame);
        g_free(frame->title);
        frame->title = g_steal_pointer(&text);
        frames_write(canvas_graph(self), self->diagram->frames);
        editor_document_commit(self->document, 0);
    } else if (node) {
        editor_document_rename(self->document, node, text);
    }
}

void canvas_open_rename(EditorCanvas *self)
{
    const box *node = diagram_find(self->diagram, editor_document_active_node(self->document));
    const comment_frame *frame =
        self->selected_frame < 0
            ? NULL
            : &g_array_index(self->diagram->frames, comment_frame, self->selected_frame);
    if (!frame && (!node || box_is_output(node)))
        return;
    GtkWidget *entry = widget_describe(
        g_object_new(GTK_TYPE_ENTRY, "text", frame ? frame->title : node->id, NULL), "Name");
    follow(entry, "activate", finish_renaming, self);
    canvas_open_panel(self, entry,
                      canvas_to_screen(self, frame ? frame->bounds.origin : node->bounds.origin));
}

static void set_choice(const pick *item, void *context)
{
    EditorCanvas *self = context;
    const char *node = editor_document_active_node(self->document);
    if (node && editor_document_input(self->document, node,
                                      ((const sheen_input_desc *)item->thing)->id) == item->thing)
        editor_document_set_number(self->document, node, item->thing,
                                   (sheen_number){SHEEN_FLOAT, {(float)item->detail}}, 0);
    canvas_close_panel(self);
}

static GtkWidget *make_choices(EditorCanvas *self, const sheen_input_desc *input)
{
    EditorPicker *picker = EDITOR_PICKER(editor_picker_new(input->id, set_choice, self, NULL));
    for (int i = 0; input->choices[i]; i++)
        editor_picker_add(picker,
                          (pick){{.title = input->choices[i]}, .thing = input, .detail = i});
    editor_picker_refresh(picker);
    return GTK_WIDGET(picker);
}

void canvas_open_value(EditorCanvas *self, const port *row, unsigned component)
{
    const char *node = row->box->id;
    point place = canvas_to_screen(
        self, (point){row->box->bounds.origin.x, port_socket(row).y + ROW_HEIGHT / 2.0F});
    if (row->type == SHEEN_CHOICE) {
        canvas_open_panel(self, make_choices(self, row->desc), place);
    } else if (row->type == SHEEN_CODE) {
        GtkWidget *code = editor_code_view_new(self->document, self->renderer, node, row->desc->id);
        gtk_widget_set_size_request(code, 560, 260);
        canvas_open_panel(self, code, place);
        gtk_widget_grab_focus(gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(code)));
    } else if (editor_document_read(self->document, node, row->desc).number.type == SHEEN_COLOR) {
        canvas_open_panel(self, editor_color_picker_new(self->document, node, row->desc), place);
    } else {
        GtkWidget *editor = editor_input_row_new(self->document, self->renderer, node, row->desc);
        follow(editor, "entered", canvas_close_panel, self);
        canvas_open_panel(self, editor, place);
        editor_input_row_type_into(EDITOR_INPUT_ROW(editor), component);
    }
}
