#include "compile/bind.h"

#include "graph/vocabulary.h"
#include "plugin/node_type.h"
#include "support/files.h"

void bind_fault(binding *bound, bound_node *node, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *text = g_strdup_vprintf(format, args);
    va_end(args);
    sheen_report_add(bound->faults, SHEEN_ERROR, bound->graph->path, node ? node->id : NULL, "%s",
                     text);
    if (node)
        node->is_broken = true;
}

bool bind_wire(const binding *bound, const char *text, bound_wire *wire, GError **error)
{
    const char *name = NULL;
    g_autofree char *id = wire_split_source(text, &name);
    const graph_node *source = graph_find_node(bound->graph, id, error);
    if (!source)
        return false;
    *wire = (bound_wire){&bound->nodes[source->index], 0};
    if (wire->node->type && wire->node->type->output_count == 0)
        return input_error(error, "node \"%s\" has no outputs", id);
    if (!name || !wire->node->type || wire->node->lacks_own_ports)
        return true;
    const sheen_output_desc *port = node_type_output(wire->node->type, name, error);
    if (port)
        wire->port = (size_t)(port - wire->node->type->desc.outputs);
    return port != NULL;
}

/* Ports come and go as code is edited, and what was given to them waits for their return. */
static void report_unknown_input(binding *bound, bound_node *node, const char *message)
{
    if (!node->type->desc.ports)
        bind_fault(bound, node, "%s", message);
    else if (!node->lacks_own_ports)
        sheen_report_add(bound->faults, SHEEN_WARNING, bound->graph->path, node->id,
                         "a value or wire is kept but not used: %s", message);
}

/* Only a warning, since a light can be that bright. */
static void warn_of_levels(binding *bound, const bound_node *node, const sheen_input_desc *desc,
                           json_object *value)
{
    json_object *keyframes = json_member(value, "keys");
    g_autofree char *hex = literal_levels_as_hex(value, desc->type);
    for (size_t i = 0; i < json_length(keyframes) && !hex; i++)
        hex = literal_levels_as_hex(json_item(json_item(keyframes, i), 1), desc->type);
    if (hex)
        sheen_report_add(bound->faults, SHEEN_WARNING, bound->graph->path, node->id,
                         "input \"%s\": a colour's numbers are linear light, and 1 is white; for "
                         "levels out of 255, write \"%s\"",
                         desc->id, hex);
}

static void bind_given_inputs(binding *bound, bound_node *node, json_object *inputs)
{
    json_object_iter member;
    json_object_object_foreachC (inputs, member) {
        g_autoptr(GError) error = NULL;
        const sheen_input_desc *desc = node_type_input(node->type, member.key, &error);
        bound_input *input = desc ? &node->inputs[desc - node->type->desc.inputs] : NULL;
        if (!desc)
            report_unknown_input(bound, node, error->message);
        else if (!(input->is_given = bind_input(bound, member.val, desc, input, &error)))
            bind_fault(bound, node, "input \"%s\": %s", member.key, error->message);
        else if (desc->flags & SHEEN_FIXED && json_object_is_type(member.val, json_type_object))
            bind_fault(
                bound, node,
                "input \"%s\" shapes the plan, so it takes a plain number, not keys or a wire",
                member.key);
        else
            warn_of_levels(bound, node, desc, member.val);
    }
}

static void check_node_keys(binding *bound, bound_node *node, json_object *json)
{
    g_autoptr(GError) error = NULL;
    if (!vocabulary_check(&node_vocabulary, json, &error))
        bind_fault(bound, node, "%s", error->message);
    json_object *muted = json_member(json, "muted");
    if (muted && !json_object_is_type(muted, json_type_boolean))
        bind_fault(bound, node, "\"muted\" must be true or false");
    node->is_muted = json_object_get_boolean(muted);

    for (const sheen_input_desc *input = node->type->desc.inputs; input->id; input++)
        if (json_member(json, input->id) && !g_strv_contains(node_keys, input->id))
            bind_fault(bound, node, "\"%s\" is an input; move it into \"inputs\"", input->id);
}

static void bind_node(binding *bound, bound_node *node, json_object *json)
{
    const sheen_input_desc *descs = node->type->desc.inputs;
    node->inputs = ARENA_NEW(&bound->memory, bound_input, node->type->input_count);
    for (size_t i = 0; descs[i].id; i++)
        node->inputs[i].literal = type_is_number(descs[i].type)
                                      ? literal_default(&descs[i])
                                      : (literal){SHEEN_FLOAT, {descs[i].initial[0]}};
    check_node_keys(bound, node, json);
    if (json_member(json, "inputs"))
        bind_given_inputs(bound, node, json_member(json, "inputs"));

    for (size_t i = 0; descs[i].id && !node->is_muted && !node->is_broken; i++)
        if (descs[i].flags & SHEEN_REQUIRED && !node->inputs[i].is_given)
            bind_fault(bound, node, "input \"%s\" is missing; give it a %s", descs[i].id,
                       sheen_type_name(descs[i].type));
}

void bind_nodes(binding *bound, const sheen_registry *registry)
{
    const GPtrArray *nodes = bound->graph->nodes;
    bound->node_count = nodes->len;
    bound->nodes = ARENA_NEW(&bound->memory, bound_node, nodes->len);
    for (guint i = 0; i < nodes->len; i++) {
        const graph_node *source = nodes->pdata[i];
        bound->nodes[i].id = arena_string(&bound->pool->memory, source->id);
        g_autoptr(GError) fault = NULL;
        bound->nodes[i].type = graph_node_ports(bound->graph, registry, source, &fault);
        bound->nodes[i].lacks_own_ports = fault != NULL;
        bound->nodes[i].is_broken = source->expanded.lacks_caller;
        if (fault)
            bind_fault(bound, &bound->nodes[i], "%s", fault->message);
    }
    for (guint i = 0; i < nodes->len; i++) {
        const graph_node *source = nodes->pdata[i];
        if (bound->nodes[i].type) {
            bind_node(bound, &bound->nodes[i], source->json);
        } else if (!bound->nodes[i].lacks_own_ports) {
            g_autofree char *why = sheen_registry_explain_unknown(registry, source->type);
            bind_fault(bound, &bound->nodes[i], "%s", why);
        }
    }
    bind_retire_stubs(bound);
}

void binding_clear(binding *bound)
{
    arena_clear(&bound->memory);
}
