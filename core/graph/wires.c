/* The wires of a document, as they stand in its JSON. */
#include "graph/graph.h"

#include <string.h>

typedef void (*wire_visitor)(const sheen_wire *wire, void *context);

char *wire_source_text(const char *from, const char *port)
{
    return g_strconcat(from, port ? "." : NULL, port, NULL);
}

/* An input holds one wire or a list of them. */
static json_object *wire_at(json_object *value, size_t index)
{
    json_object *wire = json_value_at(value, index);
    return json_text(json_member(wire, "from")) ? wire : NULL;
}

/* A list of anything but wires, such as a long table, is not looked through. */
static size_t count_wires(json_object *value)
{
    return wire_at(value, 0) ? json_value_count(value) : 0;
}

char *wire_split_source(const char *text, const char **port)
{
    const char *dot = strchr(text, '.');
    *port = dot ? dot + 1 : NULL;
    return g_strndup(text, dot ? (size_t)(dot - text) : strlen(text));
}

static void visit_wire(const sheen_graph *graph, json_object *json, sheen_wire *wire,
                       wire_visitor visit, void *context)
{
    const char *text = json_text(json) ? json_text(json) : json_text(json_member(json, "from"));
    g_autofree char *id = text ? wire_split_source(text, &wire->port) : NULL;
    const graph_node *source = id ? graph_find_node(graph, id, NULL) : NULL;
    if (!source)
        return;
    wire->from = source->id;
    wire->bend_count = 0;
    while (wire->bend_count < SHEEN_MAX_BENDS &&
           json_read_pair(json_item(json_member(json, "via"), wire->bend_count),
                          wire->bends[wire->bend_count]))
        wire->bend_count++;
    visit(wire, context);
}

void graph_visit_wires_into(const sheen_graph *graph, const graph_node *node, wire_visitor visit,
                            void *context)
{
    json_object *inputs = json_member(node->json, "inputs");
    json_object_iter member;
    if (!inputs)
        return;
    json_object_object_foreachC (inputs, member) {
        sheen_wire wire = {.to = node->id, .input = member.key};
        for (; wire.index < count_wires(member.val); wire.index++)
            visit_wire(graph, wire_at(member.val, wire.index), &wire, visit, context);
    }
}

void sheen_graph_visit_wires(const sheen_graph *graph, wire_visitor visit, void *context)
{
    for (guint i = 0; i < graph->nodes->len; i++)
        graph_visit_wires_into(graph, graph->nodes->pdata[i], visit, context);
    sheen_wire wire = {.to = SHEEN_OUTPUT_NODE, .input = SHEEN_OUTPUT_INPUT};
    visit_wire(graph, json_member(graph->properties, "output"), &wire, visit, context);
}

/* The object that holds a wire's input, ready to be changed, and the input's key in it. */
static json_object *edit_holder(sheen_graph *graph, const sheen_wire *wire, const char **key)
{
    bool is_output = strcmp(wire->to, SHEEN_OUTPUT_NODE) == 0;
    *key = is_output ? "output" : wire->input;
    return is_output ? graph_edit_properties(graph) : graph_edit_inputs(graph, wire->to);
}

static json_object *new_wire(const char *source)
{
    json_object *wire = json_object_new_object();
    json_object_object_add(wire, "from", json_object_new_string(source));
    return wire;
}

void graph_put_wire(sheen_graph *graph, const sheen_wire *wire, bool append)
{
    const char *key = NULL;
    json_object *holder = edit_holder(graph, wire, &key);
    json_object *value = json_member(holder, key);
    g_autofree char *source = wire_source_text(wire->from, wire->port);
    if (holder == graph->properties) {
        json_object_object_add(holder, key, json_object_new_string(source));
    } else if (json_length(value) && count_wires(value)) {
        json_object_array_put_idx(value, append ? json_length(value) : wire->index,
                                  new_wire(source));
    } else if (append && count_wires(value)) {
        json_object *list = json_object_new_array();
        json_object_array_add(list, json_object_get(value));
        json_object_array_add(list, new_wire(source));
        json_object_object_add(holder, key, list);
    } else if (holder) {
        json_object_object_add(holder, key, new_wire(source));
    }
}

