/* The commands that make, unmake and enter subgraphs. */
#include "canvas/private.h"

void canvas_enter(EditorCanvas *self, const char *node)
{
    g_autofree char *path = editor_document_path_of(self->document, node);
    editor_document_enter(self->document, path);
}

void canvas_group(EditorCanvas *self)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    g_autofree char *instance =
        g_strdup(sheen_graph_group(canvas_graph(self), canvas_registry(self),
                                   editor_document_selection(self->document), report));
    editor_document_conclude(self->document, report);
    if (instance)
        canvas_enter(self, instance);
}

/* Commits an edit that may have brought nodes from a library, where they need have no places. */
static void finish(EditorCanvas *self, const sheen_report *report)
{
    layout_unplaced(canvas_graph(self), canvas_registry(self));
    editor_document_conclude(self->document, report);
}

static bool is_instance(EditorCanvas *self, const char *node)
{
    return sheen_type_is_instance(diagram_find(self->diagram, node)->type_name);
}

void canvas_ungroup(EditorCanvas *self)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    g_autoptr(GPtrArray) freed = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    sheen_graph *graph = canvas_graph(self);
    for (const char *const *node = editor_document_selection(self->document); *node; node++) {
        size_t count = 0;
        if (is_instance(self, *node))
            sheen_graph_ungroup(graph, canvas_registry(self), *node, &count, report);
        for (; count > 0; count--)
            g_ptr_array_add(
                freed, g_strdup(sheen_graph_node_id(graph, sheen_graph_node_count(graph) - count)));
    }
    finish(self, report);
    if (freed->len)
        editor_document_select(self->document, (const char *const *)freed->pdata);
}

void canvas_make_unique(EditorCanvas *self)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    for (const char *const *node = editor_document_selection(self->document); *node; node++)
        if (is_instance(self, *node))
            sheen_graph_make_unique(canvas_graph(self), canvas_registry(self), *node, report);
    finish(self, report);
}
