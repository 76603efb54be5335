/* The edits that make wires, which must fit and form no cycle. */
#include "graph/graph.h"

#include "graph/literal.h"
#include "plugin/node_type.h"
#include "subgraph/subgraph.h"
#include "support/files.h"

#include <string.h>

bool sheen_type_fits(sheen_type output, sheen_type input)
{
    return output == input || (type_is_number(output) && type_is_number(input));
}

bool sheen_input_takes(const sheen_input_desc *input, sheen_type output)
{
    return !(input->flags & SHEEN_FIXED) && sheen_type_fits(output, input->type);
}

static int rank_input(const sheen_node_type *type, const sheen_input_desc *input, sheen_type output)
{
    bool is_passed_on =
        g_strcmp0(type->desc.outputs[0].neutral, input->id) == 0 || input->flags & SHEEN_DELAYED;
    bool is_alike = input->type == output || input->type == SHEEN_ANY ||
                    (output == SHEEN_ANY && input->type == SHEEN_COLOR);
    bool is_field = sheen_input_is_field(input);
    return sheen_input_takes(input, output) ? 1 + 4 * is_field + 2 * is_alike + is_passed_on : 0;
}

const sheen_input_desc *sheen_node_type_best_input(const sheen_node_type *type, sheen_type output)
{
    const sheen_input_desc *best = NULL;
    for (const sheen_input_desc *input = type->desc.inputs; input->id; input++)
        if (rank_input(type, input, output) > (best ? rank_input(type, best, output) : 0))
            best = input;
    return best;
}

const sheen_output_desc *sheen_node_type_best_output(const sheen_node_type *type, sheen_type input)
{
    const sheen_output_desc *best = NULL;
    for (const sheen_output_desc *output = type->desc.outputs; output->id; output++) {
        if (output->type == input)
            return output;
        if (!best && sheen_type_fits(output->type, input))
            best = output;
    }
    return best;
}

static const sheen_node_type *type_of(const sheen_graph *graph, const sheen_registry *registry,
                                      const char *node, GError **error)
{
    const graph_node *found = graph_find_node(graph, node, error);
    const sheen_node_type *type = found ? graph_node_ports(graph, registry, found, NULL) : NULL;
    if (found && !type)
        input_error(error, "the plugin or subgraph of \"%s\" is missing, so its ports are unknown",
                    node);
    return type;
}

const sheen_output_desc *wire_source(const sheen_graph *graph, const sheen_registry *registry,
                                     const sheen_wire *wire, GError **error)
{
    const sheen_node_type *type = type_of(graph, registry, wire->from, error);
    if (!type || !wire->port)
        return type && (type->output_count ||
                        input_error(error, "\"%s\" has no outputs", wire->from))
                   ? type->desc.outputs
                   : NULL;
    return node_type_output(type, wire->port, error);
}

static const sheen_input_desc *target_of(const sheen_graph *graph, const sheen_registry *registry,
                                         const sheen_wire *wire, GError **error)
{
    static const sheen_input_desc output = {SHEEN_OUTPUT_INPUT, .type = SHEEN_COLOR};
    if (strcmp(wire->to, SHEEN_OUTPUT_NODE) == 0)
        return &output;
    const sheen_node_type *type = type_of(graph, registry, wire->to, error);
    return type ? node_type_input(type, wire->input, error) : NULL;
}

bool wire_is_delayed(const sheen_graph *graph, const sheen_registry *registry,
                     const sheen_wire *wire)
{
    const sheen_input_desc *input = target_of(graph, registry, wire, NULL);
    return input && input->flags & SHEEN_DELAYED;
}

/* Also leaves out the port if it is the first, unless it is a socket, whose order may change. */
static const sheen_input_desc *check_wire(const sheen_graph *graph, const sheen_registry *registry,
                                          sheen_wire *wire, GError **error)
{
    const sheen_output_desc *output = wire_source(graph, registry, wire, error);
    const sheen_input_desc *input = output ? target_of(graph, registry, wire, error) : NULL;
    if (!input)
        return NULL;
    const char *source_type = sheen_graph_node_type(graph, wire->from);
    if (input->flags & SHEEN_FIXED && !type_is_boundary(source_type)) {
        input_error(error, "\"%s\" takes a plain number, not a wire", input->id);
        return NULL;
    }
    if (!sheen_type_fits(output->type, input->type)) {
        input_error(error, "\"%s\" takes a %s, not a %s", input->id, sheen_type_name(input->type),
                    sheen_type_name(output->type));
        return NULL;
    }
    if (wire_makes_cycle(graph, registry, wire)) {
        input_error(error, "that would make a cycle: \"%s\" already depends on \"%s\"", wire->from,
                    wire->to);
        return NULL;
    }
    if (subgraph_type_name(source_type))
        wire->port = output->id;
    else if (output == type_of(graph, registry, wire->from, NULL)->desc.outputs)
        wire->port = NULL;
    return input;
}

static bool has_source(json_object *value, const sheen_wire *wire)
{
    g_autofree char *source = wire_source_text(wire->from, wire->port);
    for (size_t i = 0; i < json_value_count(value); i++)
        if (g_strcmp0(json_text(json_member(json_value_at(value, i), "from")), source) == 0)
            return true;
    return false;
}

bool sheen_graph_connect(sheen_graph *graph, const sheen_registry *registry, const sheen_wire *wire,
                         sheen_report *report)
{
    g_autoptr(GError) error = NULL;
    sheen_wire checked = {wire->from, wire->port, wire->to, .input = wire->input};
    if (wire_wants_socket(wire) && !socket_add_for_wire(graph, registry, &checked, &error))
        return report_unless_sound(report, error);
    const sheen_input_desc *input = check_wire(graph, registry, &checked, &error);
    if (input && !has_source(graph_get_input(graph, checked.to, checked.input), &checked))
        graph_put_wire(graph, &checked, input->type == SHEEN_SCENE);
    return report_unless_sound(report, error);
}

bool sheen_graph_insert_node(sheen_graph *graph, const sheen_registry *registry,
                             const sheen_wire *wire, const char *node)
{
    const sheen_node_type *type = type_of(graph, registry, node, NULL);
    const sheen_output_desc *source = wire_source(graph, registry, wire, NULL);
    const sheen_input_desc *target = target_of(graph, registry, wire, NULL);
    if (!type || !source || !target)
        return false;
    const sheen_input_desc *entrance = sheen_node_type_best_input(type, source->type);
    const sheen_output_desc *way_out = sheen_node_type_best_output(type, target->type);
    if (!entrance || !way_out)
        return false;

    sheen_wire in = {wire->from, wire->port, node, .input = entrance->id};
    sheen_wire out = {node, way_out->id, wire->to, wire->input, .index = wire->index};
    if (!check_wire(graph, registry, &in, NULL) || !check_wire(graph, registry, &out, NULL))
        return false;
    graph_put_wire(graph, &in, entrance->type == SHEEN_SCENE);
    graph_put_wire(graph, &out, false);
    return true;
}
