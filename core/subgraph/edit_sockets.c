/* Adds, renames, orders, changes and removes a subgraph's sockets. */
#include "subgraph/subgraph.h"

#include "graph/json_write.h"
#include "graph/literal.h"
#include "plugin/node_type.h"
#include "support/files.h"
#include "support/limits.h"

#include <string.h>

static json_object *edit_list(sheen_graph *subgraph, sheen_side side)
{
    json_object *properties = graph_edit_properties(subgraph);
    if (!json_object_is_type(socket_list(subgraph, side), json_type_array))
        json_object_object_add(properties, socket_list_keys[side], json_object_new_array());
    return socket_list(subgraph, side);
}

/* ---- Adding ---- */

typedef struct socket_side {
    const sheen_graph *subgraph;
    sheen_side side;
} socket_side;

static bool is_taken(const char *id, const void *context)
{
    const socket_side *where = context;
    return socket_index(where->subgraph, where->side, id) >= 0;
}

static void add_range(json_object *socket, const char *key, sheen_range range)
{
    if (range.min != range.max)
        json_object_object_add(socket, key,
                               json_new_floats((const float[]){range.min, range.max}, 2));
}

static void describe_input(json_object *socket, const sheen_input_desc *model, json_object *initial)
{
    g_autofree char *usual = sheen_input_default_json(model);
    if (initial || (usual && model->type <= SHEEN_CHOICE))
        json_object_object_add(socket, "default",
                               initial ? json_copy(initial) : json_tokener_parse(usual));
    if (model->type == SHEEN_CHOICE)
        json_object_object_add(socket, "choices", json_object_new_array());
    for (size_t i = 0; model->type == SHEEN_CHOICE && model->choices[i]; i++)
        json_object_array_add(json_member(socket, "choices"),
                              json_object_new_string(model->choices[i]));
    if (model->columns)
        json_object_object_add(socket, "columns", json_object_new_int64(model->columns));
    if (model->flags & SHEEN_WHOLE)
        json_object_object_add(socket, "whole", json_object_new_boolean(true));
    add_range(socket, "limits", model->limits);
    add_range(socket, "slider", model->slider);
}

const char *socket_add(sheen_graph *subgraph, sheen_side side, const sheen_input_desc *model,
                       json_object *initial)
{
    if (json_length(socket_list(subgraph, side)) >= MAX_SOCKETS)
        return NULL;
    g_autofree char *id = free_name(model->id, is_taken, &(socket_side){subgraph, side});
    json_object *socket = json_object_new_object();
    json_object_object_add(socket, "id", json_object_new_string(id));
    json_object_object_add(socket, "type", json_object_new_string(sheen_type_name(model->type)));
    if (model->help && *model->help)
        json_object_object_add(socket, "help", json_object_new_string(model->help));
    if (side == SHEEN_INPUT_SIDE)
        describe_input(socket, model, initial);
    json_object_array_add(edit_list(subgraph, side), socket);
    return json_text(json_member(socket, "id"));
}

static bool refuse_socket(GError **error)
{
    return input_error(error, "that is over the limit of %d sockets", MAX_SOCKETS);
}

const char *sheen_subgraph_add_socket(sheen_graph *subgraph, sheen_side side, sheen_report *report)
{
    g_autoptr(GError) error = NULL;
    const sheen_input_desc model = {.id = side == SHEEN_INPUT_SIDE ? "input" : "output"};
    const char *id = socket_add(subgraph, side, &model, NULL);
    if (!id)
        refuse_socket(&error);
    report_unless_sound(report, error);
    return id;
}

bool wire_wants_socket(const sheen_wire *wire)
{
    return g_strcmp0(wire->port, SHEEN_NEW_SOCKET) == 0 ||
           g_str_equal(wire->input, SHEEN_NEW_SOCKET);
}

/* The input's literal becomes the default, so that no instance changes. */
static bool add_input_for(sheen_graph *subgraph, const sheen_registry *registry, sheen_wire *wire,
                          GError **error)
{
    const sheen_node_type *type = sheen_graph_node_ports(subgraph, registry, wire->to);
    const sheen_input_desc *input = type ? node_type_input(type, wire->input, NULL) : NULL;
    if (!input)
        return input_error(error, "a new input must lead to an input of a node");
    sheen_input_desc model = *input;
    sheen_input_state state = sheen_graph_read_input(subgraph, wire->to, input, 0);
    g_autoptr(json_object) initial = NULL;
    if (state.source == SHEEN_FROM_KEYS)
        initial = literal_to_json(state.number);
    else if (state.source == SHEEN_FROM_LITERAL && input->type == SHEEN_CHOICE)
        initial = json_object_new_string(input->choices[(int)state.number.value[0]]);
    else if (state.source == SHEEN_FROM_LITERAL && input->type != SHEEN_SCENE)
        initial = json_copy(graph_get_input(subgraph, wire->to, wire->input));
    if (initial && model.type == SHEEN_ANY && state.number.type != SHEEN_FLOAT)
        model.type = state.number.type;
    wire->port = socket_add(subgraph, SHEEN_INPUT_SIDE, &model, initial);
    return wire->port != NULL;
}

