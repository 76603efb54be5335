/* Puts the nodes of a subgraph in the place of one instance. */
#include "subgraph/subgraph.h"

#include "plugin/node_type.h"
#include "support/files.h"

#include <math.h>

typedef struct ungrouping {
    sheen_graph *graph;
    const sheen_graph *inner; /* a copy of the subgraph, in the terms of the graph's file */
    const sheen_node_type *type;
    json_object *given; /* the instance's inputs */
    const char *instance;
    GHashTable *new_ids;
    float shift[2];
    unsigned depth; /* of outputs that lead straight back into the instance */
} ungrouping;

static json_object *from_outside(json_object *wire, const char *from, const char *port,
                                 void *context);

static json_object *socket_value(ungrouping *self, int index)
{
    const sheen_input_desc *input = &self->type->desc.inputs[index];
    json_object *socket = json_item(socket_list(self->inner, SHEEN_INPUT_SIDE), (size_t)index);
    json_object *value =
        value_replace_wires(json_member(self->given, input->id), from_outside, self);
    return value_convert(value ? value : json_copy(json_member(socket, "default")), input->type);
}

/* A wire between two of the nodes keeps its shape. Returns `copy`. */
static json_object *with_bends_of(const ungrouping *self, json_object *wire, json_object *copy)
{
    float bend[2];
    for (size_t i = 0; json_read_pair(json_item(json_member(wire, "via"), i), bend); i++) {
        if (i == 0)
            json_object_object_add(copy, "via", json_object_new_array());
        json_object_array_add(
            json_member(copy, "via"),
            json_new_floats((const float[]){bend[0] + self->shift[0], bend[1] + self->shift[1]},
                            2));
    }
    return copy;
}

static json_object *from_inside(json_object *wire, const char *from, const char *port,
                                void *context)
{
    ungrouping *self = context;
    if (g_strcmp0(sheen_graph_node_type(self->inner, from), SHEEN_SUBGRAPH_IN) == 0) {
        int index = socket_index(self->inner, SHEEN_INPUT_SIDE, port);
        return index < 0 ? NULL : socket_value(self, index);
    }
    const char *id = g_hash_table_lookup(self->new_ids, from);
    g_autofree char *source = id ? wire_source_text(id, port) : NULL;
    return source ? with_bends_of(self, wire, value_rewire(wire, source)) : NULL;
}

static json_object *from_outside(json_object *wire, const char *from, const char *port,
                                 void *context)
{
    ungrouping *self = context;
    if (!g_str_equal(from, self->instance))
        return json_copy(wire);
    int index = socket_index(self->inner, SHEEN_OUTPUT_SIDE, port);
    const graph_node *way_out = graph_first_of_type(self->inner, SHEEN_SUBGRAPH_OUT);
    if (index < 0 || !way_out || self->depth > self->type->output_count)
        return NULL;
    const sheen_output_desc *output = &self->type->desc.outputs[index];
    self->depth++;
    json_object *value = value_replace_wires(graph_get_input(self->inner, way_out->id, output->id),
                                             from_inside, self);
    self->depth--;
    return value_convert(value, output->type);
}

/* Gives a node the inputs of `model`, with their wires replaced, if that makes a difference. */
static void rewire(ungrouping *self, const char *node, json_object *model, wire_replacer replace)
{
    json_object_iter member;
    if (!model)
        return;
    json_object_object_foreachC (model, member) {
        g_autoptr(json_object) value = value_replace_wires(member.val, replace, self);
        if (!json_object_equal(value, member.val))
            graph_put_input(self->graph, node, member.key, g_steal_pointer(&value));
    }
}

/* For the graph's output and size, which take nothing but a wire. */
static char *source_from_outside(const char *from, const char *port, void *context)
{
    if (!g_str_equal(from, ((ungrouping *)context)->instance))
        return wire_source_text(from, port);
    g_autoptr(json_object) value = from_outside(NULL, from, port, context);
    return g_strdup(json_text(json_member(value, "from")));
}

static void add_inner_node(ungrouping *self, const graph_node *node)
{
    const char *id = g_hash_table_lookup(self->new_ids, node->id);
    float place[2];
    rewire(self, id, json_member(node->json, "inputs"), from_inside);
    if (sheen_graph_get_place(self->inner, node->id, place))
        sheen_graph_set_place(
            self->graph, id, (const float[]){place[0] + self->shift[0], place[1] + self->shift[1]});
}

static void take_inner_nodes(ungrouping *self)
{
    guint outer_count = self->graph->nodes->len;
    self->new_ids = graph_append_copies(self->graph, self->inner);
    for (guint i = 0; i < outer_count; i++) {
        const graph_node *node = self->graph->nodes->pdata[i];
        rewire(self, node->id, json_member(node->json, "inputs"), from_outside);
    }
    graph_map_properties(self->graph, source_from_outside, self);
    for (guint i = 0; i < self->inner->nodes->len; i++)
        if (g_hash_table_contains(self->new_ids, sheen_graph_node_id(self->inner, i)))
            add_inner_node(self, self->inner->nodes->pdata[i]);
}

static void centre_on_instance(ungrouping *self)
{
    float least[2];
    float most[2];
    float place[2];
    if (graph_span(self->inner, least, most) &&
        sheen_graph_get_place(self->graph, self->instance, place))
        for (int axis = 0; axis < 2; axis++)
            self->shift[axis] = place[axis] - roundf((least[axis] + most[axis]) / 2);
}

static void drop_instance(ungrouping *self)
{
    g_autoptr(GPtrArray) nodes = graph_share_nodes(self->graph);
    g_ptr_array_remove_index(nodes, graph_find_node(self->graph, self->instance, NULL)->index);
    graph_assign(self->graph, self->graph->shared_properties, nodes);
}

bool sheen_graph_ungroup(sheen_graph *graph, const sheen_registry *registry, const char *node,
                         size_t *count, sheen_report *report)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(held_graph) subgraph = subgraph_of_instance(graph, node, &error);
    const sheen_node_type *type = subgraph ? subgraph_instance_type(subgraph, &error) : NULL;
    if (!report_unless_sound(report, error) || !type ||
        !graph_has_room(graph, subgraph->nodes->len, report))
        return false;
    sheen_graph *inner = subgraph_draft_copy(graph, registry, subgraph);
    g_autofree char *instance = g_strdup(node);
    ungrouping self = {graph, inner, type,
                       json_member(graph_find_node(graph, node, NULL)->json, "inputs"),
                       .instance = instance};
    centre_on_instance(&self);
    drop_instance(&self);
    take_inner_nodes(&self);
    *count = g_hash_table_size(self.new_ids);
    g_hash_table_unref(self.new_ids);
    graph_part_free(inner);
    return true;
}
