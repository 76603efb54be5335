/* Whether a wire would close a cycle. A delayed input ends a chain, and an instance joins only
 * those of its inputs and outputs that its subgraph does. */
#include "graph/graph.h"

#include "subgraph/subgraph.h"
#include "support/limits.h"

typedef struct search {
    const sheen_registry *registry;
    GHashTable *needs; /* a subgraph and an output -> the set of the inputs that it depends on */
    GPtrArray *held;
    unsigned depth;
} search;

/* The outputs upstream of some wires in one graph. */
typedef struct ancestry {
    search *all;
    const sheen_graph *graph;
    GHashTable *seen;
    GArray *sources;  /* source */
    const char *port; /* of the source whose inputs are being gone through */
} ancestry;

typedef struct source {
    const char *node, *port;
} source;

static GHashTable *set_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static ancestry ancestry_new(search *all, const sheen_graph *graph)
{
    return (ancestry){all, graph, set_new(), .sources = g_array_new(FALSE, FALSE, sizeof(source))};
}

static void ancestry_clear(ancestry *self)
{
    g_hash_table_unref(self->seen);
    g_array_unref(self->sources);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ancestry, ancestry_clear)

static const char *socket_id(const sheen_graph *subgraph, sheen_side side, const char *port)
{
    json_object *first = json_item(socket_list(subgraph, side), 0);
    return port                                  ? port
           : json_text(json_member(first, "id")) ? json_text(json_member(first, "id"))
                                                 : "";
}

static void add_source(ancestry *self, const sheen_wire *wire)
{
    if (g_hash_table_add(self->seen, wire_source_text(wire->from, wire->port)))
        g_array_append_vals(self->sources, &(source){wire->from, wire->port}, 1);
}

static void follow_sources(ancestry *self);

static void add_if_for_port(const sheen_wire *wire, void *context)
{
    if (g_str_equal(wire->input, ((ancestry *)context)->port))
        add_source(context, wire);
}

static void find_needs(search *all, const sheen_graph *subgraph, const char *port,
                       GHashTable *needs)
{
    g_auto(ancestry) inside = ancestry_new(all, subgraph);
    const graph_node *way_out = graph_first_of_type(subgraph, SHEEN_SUBGRAPH_OUT);
    inside.port = port;
    if (way_out)
        graph_visit_wires_into(subgraph, way_out, add_if_for_port, &inside);
    all->depth++;
    follow_sources(&inside);
    all->depth--;
    for (guint i = 0; i < inside.sources->len; i++) {
        source each = g_array_index(inside.sources, source, i);
        if (g_str_equal(sheen_graph_node_type(subgraph, each.node), SHEEN_SUBGRAPH_IN))
            g_hash_table_add(needs, g_strdup(socket_id(subgraph, SHEEN_INPUT_SIDE, each.port)));
    }
}

/* Whether an output of the wire's target depends on the wire within a frame. */
static bool leads_to(const ancestry *self, const sheen_wire *wire, const char *port)
{
    search *all = self->all;
    held_graph *subgraph =
        all->depth < MAX_NESTING ? subgraph_of_instance(self->graph, wire->to, NULL) : NULL;
    if (!subgraph)
        return !wire_is_delayed(self->graph, all->registry, wire);
    g_ptr_array_add(all->held, (void *)subgraph);
    port = socket_id(subgraph, SHEEN_OUTPUT_SIDE, port);
    g_autofree char *key = g_strdup_printf("%p %s", (const void *)subgraph, port);
    GHashTable *needs = g_hash_table_lookup(all->needs, key);
    if (!needs) {
        g_hash_table_insert(all->needs, g_steal_pointer(&key), needs = set_new());
        find_needs(all, subgraph, port, needs);
    }
    return g_hash_table_contains(needs, wire->input);
}

static void add_if_needed(const sheen_wire *wire, void *context)
{
    if (leads_to(context, wire, ((ancestry *)context)->port))
        add_source(context, wire);
}

static void follow_sources(ancestry *self)
{
    for (guint i = 0; i < self->sources->len; i++) {
        source next = g_array_index(self->sources, source, i);
        self->port = next.port;
        graph_visit_wires_into(self->graph, graph_find_node(self->graph, next.node, NULL),
                               add_if_needed, self);
    }
}

bool wire_makes_cycle(const sheen_graph *graph, const sheen_registry *registry,
                      const sheen_wire *wire)
{
    g_autoptr(GPtrArray) held = g_ptr_array_new_with_free_func((GDestroyNotify)sheen_graph_free);
    g_autoptr(GHashTable) needs =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_hash_table_unref);
    search all = {registry, needs, held, 0};
    g_auto(ancestry) upstream = ancestry_new(&all, graph);
    add_source(&upstream, wire);
    follow_sources(&upstream);
    for (guint i = 0; i < upstream.sources->len; i++) {
        source each = g_array_index(upstream.sources, source, i);
        if (g_str_equal(each.node, wire->to) && leads_to(&upstream, wire, each.port))
            return true;
    }
    return false;
}
