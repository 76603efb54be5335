/* Makes a subgraph of some nodes, and puts an instance of it in their place. */
#include "subgraph/subgraph.h"

#include "plugin/node_type.h"
#include "support/files.h"
#include "support/limits.h"

#include <math.h>

/* On the canvas, from the outermost nodes to the two ends. */
static const float END_DISTANCE = 300;

typedef struct grouping {
    sheen_graph *graph, *subgraph;
    const sheen_registry *registry;
    const sheen_graph *before;
    const char *instance, *way_in, *way_out;
    GHashTable *sockets; /* a source and a type -> the id of its socket */
    bool is_full;
} grouping;

/* The socket for a source, made like `model` and wired to it if there is none yet. */
static const char *socket_for(grouping *self, sheen_side side, const sheen_wire *source,
                              const sheen_input_desc *model)
{
    const sheen_output_desc *output = wire_source(self->before, self->registry, source, NULL);
    const char *port = output ? output->id : source->port;
    g_autofree char *key = g_strdup_printf("%d %s.%s", model->type, source->from, port ? port : "");
    if (g_hash_table_contains(self->sockets, key))
        return g_hash_table_lookup(self->sockets, key);
    char *id = g_strdup(socket_add(self->subgraph, side, model, NULL));
    self->is_full |= !id;
    if (!id)
        return "";
    g_hash_table_insert(self->sockets, g_steal_pointer(&key), id);
    bool is_input = side == SHEEN_INPUT_SIDE;
    graph_put_wire(is_input ? self->graph : self->subgraph,
                   &(sheen_wire){source->from, source->port,
                                 is_input ? self->instance : self->way_out, .input = id},
                   false);
    return id;
}

/* A socket has the type that its wire carries, so that it converts nothing. */
static void lead_in(const sheen_wire *wire, void *context)
{
    grouping *self = context;
    if (graph_find_node(self->subgraph, wire->from, NULL))
        return;
    const sheen_output_desc *output = wire_source(self->before, self->registry, wire, NULL);
    const sheen_node_type *type = sheen_graph_node_ports(self->before, self->registry, wire->to);
    const sheen_input_desc *input = type ? node_type_input(type, wire->input, NULL) : NULL;
    sheen_input_desc model = input ? *input : (sheen_input_desc){.id = wire->input};
    if (output && output->type != SHEEN_ANY && (!input || output->type != input->type))
        model = (sheen_input_desc){wire->input, model.help, output->type, .flags = SHEEN_OPTIONAL};
    graph_put_wire(self->subgraph,
                   &(sheen_wire){self->way_in, socket_for(self, SHEEN_INPUT_SIDE, wire, &model),
                                 wire->to, wire->input, .index = wire->index},
                   false);
}

static char *lead_out(const char *from, const char *port, void *context)
{
    grouping *self = context;
    if (!graph_find_node(self->subgraph, from, NULL) || !graph_find_node(self->before, from, NULL))
        return wire_source_text(from, port);
    sheen_wire source = {from, .port = port};
    const sheen_output_desc *output = wire_source(self->before, self->registry, &source, NULL);
    sheen_input_desc model =
        output && output->id ? (sheen_input_desc){output->id, output->help, .type = output->type}
                             : (sheen_input_desc){.id = port ? port : "result"};
    return wire_source_text(self->instance, socket_for(self, SHEEN_OUTPUT_SIDE, &source, &model));
}

static void place_new_nodes(grouping *self)
{
    float least[2];
    float most[2];
    if (!graph_span(self->subgraph, least, most))
        return;
    float middle[2] = {roundf((least[0] + most[0]) / 2), roundf((least[1] + most[1]) / 2)};
    sheen_graph_set_place(self->graph, self->instance, middle);
    sheen_graph_set_place(self->subgraph, self->way_in,
                          (const float[]){least[0] - END_DISTANCE, middle[1]});
    sheen_graph_set_place(self->subgraph, self->way_out,
                          (const float[]){most[0] + END_DISTANCE, middle[1]});
}

/* Returns the id, to be freed. It is free in `other`, which holds all the nodes of `graph`. */
static char *add_node(sheen_graph *graph, const char *type, const sheen_graph *other)
{
    g_autofree char *here = graph_free_id(other, subgraph_type_name(type), NULL);
    return g_strdup(graph_add_node(graph, here, type)->id);
}

static void move_nodes(grouping *self, const char *const *nodes)
{
    for (; *nodes; nodes++) {
        const graph_node *node = graph_find_node(self->before, *nodes, NULL);
        if (node && !type_is_boundary(node->type) && !graph_find_node(self->subgraph, *nodes, NULL))
            graph_append_node(self->subgraph, shared_json_ref(node->shared));
    }
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    for (guint i = 0; i < self->before->nodes->len; i++) {
        const graph_node *node = self->before->nodes->pdata[i];
        if (!graph_find_node(self->subgraph, node->id, NULL))
            g_ptr_array_add(others, node->shared);
    }
    graph_assign(self->graph, self->before->shared_properties, others);
}

static void join_up(grouping *self, const char *name)
{
    guint count = self->subgraph->nodes->len;
    g_autofree char *type = subgraph_type_text(name);
    g_autofree char *instance = add_node(self->graph, type, self->before);
    g_autofree char *way_in = add_node(self->subgraph, SHEEN_SUBGRAPH_IN, self->before);
    g_autofree char *way_out = add_node(self->subgraph, SHEEN_SUBGRAPH_OUT, self->before);
    self->instance = instance;
    self->way_in = way_in;
    self->way_out = way_out;
    graph_map_all_wires(self->graph, lead_out, self);
    for (guint i = 0; i < count; i++)
        graph_visit_wires_into(
            self->before,
            graph_find_node(self->before, sheen_graph_node_id(self->subgraph, i), NULL), lead_in,
            self);
    place_new_nodes(self);
}

const char *sheen_graph_group(sheen_graph *graph, const sheen_registry *registry,
                              const char *const *nodes, sheen_report *report)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(held_graph) before = sheen_graph_copy(graph);
    g_autoptr(GHashTable) sockets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autofree char *name = subgraph_free_name(graph, "subgraph");
    grouping self = {graph, graph_draft_subgraph(graph, NULL), registry, before,
                     .sockets = sockets};
    move_nodes(&self, nodes);
    if (self.subgraph->nodes->len == 0)
        input_error(&error, "there are no nodes to make a subgraph of");
    else
        join_up(&self, name);
    if (self.is_full)
        input_error(&error, "that is over the limit of %d sockets", MAX_SOCKETS);
    if (report_unless_sound(report, error)) {
        graph_name_subgraph(self.subgraph, name);
        return sheen_graph_node_id(graph, graph->nodes->len - 1);
    }
    g_autoptr(GPtrArray) all = graph_share_nodes(before);
    graph_assign(graph, before->shared_properties, all);
    graph_part_free(self.subgraph);
    return NULL;
}
