/* A node's ports may come from a file or a library, so the document changes when that does. */
#include "document/private.h"

static void on_file_changed(void *self)
{
    g_signal_emit_by_name(self, "changed");
}

static void add_files_of(EditorDocument *self, const char *node, GPtrArray *paths)
{
    const sheen_node_type *type =
        sheen_registry_find(self->registry, sheen_graph_node_type(self->graph, node));
    for (size_t i = 0; type && type->desc.ports && i < type->input_count; i++) {
        const sheen_input_desc *input = &type->desc.inputs[i];
        const char *path =
            input->type == SHEEN_PATH ? editor_document_read(self, node, input).path : NULL;
        if (path)
            g_ptr_array_add(paths, sheen_graph_resolve_path(self->graph, path));
    }
}

void document_watch_port_files(EditorDocument *self)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    for (size_t i = 0; i < sheen_graph_node_count(self->graph); i++)
        add_files_of(self, sheen_graph_node_id(self->graph, i), paths);
    for (size_t i = 0; sheen_graph_library(self->top, i); i++)
        g_ptr_array_add(paths,
                        sheen_graph_resolve_path(self->top, sheen_graph_library(self->top, i)));
    if (!self->port_files)
        self->port_files = file_watch_new(on_file_changed, self);
    file_watch_set(self->port_files, (const char *const *)paths->pdata);
}
