/* What the user looks at: the selection, the frame and the viewed port. None of it is saved. */
#include "document/private.h"

#include <math.h>

const char *const *editor_document_selection(EditorDocument *self)
{
    return (const char *const *)self->selection->pdata;
}

const char *editor_document_active_node(EditorDocument *self)
{
    return self->selection->len ? self->selection->pdata[self->selection->len - 1] : NULL;
}

bool editor_document_is_selected(EditorDocument *self, const char *node)
{
    return g_hash_table_contains(self->selected, node);
}

void editor_document_select(EditorDocument *self, const char *const *nodes)
{
    if (g_strv_equal(nodes, editor_document_selection(self)))
        return;
    /* Kept until the end, since `nodes` may point into it. */
    GPtrArray *old = self->selection;
    self->selection = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    g_hash_table_remove_all(self->selected);
    for (; *nodes; nodes++) {
        if (editor_document_is_selected(self, *nodes))
            continue;
        char *id = g_strdup(*nodes);
        g_ptr_array_add(self->selection, id);
        g_hash_table_add(self->selected, id);
    }
    g_ptr_array_unref(old);
    g_signal_emit_by_name(self, "selection-changed");
}

void editor_document_select_only(EditorDocument *self, const char *node)
{
    editor_document_select(self, (const char *const[]){node, NULL});
}

/* The selection without the nodes that are gone, and without `unwanted`. */
static GPtrArray *selection_without(EditorDocument *self, const char *unwanted)
{
    GPtrArray *nodes = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (const char *const *node = editor_document_selection(self); *node; node++)
        if (g_strcmp0(*node, unwanted) != 0 &&
            (sheen_graph_node_type(self->graph, *node) || g_str_equal(*node, SHEEN_OUTPUT_NODE)))
            g_ptr_array_add(nodes, (char *)*node);
    return nodes;
}

void editor_document_set_selected(EditorDocument *self, const char *node, bool is_selected)
{
    g_autoptr(GPtrArray) nodes = selection_without(self, node);
    if (is_selected)
        g_ptr_array_add(nodes, (char *)node);
    editor_document_select(self, (const char *const *)nodes->pdata);
}

/* A subgraph's input may be a setting, which has no picture. */
static bool can_be_viewed(EditorDocument *self, const char *path, size_t port)
{
    const sheen_node_type *type = editor_document_type_at(self, path);
    return type && port < type->output_count && type->desc.outputs[port].type <= SHEEN_SCENE;
}

void document_forget_missing_nodes(EditorDocument *self)
{
    editor_document_set_selected(self, NULL, false);
    if (self->viewed_path && !can_be_viewed(self, self->viewed_path, self->viewed_port))
        editor_document_view(self, NULL, 0);
    editor_document_set_frame(self, self->frame);
}

void editor_document_rename(EditorDocument *self, const char *node, const char *id)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    g_autofree char *new_id = g_strstrip(g_strdup(id));
    bool is_selected = editor_document_is_selected(self, node);
    bool is_viewed = editor_document_is_viewed(self, node, &(size_t){0});
    if (g_str_equal(node, new_id))
        return;
    if (!sheen_graph_rename_node(self->graph, node, new_id, report)) {
        editor_document_notify_report(self, report);
        return;
    }
    if (is_viewed)
        editor_document_view(self, new_id, self->viewed_port);
    editor_document_commit(self, 0);
    editor_document_set_selected(self, new_id, is_selected);
}

int editor_document_frame(EditorDocument *self)
{
    return self->frame;
}

int editor_document_frame_count(EditorDocument *self)
{
    sheen_settings timing = sheen_graph_settings(self->graph);
    return (int)CLAMP(ceil(timing.duration * timing.fps - 1e-6), 1, G_MAXINT / 2);
}

double editor_document_seconds(EditorDocument *self)
{
    return self->frame / sheen_graph_settings(self->graph).fps;
}

void editor_document_set_frame(EditorDocument *self, int frame)
{
    /* One past the last is allowed: that is where a loop's closing key goes. */
    frame = CLAMP(frame, 0, editor_document_frame_count(self));
    if (frame == self->frame)
        return;
    self->frame = frame;
    g_signal_emit_by_name(self, "view-changed");
}

const char *editor_document_viewed(EditorDocument *self, size_t *port)
{
    *port = self->viewed_port;
    return self->viewed_path;
}

bool editor_document_is_viewed(EditorDocument *self, const char *node, size_t *port)
{
    g_autofree char *path = self->viewed_path ? editor_document_path_of(self, node) : NULL;
    *port = self->viewed_port;
    return path && g_str_equal(path, self->viewed_path);
}

void editor_document_view(EditorDocument *self, const char *node, size_t port)
{
    g_autofree char *path = node ? editor_document_path_of(self, node) : NULL;
    g_free(self->viewed_path);
    self->viewed_path = can_be_viewed(self, path, port) ? g_steal_pointer(&path) : NULL;
    self->viewed_port = self->viewed_path ? port : 0;
    g_signal_emit_by_name(self, "view-changed");
}
