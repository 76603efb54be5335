/* A node's ports may come from a file, so the document changes when that file does. */
#include "document/private.h"

static void on_file_event(EditorDocument *self, GFile *file G_GNUC_UNUSED,
                          GFile *other G_GNUC_UNUSED, GFileMonitorEvent event)
{
    if (event == G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT || event == G_FILE_MONITOR_EVENT_DELETED)
        g_signal_emit_by_name(self, "changed");
}

static void watch(EditorDocument *self, GHashTable *earlier, const char *written)
{
    g_autofree char *path = sheen_graph_resolve_path(self->graph, written);
    if (g_hash_table_contains(self->port_files, path))
        return;
    GFileMonitor *monitor = earlier ? g_hash_table_lookup(earlier, path) : NULL;
    if (monitor) {
        g_object_ref(monitor);
    } else {
        g_autoptr(GFile) file = g_file_new_for_path(path);
        monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
        if (!monitor)
            return;
        g_signal_connect_object(monitor, "changed", G_CALLBACK(on_file_event), self,
                                G_CONNECT_SWAPPED);
    }
    g_hash_table_insert(self->port_files, g_steal_pointer(&path), monitor);
}

void document_watch_port_files(EditorDocument *self)
{
    g_autoptr(GHashTable) earlier = self->port_files;
    self->port_files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    for (size_t i = 0; i < sheen_graph_node_count(self->graph); i++) {
        const char *node = sheen_graph_node_id(self->graph, i);
        const sheen_node_type *type =
            sheen_registry_find(self->registry, sheen_graph_node_type(self->graph, node));
        for (size_t j = 0; type && type->desc.ports && j < type->input_count; j++) {
            const sheen_input_desc *input = &type->desc.inputs[j];
            const char *path =
                input->type == SHEEN_PATH ? editor_document_read(self, node, input).path : NULL;
            if (path)
                watch(self, earlier, path);
        }
    }
}