static bool add_output_for(sheen_graph *subgraph, const sheen_registry *registry, sheen_wire *wire,
                           GError **error)
{
    const sheen_output_desc *output = wire_source(subgraph, registry, wire, error);
    if (!output)
        return false;
    if (!output->id || output->type > SHEEN_SCENE)
        return input_error(error, "a setting cannot be an output");
    const sheen_input_desc model = {output->id, output->help, .type = output->type};
    wire->input = socket_add(subgraph, SHEEN_OUTPUT_SIDE, &model, NULL);
    return wire->input != NULL;
}

bool socket_add_for_wire(sheen_graph *subgraph, const sheen_registry *registry, sheen_wire *wire,
                         GError **error)
{
    bool is_input = g_strcmp0(wire->port, SHEEN_NEW_SOCKET) == 0;
    const char *end = is_input ? SHEEN_SUBGRAPH_IN : SHEEN_SUBGRAPH_OUT;
    if (!subgraph->name ||
        g_strcmp0(sheen_graph_node_type(subgraph, is_input ? wire->from : wire->to), end) != 0)
        return input_error(error, "only a subgraph's %s node takes new sockets", end);
    return (is_input ? add_input_for : add_output_for)(subgraph, registry, wire, error) ||
           (!*error && refuse_socket(error));
}

/* ---- Making the file follow ---- */

typedef struct change {
    sheen_graph *subgraph;
    sheen_side side;
    const char *socket, *id; /* `id` NULL: it is going */
    const sheen_graph *part; /* the one that is being gone through */
} change;

/* Whether the sockets are a node's outputs, or with `as_outputs` false its inputs. */
static bool shows_sockets(const change *self, const graph_node *node, bool as_outputs)
{
    bool is_input = self->side == SHEEN_INPUT_SIDE;
    if (is_input != as_outputs)
        return node_is_instance_of(node, self->subgraph);
    return self->part == self->subgraph &&
           g_str_equal(node->type, is_input ? SHEEN_SUBGRAPH_IN : SHEEN_SUBGRAPH_OUT);
}

/* A wire that names no port gets to name it, since another may come to be the first. */
static char *changed_source(const char *from, const char *port, void *context)
{
    const change *self = context;
    const graph_node *node = graph_find_node(self->part, from, NULL);
    if (!node || !shows_sockets(self, node, true))
        return wire_source_text(from, port);
    if (!port)
        port = json_text(json_member(json_item(socket_list(self->subgraph, self->side), 0), "id"));
    if (g_strcmp0(port, self->socket) != 0)
        return wire_source_text(from, port);
    return self->id ? wire_source_text(from, self->id) : NULL;
}

static void change_given_value(const change *self, sheen_graph *part, const graph_node *node)
{
    if (!shows_sockets(self, node, false) || !graph_get_input(part, node->id, self->socket))
        return;
    json_object *inputs = graph_edit_inputs(part, node->id);
    json_object *value = json_object_get(json_member(inputs, self->socket));
    json_object_object_del(inputs, self->socket);
    if (self->id)
        json_object_object_add(inputs, self->id, value);
    else
        json_object_put(value);
}

static void change_neutrals(const change *self)
{
    json_object *outputs = socket_list(self->subgraph, SHEEN_OUTPUT_SIDE);
    for (size_t i = 0; i < json_length(outputs); i++) {
        if (g_strcmp0(json_text(json_member(json_item(outputs, i), "neutral")), self->socket) != 0)
            continue;
        json_object *output = json_item(edit_list(self->subgraph, SHEEN_OUTPUT_SIDE), i);
        json_object_object_del(output, "neutral");
        if (self->id)
            json_object_object_add(output, "neutral", json_object_new_string(self->id));
    }
}

/* Before the list of sockets changes. */
static void follow(change self)
{
    g_autoptr(GPtrArray) parts = graph_parts(self.subgraph);
    for (guint i = 0; i < parts->len; i++) {
        sheen_graph *part = parts->pdata[i];
        self.part = part;
        graph_map_all_wires(part, changed_source, &self);
        for (guint j = 0; j < part->nodes->len && self.id != self.socket; j++)
            change_given_value(&self, part, part->nodes->pdata[j]);
    }
    if (self.side == SHEEN_INPUT_SIDE && self.id != self.socket)
        change_neutrals(&self);
}

