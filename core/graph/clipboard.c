/* Nodes to text and back, so that they can travel between windows and through a chat. */
#include "graph/graph.h"

#include "subgraph/subgraph.h"
#include "support/limits.h"

#include <string.h>

#define PASTED "the pasted text"

static json_object *new_root(void)
{
    json_object *root = json_object_new_object();
    json_object_object_add(root, "sheen", json_object_new_int(FORMAT_VERSION));
    return root;
}

char *sheen_graph_extract(const sheen_graph *graph, const sheen_registry *registry,
                          const char *const *nodes)
{
    sheen_graph *part = graph_new(graph->path, shared_json_new(new_root()));
    for (; *nodes; nodes++) {
        const graph_node *node = graph_find_node(graph, *nodes, NULL);
        if (node && !type_is_boundary(node->type) && !graph_find_node(part, *nodes, NULL))
            graph_append_node(part, shared_json_ref(node->shared));
    }
    subgraph_import_types(part, registry, 0, graph);
    graph_rewrite_all_paths(part, registry, NULL);
    char *text = sheen_graph_print(part, registry, NULL);
    sheen_graph_free(part);
    return text;
}

/* From the first brace to the last, within the first fenced block if there is one, as a list. */
static char *cut_out_json(const char *text)
{
    const char *fence = strstr(text, "```");
    const char *start = strchr(fence ? fence : text, '{');
    const char *limit = start && fence ? strstr(start, "```") : NULL;
    const char *end = start ? g_strrstr_len(start, limit ? limit - start : -1, "}") : NULL;
    return end ? g_strdup_printf("[%.*s]", (int)MIN(end - start + 1, MAX_GRAPH_BYTES), start)
               : NULL;
}

static sheen_graph *parse_pasted(const char *text, sheen_report *report)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *json = cut_out_json(text);
    g_autoptr(json_object) list = json ? json_read(json, strlen(json), NULL, &error) : NULL;
    if (!list) {
        sheen_report_add(report, SHEEN_ERROR, PASTED, NULL, "%s",
                         error ? error->message : "there are no nodes in it");
        return NULL;
    }
    json_object *whole = json_item(list, 0);
    g_autoptr(json_object) root = new_root();
    static const char *const keys[] = {"sheen", "libraries", "subgraphs"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        if (json_member(whole, keys[i]))
            json_object_object_add(root, keys[i], json_object_get(json_member(whole, keys[i])));
    json_object_object_add(
        root, "nodes",
        json_object_get(json_member(whole, "nodes") ? json_member(whole, "nodes") : list));
    return graph_from_json(root, PASTED, report);
}

typedef struct pasting {
    const sheen_graph *graph;
    GHashTable *new_ids;
    bool keep_outer_wires;
} pasting;

static char *pasted_source(const char *from, const char *port, void *context)
{
    const pasting *self = context;
    const char *id = g_hash_table_lookup(self->new_ids, from);
    if (!id && self->keep_outer_wires && graph_find_node(self->graph, from, NULL))
        id = from;
    return id ? wire_source_text(id, port) : NULL;
}

static void append_pasted(sheen_graph *graph, const sheen_registry *registry,
                          const sheen_graph *part, bool keep_outer_wires)
{
    guint first = graph->nodes->len;
    g_autoptr(GHashTable) new_ids = graph_append_copies(graph, part);
    graph_map_wires(graph, first, pasted_source, &(pasting){graph, new_ids, keep_outer_wires});
    subgraph_import_types(graph, registry, first, part);
    graph_rewrite_paths(graph, registry, first, graph->path);
}

/* Which subgraph an instance will mean is known only once it is imported, so that is tried at the
 * top level of a copy. */
static bool is_free_of_recursion(const sheen_graph *graph, const sheen_registry *registry,
                                 const sheen_graph *part, sheen_report *report)
{
    if (!graph->name)
        return true;
    sheen_graph *trial = sheen_graph_copy(graph);
    bool is_free = true;
    append_pasted(trial->top, registry, part, false);
    for (guint i = graph->top->nodes->len; i < trial->top->nodes->len && is_free; i++)
        is_free =
            subgraph_may_hold(trial, ((graph_node *)trial->top->nodes->pdata[i])->type, report);
    sheen_graph_free(trial);
    return is_free;
}

size_t sheen_graph_paste(sheen_graph *graph, const sheen_registry *registry, const char *text,
                         bool keep_outer_wires, sheen_report *report)
{
    sheen_graph *part = parse_pasted(text, report);
    guint first = graph->nodes->len;
    /* Its relative paths count as the graph's own. */
    if (part)
        graph_set_path(part, graph->path);
    if (part && graph_has_room(graph, part->nodes->len, report) &&
        is_free_of_recursion(graph, registry, part, report)) {
        append_pasted(graph, registry, part, keep_outer_wires);
        if (graph->nodes->len == first)
            sheen_report_add(report, SHEEN_ERROR, PASTED, NULL, "there are no nodes in it");
    }
    sheen_graph_free(part);
    return graph->nodes->len - first;
}
