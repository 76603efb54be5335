/* A document's life, and the edits made to it. */
#include "document/private.h"

G_DEFINE_FINAL_TYPE(EditorDocument, editor_document, G_TYPE_OBJECT)

static void editor_document_finalize(GObject *object)
{
    EditorDocument *self = EDITOR_DOCUMENT(object);
    sheen_history_free(self->history);
    sheen_graph_free(self->top);
    g_free(self->instance);
    g_hash_table_unref(self->selected);
    g_ptr_array_unref(self->selection);
    file_watch_free(self->port_files);
    g_free(self->viewed_path);
    g_free(self->disk_checksum);
    G_OBJECT_CLASS(editor_document_parent_class)->finalize(object);
}

static void editor_document_class_init(EditorDocumentClass *class)
{
    static const char *const signals[] = {"changed",      "selection-changed", "view-changed",
                                          "file-changed", "types-changed",     "leaving",
                                          "entered"};
    G_OBJECT_CLASS(class)->finalize = editor_document_finalize;
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_new(signals[i], EDITOR_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 0);
    g_signal_new("notice", EDITOR_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void editor_document_init(EditorDocument *self)
{
    self->selection = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    self->selected = g_hash_table_new(g_str_hash, g_str_equal);
}

EditorDocument *editor_document_new(const sheen_registry *registry, sheen_graph *graph,
                                    document_origin origin)
{
    EditorDocument *self = g_object_new(EDITOR_TYPE_DOCUMENT, NULL);
    self->registry = registry;
    self->top = self->graph = graph;
    self->instance = g_strdup("");
    self->history = sheen_history_new(graph, registry);
    self->has_file = origin == ORIGIN_FILE;
    editor_document_accept_disk(self);
    document_watch_port_files(self);
    g_signal_connect(self, "file-changed", G_CALLBACK(document_watch_port_files), NULL);
    g_signal_connect(self, "entered", G_CALLBACK(document_watch_port_files), NULL);
    return self;
}

const sheen_registry *editor_document_registry(EditorDocument *self)
{
    return self->registry;
}

void editor_document_follow_types(EditorDocument *self)
{
    const sheen_node_type *viewed = editor_document_type_at(self, self->viewed_path);
    if (viewed && self->viewed_port >= viewed->output_count)
        editor_document_view(self, NULL, 0);
    g_signal_emit_by_name(self, "types-changed");
    g_signal_emit_by_name(self, "changed");
}

sheen_graph *editor_document_graph(EditorDocument *self)
{
    return self->graph;
}

const sheen_history *editor_document_history(EditorDocument *self)
{
    return self->history;
}

const sheen_node_type *editor_document_node_type(EditorDocument *self, const char *node)
{
    return node ? sheen_graph_node_ports(self->graph, self->registry, node) : NULL;
}

const sheen_node_type *editor_document_type_at(EditorDocument *self, const char *path)
{
    const sheen_graph *holder = path ? sheen_graph_locate(self->top, path, &path) : NULL;
    return holder ? sheen_graph_node_ports(holder, self->registry, path) : NULL;
}

const char *type_title(const char *type)
{
    return sheen_type_is_instance(type) ? type + strlen(SHEEN_SUBGRAPH_PREFIX) : type;
}

const sheen_input_desc *type_find_input(const sheen_node_type *type, const char *input)
{
    for (size_t i = 0; type && i < type->input_count; i++)
        if (g_str_equal(type->desc.inputs[i].id, input))
            return &type->desc.inputs[i];
    return NULL;
}

const sheen_input_desc *editor_document_input(EditorDocument *self, const char *node,
                                              const char *input)
{
    return type_find_input(editor_document_node_type(self, node), input);
}

guint64 editor_gesture_new(void)
{
    static guint64 last;
    return ++last;
}

static void announce_if(EditorDocument *self, bool has_changed)
{
    if (!has_changed)
        return;
    document_find_open_graph(self);
    g_signal_emit_by_name(self, "changed");
    document_forget_missing_nodes(self);
    g_signal_emit_by_name(self, "file-changed");
}

void editor_document_commit(EditorDocument *self, guint64 gesture)
{
    announce_if(self, sheen_history_record(self->history, self->top, gesture));
}

void editor_document_cancel(EditorDocument *self, guint64 gesture)
{
    announce_if(self, sheen_history_cancel(self->history, self->top, gesture));
}

void editor_document_undo(EditorDocument *self)
{
    announce_if(self, sheen_history_undo(self->history, self->top));
}

void editor_document_redo(EditorDocument *self)
{
    announce_if(self, sheen_history_redo(self->history, self->top));
}

sheen_input_state editor_document_read(EditorDocument *self, const char *node,
                                       const sheen_input_desc *input)
{
    return sheen_graph_read_input(self->graph, node, input, editor_document_seconds(self));
}

void editor_document_set_number(EditorDocument *self, const char *node,
                                const sheen_input_desc *input, sheen_number number, guint64 gesture)
{
    sheen_graph_set_number(self->graph, node, input, number, editor_document_seconds(self));
    editor_document_commit(self, gesture);
}

void editor_document_notify(EditorDocument *self, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *text = g_strdup_vprintf(format, args);
    va_end(args);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    valid[0] = g_ascii_toupper(valid[0]);
    g_signal_emit_by_name(self, "notice", valid);
}

void editor_document_notify_report(EditorDocument *self, const sheen_report *report)
{
    if (sheen_report_count(report))
        editor_document_notify(self, "%s", sheen_report_get(report, 0)->line);
}

void editor_document_conclude(EditorDocument *self, const sheen_report *report)
{
    editor_document_notify_report(self, report);
    editor_document_commit(self, 0);
}
