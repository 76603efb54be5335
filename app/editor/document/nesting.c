/* Which of a document's graphs is open, and how its nodes are named from outside. */
#include "document/private.h"

const char *editor_document_instance(EditorDocument *self)
{
    return self->instance;
}

char *editor_document_path_of(EditorDocument *self, const char *node)
{
    return g_strconcat(self->instance, *self->instance ? "/" : "", node, NULL);
}

char *editor_document_node_for(EditorDocument *self, const char *path)
{
    g_autofree char *prefix = editor_document_path_of(self, "");
    if (!g_str_has_prefix(path, prefix))
        return NULL;
    path += strlen(prefix);
    return g_strndup(path, strcspn(path, "/"));
}

const char *editor_document_library_of(EditorDocument *self, const char *node)
{
    const sheen_node_type *type = editor_document_node_type(self, node);
    return type && sheen_type_is_instance(type->desc.type) ? type->plugin : NULL;
}

static void list_type(const sheen_node_type *type, void *types)
{
    g_ptr_array_add(types, (void *)type);
}

GPtrArray *list_subgraphs(const sheen_graph *graph)
{
    GPtrArray *types = g_ptr_array_new();
    sheen_graph_visit_subgraphs(graph, list_type, types);
    return types;
}

/* NULL unless the path leads through instances of the file's own subgraphs alone. */
static sheen_graph *graph_of_instance(EditorDocument *self, const char *path)
{
    g_autofree char *inside = g_strconcat(path, "/", NULL);
    return *path ? sheen_graph_locate(self->top, inside, &(const char *){NULL}) : self->top;
}

/* Cuts the last id off a path. */
static void go_up(char *path)
{
    char *slash = strrchr(path, '/');
    *(slash ? slash : path) = '\0';
}

/* What is being typed takes effect here, while its node is still in the open graph. */
static void prepare_to_leave(EditorDocument *self)
{
    g_signal_emit_by_name(self, "leaving");
    editor_document_select_only(self, NULL);
}

/* Cuts the path short until it leads somewhere. */
static sheen_graph *nearest_graph(EditorDocument *self, char *path)
{
    while (!graph_of_instance(self, path))
        go_up(path);
    return graph_of_instance(self, path);
}

/* Takes `path`, and returns the one before. */
static char *open_instance(EditorDocument *self, char *path)
{
    char *left = self->instance;
    self->graph = nearest_graph(self, path);
    self->instance = path;
    g_signal_emit_by_name(self, "entered");
    return left;
}

void document_find_open_graph(EditorDocument *self)
{
    g_autofree char *path = g_strdup(self->instance);
    self->graph = nearest_graph(self, path);
    if (g_str_equal(path, self->instance))
        return;
    prepare_to_leave(self);
    g_free(open_instance(self, g_steal_pointer(&path)));
}

static void explain_closed(EditorDocument *self, const char *path)
{
    const sheen_node_type *type = editor_document_type_at(self, path);
    g_autofree char *library =
        type && type->plugin ? g_filename_display_basename(type->plugin) : NULL;
    if (library)
        editor_document_notify(self, "This subgraph is in %s: open that, or use Node › Make Unique",
                               library);
    else
        editor_document_notify(self, "The subgraph of \"%s\" is missing", path);
}

void editor_document_enter(EditorDocument *self, const char *path)
{
    if (!graph_of_instance(self, path)) {
        explain_closed(self, path);
        return;
    }
    if (g_str_equal(path, self->instance))
        return;
    char *kept = g_strdup(path);
    prepare_to_leave(self);
    g_autofree char *left = open_instance(self, kept);
    g_signal_emit_by_name(self, "changed");
    g_autofree char *way_back = *left ? editor_document_node_for(self, left) : NULL;
    editor_document_select_only(self, way_back);
}

void editor_document_leave(EditorDocument *self)
{
    g_autofree char *path = g_strdup(self->instance);
    go_up(path);
    editor_document_enter(self, path);
}

/* It keeps its id if another node has that one. */
static void rename_instance(EditorDocument *self, const char *old_name, const char *name)
{
    g_autoptr(sheen_report) unwanted = sheen_report_new();
    const char *node = NULL;
    sheen_graph *holder = sheen_graph_locate(self->top, self->instance, &node);
    if (!g_str_equal(node, old_name) || !sheen_graph_rename_node(holder, node, name, unwanted))
        return;
    g_autofree char *old_path = self->instance;
    self->instance = g_strdup_printf("%.*s%s", (int)(node - old_path), old_path, name);
}

void editor_document_rename_subgraph(EditorDocument *self, const char *name)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    g_autofree char *old_name = g_strdup(sheen_subgraph_name(self->graph));
    if (old_name && sheen_subgraph_rename(self->graph, name, report))
        rename_instance(self, old_name, name);
    editor_document_conclude(self, report);
}
