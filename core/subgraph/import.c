/* Copies subgraphs, within a file and between files. */
#include "subgraph/subgraph.h"

#include "support/limits.h"

#include <string.h>

static bool is_defined(const char *name, const void *graph)
{
    g_autofree char *type = subgraph_type_text(name);
    g_autoptr(held_graph) holder = subgraph_find(graph, type, NULL);
    return holder || type_is_boundary(type);
}

/* An instance whose library is missing keeps its claim to the name. */
static bool is_taken(const char *name, const void *graph)
{
    g_autofree char *type = subgraph_type_text(name);
    return is_defined(name, graph) || sheen_graph_count_uses(graph, type);
}

char *subgraph_free_name(const sheen_graph *graph, const char *wish)
{
    return free_name(wish, is_taken, graph);
}

void graph_set_node_type(sheen_graph *graph, graph_node *node, const char *name)
{
    if (g_strcmp0(subgraph_type_name(node->type), name) == 0)
        return;
    g_autofree char *type = subgraph_type_text(name);
    json_object *json = graph_edit_node(graph, node);
    json_object_object_add(json, "type", json_object_new_string(type));
    node->type = json_text(json_member(json, "type"));
}

typedef struct importer {
    sheen_graph *top;
    const sheen_registry *registry;
    GHashTable *names; /* a subgraph that has been met, which is held -> its name here */
    unsigned depth;
} importer;

static void import_types(importer *self, sheen_graph *graph, guint first,
                         const sheen_graph *origin);

/* A copy that is in the file but has no name yet. */
static sheen_graph *draft_copy(importer *self, const sheen_graph *subgraph)
{
    sheen_graph *copy = graph_draft_subgraph(self->top, subgraph);
    if (subgraph->top != self->top) {
        self->depth++;
        import_types(self, copy, 0, subgraph);
        self->depth--;
        graph_rewrite_paths(copy, self->registry, 0, subgraph->path);
    }
    return copy;
}

/* Its text, whichever way its paths are spelt. */
static char *fingerprint(const importer *self, const sheen_graph *subgraph)
{
    sheen_graph *copy = graph_draft_subgraph(self->top, subgraph);
    graph_rewrite_paths(copy, self->registry, 0, NULL);
    char *text = subgraph_print(copy, self->registry);
    graph_part_free(copy);
    return text;
}

/* One of the file's that is equal, and has that name or got its own from it. */
static const sheen_graph *find_twin(const importer *self, const sheen_graph *copy, const char *name)
{
    g_autofree char *wanted = fingerprint(self, copy);
    g_autofree char *stem = name_stem(name);
    g_autoptr(GPtrArray) subgraphs = subgraphs_in_order(self->top);
    const sheen_graph *twin = NULL;
    for (guint i = 0; i < subgraphs->len; i++) {
        const sheen_graph *other = subgraphs->pdata[i];
        bool is_candidate =
            twin ? g_str_equal(other->name, name) : g_str_has_prefix(other->name, stem);
        g_autofree char *text =
            is_candidate && other->nodes->len == copy->nodes->len ? fingerprint(self, other) : NULL;
        twin = g_strcmp0(text, wanted) == 0 ? other : twin;
    }
    return twin;
}

static char *import_copy(importer *self, const sheen_graph *subgraph)
{
    sheen_graph *copy = draft_copy(self, subgraph);
    const sheen_graph *twin = find_twin(self, copy, subgraph->name);
    char *name = twin ? g_strdup(twin->name) : free_name(subgraph->name, is_defined, self->top);
    if (twin)
        graph_part_free(copy);
    else
        graph_name_subgraph(copy, name);
    return name;
}

/* Whether the subgraph can be used here under its own name, if need be by linking its library. */
static bool reach(importer *self, const sheen_graph *subgraph, const char *type)
{
    g_autoptr(held_graph) known = subgraph_find(self->top, type, NULL);
    if (known == subgraph || !subgraph->top->is_library)
        return known == subgraph;
    if (graph_is_same_file(self->top, subgraph))
        return known != NULL;
    if (!known)
        library_add_link(self->top, subgraph->path);
    return !known;
}

static const char *import_type(importer *self, const sheen_graph *origin, const char *type)
{
    g_autoptr(held_graph) subgraph = subgraph_find(origin, type, NULL);
    if (!subgraph || self->depth > MAX_NESTING)
        return subgraph_type_name(type);
    if (!g_hash_table_contains(self->names, subgraph)) {
        /* Noted first, so that one that holds itself comes to an end. */
        g_hash_table_insert(self->names, (void *)graph_hold(subgraph), g_strdup(subgraph->name));
        if (!reach(self, subgraph, type))
            g_hash_table_insert(self->names, (void *)graph_hold(subgraph),
                                import_copy(self, subgraph));
    }
    return g_hash_table_lookup(self->names, subgraph);
}

static void import_types(importer *self, sheen_graph *graph, guint first, const sheen_graph *origin)
{
    for (guint i = first; i < graph->nodes->len; i++) {
        graph_node *node = graph->nodes->pdata[i];
        if (sheen_type_is_instance(node->type))
            graph_set_node_type(graph, node, import_type(self, origin, node->type));
    }
}

static importer importer_new(sheen_graph *graph, const sheen_registry *registry)
{
    return (importer){graph->top, registry,
                      g_hash_table_new_full(NULL, NULL, (GDestroyNotify)sheen_graph_free, g_free),
                      0};
}

void subgraph_import_types(sheen_graph *graph, const sheen_registry *registry, guint first,
                           const sheen_graph *origin)
{
    importer self = importer_new(graph, registry);
    import_types(&self, graph, first, origin);
    g_hash_table_unref(self.names);
}

sheen_graph *subgraph_draft_copy(sheen_graph *graph, const sheen_registry *registry,
                                 const sheen_graph *subgraph)
{
    importer self = importer_new(graph, registry);
    sheen_graph *copy = draft_copy(&self, subgraph);
    g_hash_table_unref(self.names);
    return copy;
}

static bool make_unique(sheen_graph *graph, const sheen_registry *registry, const char *node,
                        GError **error)
{
    g_autoptr(held_graph) subgraph = subgraph_of_instance(graph, node, error);
    if (!subgraph || (subgraph->top == graph->top &&
                      sheen_graph_count_uses(graph, sheen_graph_node_type(graph, node)) == 1))
        return subgraph != NULL;
    sheen_graph *copy = subgraph_draft_copy(graph, registry, subgraph);
    g_autofree char *name = subgraph_free_name(graph, subgraph->name);
    graph_name_subgraph(copy, name);
    graph_set_node_type(graph, graph_find_node(graph, node, NULL), name);
    return true;
}

bool sheen_graph_make_unique(sheen_graph *graph, const sheen_registry *registry, const char *node,
                             sheen_report *report)
{
    g_autoptr(GError) error = NULL;
    make_unique(graph, registry, node, &error);
    return report_unless_sound(report, error);
}

sheen_graph *subgraph_isolate(sheen_graph *graph, const sheen_registry *registry, const char *path,
                              const char **node, GError **error)
{
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(path, '/')) {
        g_autofree char *id = g_strndup(path, (size_t)(slash - path));
        if (!make_unique(graph, registry, id, error))
            return NULL;
        graph = sheen_graph_subgraph(graph, sheen_graph_node_type(graph, id));
        path = slash + 1;
    }
    *node = path;
    return graph;
}