/* ---- Changing ---- */

bool sheen_subgraph_rename_socket(sheen_graph *subgraph, sheen_side side, const char *socket,
                                  const char *id, sheen_report *report)
{
    g_autoptr(GError) error = NULL;
    int index = socket_index(subgraph, side, socket);
    if (index < 0 || g_str_equal(socket, id))
        return index >= 0;
    if (!id_is_sound(id))
        input_error(&error, "a socket's name cannot be empty or contain . / or =");
    else if (socket_index(subgraph, side, id) >= 0)
        input_error(&error, "there is a socket \"%s\" already", id);
    if (!report_unless_sound(report, error))
        return false;
    follow((change){subgraph, side, socket, .id = id});
    json_object_object_add(json_item(edit_list(subgraph, side), (size_t)index), "id",
                           json_object_new_string(id));
    return true;
}

void sheen_subgraph_move_socket(sheen_graph *subgraph, sheen_side side, const char *socket,
                                size_t index)
{
    int from = socket_index(subgraph, side, socket);
    if (from < 0 || index >= json_length(socket_list(subgraph, side)))
        return;
    follow((change){subgraph, side, socket, .id = socket});
    json_object *list = edit_list(subgraph, side);
    json_object *moved = json_object_get(json_item(list, (size_t)from));
    for (size_t at = (size_t)from, next = 0; at != index; at = next) {
        next = at < index ? at + 1 : at - 1;
        json_object_array_put_idx(list, at, json_object_get(json_item(list, next)));
    }
    json_object_array_put_idx(list, index, moved);
}

void sheen_subgraph_remove_socket(sheen_graph *subgraph, sheen_side side, const char *socket)
{
    int index = socket_index(subgraph, side, socket);
    if (index < 0)
        return;
    follow((change){subgraph, side, .socket = socket});
    json_remove_item(graph_edit_properties(subgraph), socket_list_keys[side], (size_t)index);
}

char *sheen_subgraph_get_socket(const sheen_graph *subgraph, sheen_side side, const char *socket,
                                const char *key)
{
    int index = socket_index(subgraph, side, socket);
    json_object *value = json_member(json_item(socket_list(subgraph, side), (size_t)index), key);
    if (json_text(value) || !value)
        return g_strdup(value ? json_text(value) : "");
    return json_to_text(value, (json_style){0, true});
}

/* What it said of its values holds no longer, except that a number's default is converted. */
static void retype(json_object *socket, sheen_type before, sheen_type after)
{
    static const char *const details[] = {"choices", "columns", "whole",
                                          "limits",  "slider",  "neutral"};
    for (size_t i = 0; i < G_N_ELEMENTS(details); i++)
        json_object_object_del(socket, details[i]);
    json_object *initial = json_member(socket, "default");
    if (initial && type_is_number(before) && type_is_number(after))
        json_object_object_add(socket, "default", value_convert(json_object_get(initial), after));
    else
        json_object_object_del(socket, "default");
}

static json_object *parse_typed(const char *text, const char *key, sheen_type type)
{
    bool is_text =
        g_str_equal(key, "default")
            ? type == SHEEN_TEXT || type == SHEEN_PATH || type == SHEEN_CHOICE
            : g_strv_contains((const char *const[]){"type", "help", "neutral", NULL}, key);
    json_object *value = is_text ? NULL : json_read(text, strlen(text), NULL, NULL);
    return value ? value : json_object_new_string(text);
}

bool sheen_subgraph_set_socket(sheen_graph *subgraph, sheen_side side, const char *socket,
                               const char *key, const char *text, sheen_report *report)
{
    int index = socket_index(subgraph, side, socket);
    g_autofree char *present = sheen_subgraph_get_socket(subgraph, side, socket, key);
    if (index < 0 || g_str_equal(present, text))
        return index >= 0;
    g_autoptr(GError) error = NULL;
    g_autoptr(json_object) earlier =
        json_copy(json_item(socket_list(subgraph, side), (size_t)index));
    sheen_type before = socket_type(subgraph, side, index);
    json_object *list = edit_list(subgraph, side);
    json_object *edited = json_item(list, (size_t)index);
    json_object_object_del(edited, key);
    if (*text)
        json_object_object_add(edited, key, parse_typed(text, key, before));
    if (socket_type(subgraph, side, index) != before)
        retype(edited, before, socket_type(subgraph, side, index));
    if (!subgraph_instance_type(subgraph, &error))
        json_object_array_put_idx(list, (size_t)index, g_steal_pointer(&earlier));
    return report_unless_sound(report, error);
}
