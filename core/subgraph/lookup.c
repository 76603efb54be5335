/* What the name of a subgraph, or a path through instances, leads to. */
#include "subgraph/subgraph.h"

#include "support/files.h"
#include "support/suggest.h"

#include <string.h>

const char *subgraph_type_name(const char *type)
{
    return type && g_str_has_prefix(type, SHEEN_SUBGRAPH_PREFIX)
               ? type + strlen(SHEEN_SUBGRAPH_PREFIX)
               : NULL;
}

char *subgraph_type_text(const char *name)
{
    return g_strconcat(SHEEN_SUBGRAPH_PREFIX, name, NULL);
}

bool type_is_boundary(const char *type)
{
    return g_strcmp0(type, SHEEN_SUBGRAPH_IN) == 0 || g_strcmp0(type, SHEEN_SUBGRAPH_OUT) == 0;
}

bool sheen_type_is_instance(const char *type)
{
    return subgraph_type_name(type) && !type_is_boundary(type);
}

const char *subgraph_name_fault(const char *name)
{
    g_autofree char *type = subgraph_type_text(name);
    if (!id_is_sound(name))
        return "a subgraph's name cannot be empty or contain . / or =";
    return type_is_boundary(type) ? "a subgraph cannot be called \"in\" or \"out\"" : NULL;
}

sheen_graph *sheen_graph_top(const sheen_graph *graph)
{
    return graph->top;
}

const char *sheen_subgraph_name(const sheen_graph *graph)
{
    return graph->name;
}

sheen_graph *sheen_graph_subgraph(const sheen_graph *graph, const char *type)
{
    const char *name = subgraph_type_name(type);
    return name ? g_hash_table_lookup(graph->top->subgraphs, name) : NULL;
}

sheen_graph *sheen_graph_locate(const sheen_graph *graph, const char *path, const char **node)
{
    sheen_graph *inner = graph->top;
    for (const char *slash = strchr(path, '/'); inner && slash; slash = strchr(path, '/')) {
        g_autofree char *id = g_strndup(path, (size_t)(slash - path));
        inner = sheen_graph_subgraph(inner, sheen_graph_node_type(inner, id));
        path = slash + 1;
    }
    *node = path;
    return inner;
}

static int compare_names(const void *a, const void *b)
{
    return strverscmp((*(sheen_graph *const *)a)->name, (*(sheen_graph *const *)b)->name);
}

GPtrArray *subgraphs_in_order(const sheen_graph *graph)
{
    GPtrArray *subgraphs = graph_parts(graph);
    g_ptr_array_remove_index(subgraphs, 0);
    g_ptr_array_sort(subgraphs, compare_names);
    return subgraphs;
}

const graph_node *graph_first_of_type(const sheen_graph *graph, const char *type)
{
    for (guint i = 0; i < graph->nodes->len; i++)
        if (g_str_equal(((const graph_node *)graph->nodes->pdata[i])->type, type))
            return graph->nodes->pdata[i];
    return NULL;
}

void held_graph_release(held_graph *graph)
{
    sheen_graph_free((sheen_graph *)graph);
}

static void offer_type(const sheen_node_type *type, void *search)
{
    suggestion_offer(search, type->desc.type);
}

static void explain_unknown(const sheen_graph *graph, const char *type, GError **error)
{
    suggestion search = {.typed = type};
    sheen_graph_visit_subgraphs(graph, offer_type, &search);
    g_autofree char *hint = suggestion_hint(&search);
    input_error(error, "unknown type \"%s\": it is not among the \"subgraphs\" of %s%s", type,
                "this file or of its \"libraries\"", hint);
}

held_graph *subgraph_find(const sheen_graph *graph, const char *type, GError **error)
{
    if (sheen_graph_subgraph(graph, type))
        return graph_hold(sheen_graph_subgraph(graph, type));
    g_autoptr(GError) unreadable = NULL;
    for (size_t i = 0; sheen_graph_library(graph, i); i++) {
        g_autoptr(held_graph) library = library_of(graph, i, unreadable ? NULL : &unreadable);
        if (library && sheen_graph_subgraph(library, type))
            return graph_hold(sheen_graph_subgraph(library, type));
    }
    if (unreadable)
        input_error(error, "unknown type \"%s\": %s", type, unreadable->message);
    else if (error)
        explain_unknown(graph, type, error);
    return NULL;
}

held_graph *subgraph_of_instance(const sheen_graph *graph, const char *node, GError **error)
{
    const graph_node *found = graph_find_node(graph, node, error);
    if (found && sheen_type_is_instance(found->type))
        return subgraph_find(graph, found->type, error);
    if (found)
        input_error(error, "node \"%s\" is not an instance of a subgraph", node);
    return NULL;
}

bool node_is_instance_of(const graph_node *node, const sheen_graph *subgraph)
{
    return g_strcmp0(subgraph_type_name(node->type), subgraph->name) == 0;
}

void sheen_graph_visit_subgraphs(const sheen_graph *graph,
                                 void (*visit)(const sheen_node_type *type, void *context),
                                 void *context)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i == 0 || sheen_graph_library(graph, i - 1); i++) {
        g_autoptr(held_graph) file = i ? library_of(graph, i - 1, NULL) : graph_hold(graph);
        g_autoptr(GPtrArray) subgraphs = file ? subgraphs_in_order(file) : NULL;
        for (guint j = 0; file && j < subgraphs->len; j++) {
            const sheen_graph *subgraph = subgraphs->pdata[j];
            const sheen_node_type *type = sheen_subgraph_type(subgraph);
            if (g_hash_table_add(seen, g_strdup(subgraph->name)) && type)
                visit(type, context);
        }
    }
}

/* Whether an instance of `type` in `graph` would hold itself. */
static bool would_recur(const sheen_graph *graph, const char *type)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) pending = g_ptr_array_new();
    g_ptr_array_add(pending, sheen_graph_subgraph(graph, type));
    for (guint i = 0; i < pending->len; i++) {
        sheen_graph *inner = pending->pdata[i];
        if (!inner || !g_hash_table_add(seen, inner))
            continue;
        for (guint j = 0; j < inner->nodes->len; j++)
            g_ptr_array_add(
                pending, sheen_graph_subgraph(graph, ((graph_node *)inner->nodes->pdata[j])->type));
    }
    return g_hash_table_contains(seen, graph);
}

bool subgraph_may_hold(const sheen_graph *graph, const char *type, sheen_report *report)
{
    if (!graph->name || !would_recur(graph, type))
        return true;
    g_autoptr(GError) error = NULL;
    const char *name = subgraph_type_name(type);
    if (g_str_equal(name, graph->name))
        input_error(&error, "\"%s\" cannot be used inside itself (recursion)", name);
    else
        input_error(&error, "\"%s\" holds \"%s\", so it cannot be used inside it (recursion)", name,
                    graph->name);
    return report_unless_sound(report, error);
}

size_t sheen_graph_count_uses(const sheen_graph *graph, const char *type)
{
    g_autoptr(GPtrArray) parts = graph_parts(graph);
    size_t count = 0;
    for (guint i = 0; i < parts->len; i++) {
        const GPtrArray *nodes = ((const sheen_graph *)parts->pdata[i])->nodes;
        for (guint j = 0; j < nodes->len; j++)
            count += g_str_equal(((const graph_node *)nodes->pdata[j])->type, type);
    }
    return count;
}
