/* Removes nodes, and cuts or joins the wires around them. */
#include "graph/graph.h"

#include "subgraph/subgraph.h"

typedef struct removal {
    const sheen_graph *graph;
    const sheen_registry *registry;
    GHashTable *doomed;
    bool reconnect;
} removal;

typedef struct bypass {
    const removal *of;
    const sheen_output_desc *output;
    sheen_wire wire; /* `from` is NULL until one is found */
} bypass;

static void consider_bypass(const sheen_wire *wire, void *context)
{
    bypass *search = context;
    /* Joined up, the loop that it may close would be a cycle. */
    if (wire_is_delayed(search->of->graph, search->of->registry, wire))
        return;
    const sheen_output_desc *source =
        wire_source(search->of->graph, search->of->registry, wire, NULL);
    bool is_passed_on = wire->index == 0 && g_strcmp0(search->output->neutral, wire->input) == 0;
    if (source && sheen_type_fits(source->type, search->output->type) &&
        (!search->wire.from || is_passed_on))
        search->wire = *wire;
}

static char *source_after_removal(const char *from, const char *port, void *context)
{
    const removal *self = context;
    /* Counted, since the doomed nodes may form a cycle. */
    for (guint hops = g_hash_table_size(self->doomed); g_hash_table_contains(self->doomed, from);
         hops--) {
        bypass search = {self, .output = wire_source(self->graph, self->registry,
                                                     &(sheen_wire){from, .port = port}, NULL)};
        if (self->reconnect && search.output && hops > 0)
            graph_visit_wires_into(self->graph, graph_find_node(self->graph, from, NULL),
                                   consider_bypass, &search);
        if (!search.wire.from)
            return NULL;
        from = search.wire.from;
        port = search.wire.port;
    }
    return wire_source_text(from, port);
}

/* A subgraph keeps the first of each of its ends. */
static bool is_needed_end(const sheen_graph *graph, const char *id)
{
    const graph_node *node = graph_find_node(graph, id, NULL);
    return graph->name && node && type_is_boundary(node->type) &&
           graph_first_of_type(graph, node->type) == node;
}

void sheen_graph_remove_nodes(sheen_graph *graph, const sheen_registry *registry,
                              const char *const *nodes, bool reconnect)
{
    g_autoptr(GHashTable) doomed = g_hash_table_new(g_str_hash, g_str_equal);
    for (; *nodes; nodes++)
        if (!is_needed_end(graph, *nodes))
            g_hash_table_add(doomed, (char *)*nodes);
    sheen_graph *before = sheen_graph_copy(graph);
    g_autoptr(GPtrArray) survivors = g_ptr_array_new();
    for (guint i = 0; i < before->nodes->len; i++) {
        const graph_node *node = before->nodes->pdata[i];
        if (!g_hash_table_contains(doomed, node->id))
            g_ptr_array_add(survivors, node->shared);
    }
    graph_assign(graph, before->shared_properties, survivors);
    graph_map_all_wires(graph, source_after_removal,
                        &(removal){before, registry, doomed, reconnect});
    sheen_graph_free(before);
}