void sheen_graph_disconnect(sheen_graph *graph, const sheen_wire *wire)
{
    const char *key = NULL;
    json_object *holder = edit_holder(graph, wire, &key);
    if (holder == graph->properties || wire_at(json_member(holder, key), wire->index))
        json_remove_item(holder, key, wire->index);
}

void sheen_graph_set_bends(sheen_graph *graph, const sheen_wire *wire)
{
    const char *key = NULL;
    json_object *holder = edit_holder(graph, wire, &key);
    if (holder == graph->properties && json_text(json_member(holder, key)))
        json_object_object_add(holder, key, new_wire(json_text(json_member(holder, key))));
    json_object *json = wire_at(json_member(holder, key), wire->index);
    if (!json)
        return;
    json_object_object_del(json, "via");
    json_object *bends = wire->bend_count ? json_object_new_array() : NULL;
    for (size_t i = 0; i < wire->bend_count; i++)
        json_object_array_add(bends, json_new_floats(wire->bends[i], 2));
    if (bends)
        json_object_object_add(json, "via", bends);
    else if (holder == graph->properties)
        json_object_object_add(holder, key, json_object_get(json_member(json, "from")));
}

typedef struct mapper {
    wire_mapping map;
    void *context;
} mapper;

/* Maps the wire whose source is the string `text`. With `holder` NULL, only says whether that would
 * change it. */
static bool map_wire(mapper how, json_object *text, json_object *holder, const char *key,
                     size_t index)
{
    const char *port = NULL;
    g_autofree char *id = json_text(text) ? wire_split_source(json_text(text), &port) : NULL;
    g_autofree char *mapped = id ? how.map(id, port, how.context) : NULL;
    bool changes = id && g_strcmp0(mapped, json_text(text)) != 0;
    if (changes && holder && mapped)
        json_object_set_string(text, mapped);
    else if (changes && holder)
        json_remove_item(holder, key, index);
    return changes;
}

static bool map_inputs(mapper how, json_object *inputs, bool apply)
{
    bool changes = false;
    /* Backwards, and by a list of the keys, since cutting removes things on the way. */
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    json_object_iter member;
    json_object_object_foreachC (inputs, member)
        g_ptr_array_add(names, member.key);
    for (guint i = 0; i < names->len; i++) {
        json_object *value = json_member(inputs, names->pdata[i]);
        for (size_t j = count_wires(value); j-- > 0;)
            changes |= map_wire(how, json_member(wire_at(value, j), "from"), apply ? inputs : NULL,
                                names->pdata[i], j);
    }
    return changes;
}

static void map_property(sheen_graph *graph, mapper how, const char *key)
{
    for (int apply = 0; apply < 2; apply++) {
        json_object *holder = apply ? graph_edit_properties(graph) : graph->properties;
        json_object *value = json_member(holder, key);
        if (!map_wire(how, json_text(value) ? value : json_member(value, "from"),
                      apply ? holder : NULL, key, 0))
            return;
    }
}

void graph_map_wires(sheen_graph *graph, guint first, wire_mapping map, void *context)
{
    mapper how = {map, context};
    for (guint i = first; i < graph->nodes->len; i++) {
        const graph_node *node = graph->nodes->pdata[i];
        json_object *inputs = json_member(node->json, "inputs");
        if (inputs && map_inputs(how, inputs, false))
            map_inputs(how, graph_edit_inputs(graph, node->id), true);
    }
}

void graph_map_properties(sheen_graph *graph, wire_mapping map, void *context)
{
    map_property(graph, (mapper){map, context}, "output");
    map_property(graph, (mapper){map, context}, "size");
}

void graph_map_all_wires(sheen_graph *graph, wire_mapping map, void *context)
{
    graph_map_wires(graph, 0, map, context);
    graph_map_properties(graph, map, context);
}
