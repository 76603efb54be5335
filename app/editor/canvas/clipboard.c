/* Copying, pasting and duplicating nodes. */
#include "canvas/private.h"

#include <math.h>

static char *selection_text(EditorCanvas *self)
{
    return sheen_graph_extract(canvas_graph(self), canvas_registry(self),
                               editor_document_selection(self->document));
}

void canvas_copy(EditorCanvas *self)
{
    g_autofree char *text = selection_text(self);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(self->area), text);
}

static void move_cables_into(sheen_graph *graph, const box *node, point shift)
{
    for (guint i = 0; i < node->cables_in->len; i++) {
        sheen_wire wire = ((const cable *)node->cables_in->pdata[i])->wire;
        for (size_t j = 0; j < wire.bend_count; j++) {
            wire.bends[j][0] += roundf(shift.x);
            wire.bends[j][1] += roundf(shift.y);
        }
        if (wire.bend_count)
            sheen_graph_set_bends(graph, &wire);
    }
}

/* They keep their arrangement if they came with one. */
static void place_pasted(sheen_graph *graph, GPtrArray *boxes, point origin)
{
    bool are_placed = true;
    for (guint i = 0; i < boxes->len; i++)
        are_placed &= ((const box *)boxes->pdata[i])->is_placed;
    if (!are_placed)
        layout_boxes(boxes, origin);
    point least = boxes_top_left(boxes);
    for (guint i = 0; i < boxes->len; i++) {
        box *node = boxes->pdata[i];
        graphene_rect_offset(&node->bounds, origin.x - least.x, origin.y - least.y);
        box_store_place(node, graph);
        move_cables_into(graph, node, (point){origin.x - least.x, origin.y - least.y});
    }
}

static void paste_text(EditorCanvas *self, const char *text, point origin, bool keep_outer_wires)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    sheen_graph *graph = canvas_graph(self);
    size_t first = sheen_graph_node_count(graph);
    size_t count = sheen_graph_paste(graph, canvas_registry(self), text, keep_outer_wires, report);
    editor_document_notify_report(self->document, report);

    g_autoptr(diagram) pasted = diagram_new(graph, canvas_registry(self));
    g_autoptr(GPtrArray) boxes = g_ptr_array_new();
    g_autofree const char **ids = g_new0(const char *, count + 1);
    for (size_t i = 0; i < count; i++) {
        box *node = pasted->boxes->pdata[first + i];
        g_ptr_array_add(boxes, node);
        ids[i] = node->id;
    }
    place_pasted(graph, boxes, (point){canvas_snap(self, origin.x), canvas_snap(self, origin.y)});
    if (count)
        layout_unplaced(graph, canvas_registry(self));
    editor_document_commit(self->document, 0);
    if (count)
        editor_document_select(self->document, ids);
}

static void on_text_read(GObject *clipboard, GAsyncResult *result, void *data)
{
    g_autoptr(EditorCanvas) self = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (gtk_widget_get_root(GTK_WIDGET(self)))
        paste_text(self, text ? text : "", canvas_cursor(self), false);
}

void canvas_paste(EditorCanvas *self)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(self->area), NULL, on_text_read,
                                  g_object_ref(self));
}

void canvas_duplicate(EditorCanvas *self)
{
    g_autofree char *text = selection_text(self);
    rect bounds;
    if (canvas_selection_bounds(self, &bounds))
        paste_text(self, text,
                   (point){bounds.origin.x + 2 * GRID_STEP, bounds.origin.y + 2 * GRID_STEP}, true);
}
