/* Reads a subgraph's sockets, and makes the node types that they stand for. */
#include "subgraph/subgraph.h"

#include "graph/literal.h"
#include "graph/vocabulary.h"
#include "plugin/variant.h"
#include "support/files.h"
#include "support/limits.h"

#include <string.h>

const char *const socket_list_keys[2] = {"inputs", "outputs"};
const char *const socket_keys[] = {"id",     "type",   "default", "choices", "columns", "whole",
                                   "limits", "slider", "neutral", "help",    NULL};

json_object *socket_list(const sheen_graph *subgraph, sheen_side side)
{
    return json_member(subgraph->properties, socket_list_keys[side]);
}

int socket_index(const sheen_graph *subgraph, sheen_side side, const char *id)
{
    json_object *list = socket_list(subgraph, side);
    for (size_t i = 0; i < json_length(list); i++)
        if (!id || g_strcmp0(json_text(json_member(json_item(list, i), "id")), id) == 0)
            return (int)i;
    return -1;
}

/* Outputs are what wires carry; inputs may be settings too. */
static bool parse_type(json_object *json, sheen_side side, sheen_type *type, GError **error)
{
    const char *names[SHEEN_CODE + 1] = {0};
    sheen_type types[SHEEN_CODE + 1];
    int count = 0;
    for (sheen_type each = SHEEN_ANY; each <= (side == SHEEN_INPUT_SIDE ? SHEEN_CODE : SHEEN_SCENE);
         each++) {
        if (each != SHEEN_TEXTURE) {
            types[count] = each;
            names[count++] = sheen_type_name(each);
        }
    }
    int index = 0;
    bool is_sound = !json || choice_parse(json, names, &index, error);
    if (!is_sound)
        g_prefix_error(error, "\"type\": ");
    *type = types[index];
    return is_sound;
}

sheen_type socket_type(const sheen_graph *subgraph, sheen_side side, int index)
{
    sheen_type type = SHEEN_ANY;
    json_object *socket = json_item(socket_list(subgraph, side), (size_t)index);
    parse_type(json_member(socket, "type"), side, &type, NULL);
    return type;
}

static bool parse_range(json_object *socket, const char *key, sheen_range *range, GError **error)
{
    float ends[2] = {0};
    json_object *json = json_member(socket, key);
    if (json && (json_length(json) != 2 || !float_parse(json_item(json, 0), &ends[0], NULL) ||
                 !float_parse(json_item(json, 1), &ends[1], NULL) || ends[0] > ends[1]))
        return input_error(error, "\"%s\" must be [least, most]", key);
    *range = (sheen_range){ends[0], ends[1]};
    return true;
}

static bool parse_shape(json_object *socket, sheen_input_desc *desc, arena *memory, GError **error)
{
    if (desc->type == SHEEN_PATHS || desc->type == SHEEN_TABLE) {
        json_object *json = json_member(socket, "columns");
        int columns = json_object_is_type(json, json_type_int) ? json_object_get_int(json) : 0;
        desc->columns = (uint32_t)columns;
        return (columns > 0 && columns <= MAX_SOCKETS) ||
               input_error(error, "it needs \"columns\", a whole number from 1 to %d", MAX_SOCKETS);
    }
    if (desc->type != SHEEN_CHOICE)
        return true;
    size_t count = json_length(json_member(socket, "choices"));
    const char **choices = ARENA_NEW(memory, const char *, count + 1);
    for (size_t i = 0; i < count; i++)
        choices[i] = json_text(json_item(json_member(socket, "choices"), i));
    desc->choices = choices;
    return (count && g_strv_length((char **)choices) == count) ||
           input_error(error, "it needs \"choices\", a list of names");
}

static bool parse_default(json_object *json, sheen_input_desc *desc, GError **error)
{
    literal number = {0};
    int choice = 0;
    bool is_sound = true;
    if (type_is_number(desc->type))
        is_sound = literal_parse(json, desc, &number, error);
    else if (desc->type == SHEEN_CHOICE)
        is_sound = choice_parse(json, desc->choices, &choice, error);
    else if (desc->type == SHEEN_BOOL && !json_object_is_type(json, json_type_boolean))
        is_sound = input_error(error, "expected true or false, without quotes");
    else if (desc->type <= SHEEN_SCENE)
        is_sound = input_error(error, "a %s can have none", sheen_type_name(desc->type));
    if (!type_is_number(desc->type))
        number.value[0] =
            (float)(desc->type == SHEEN_BOOL ? json_object_get_boolean(json) : choice);
    memcpy(desc->initial, number.value, sizeof desc->initial);
    if (!is_sound)
        g_prefix_error(error, "\"default\": ");
    return is_sound;
}

static bool parse_socket(json_object *socket, sheen_side side, sheen_input_desc *desc,
                         arena *memory, GError **error)
{
    json_object *initial = side == SHEEN_INPUT_SIDE ? json_member(socket, "default") : NULL;
    const char *help = json_text(json_member(socket, "help"));
    desc->help = help ? help : "";
    if (!vocabulary_check(&socket_vocabulary, socket, error) ||
        !parse_type(json_member(socket, "type"), side, &desc->type, error))
        return false;
    bool is_whole = false;
    if (!flag_parse(socket, "whole", &is_whole, error))
        return false;
    if (type_is_number(desc->type))
        desc->flags = SHEEN_FIELD | (initial ? 0 : SHEEN_OPTIONAL) | (is_whole ? SHEEN_WHOLE : 0);
    return parse_range(socket, "limits", &desc->limits, error) &&
           parse_range(socket, "slider", &desc->slider, error) &&
           parse_shape(socket, desc, memory, error) &&
           (!initial || parse_default(initial, desc, error));
}

/* The sockets of a side as inputs, ending with a zeroed one. */
static sheen_input_desc *parse_side(const sheen_graph *subgraph, sheen_side side, arena *memory,
                                    GError **error)
{
    json_object *list = socket_list(subgraph, side);
    if (list && (!json_object_is_type(list, json_type_array) || json_length(list) > MAX_SOCKETS)) {
        input_error(error, "\"%s\" must be a list of sockets, within the limit of %d",
                    socket_list_keys[side], MAX_SOCKETS);
        return NULL;
    }
    sheen_input_desc *descs = ARENA_NEW(memory, sheen_input_desc, json_length(list) + 1);
    g_autoptr(GString) faults = g_string_new(NULL);
    for (size_t i = 0; i < json_length(list); i++) {
        g_autoptr(GError) fault = NULL;
        const char *id = descs[i].id = json_text(json_member(json_item(list, i), "id"));
        if (!id || !id_is_sound(id) || socket_index(subgraph, side, id) != (int)i)
            input_error(&fault,
                        "entry %zu of \"%s\" needs an \"id\" of its own, with no . / or =", i + 1,
                        socket_list_keys[side]);
        else if (!parse_socket(json_item(list, i), side, &descs[i], memory, &fault))
            g_prefix_error(&fault, "socket \"%s\": ", id);
        if (fault)
            g_string_append_printf(faults, "%s%s", faults->len ? "; also, " : "", fault->message);
    }
    if (faults->len)
        input_error(error, "%s", faults->str);
    return faults->len ? NULL : descs;
}

/* The input that a muted instance passes on: the one named, or else the first of the same type. */
static bool find_neutral(json_object *socket, const sheen_input_desc *inputs,
                         sheen_output_desc *output, GError **error)
{
    json_object *named = json_member(socket, "neutral");
    for (const sheen_input_desc *input = inputs; input->id && !output->neutral; input++)
        if (named ? g_strcmp0(json_text(named), input->id) == 0 &&
                        sheen_type_fits(input->type, output->type)
                  : input->type == output->type)
            output->neutral = input->id;
    for (const sheen_input_desc *input = inputs; input->id && !output->neutral && !named; input++)
        if (sheen_type_fits(input->type, output->type) &&
            (input->type == SHEEN_ANY || (output->type == SHEEN_ANY && input->type == SHEEN_COLOR)))
            output->neutral = input->id;
    return !named || output->neutral ||
           input_error(error, "socket \"%s\": \"neutral\" must name an input that fits it",
                       output->id);
}

typedef struct outline {
    const char *type, *help, *library;
    const sheen_input_desc *inputs, *outputs; /* either may be NULL */
    bool has_neutrals;
    json_object *output_sockets;
} outline;

static const sheen_node_type *make_type(outline wanted, GError **error)
{
    sheen_node_type base;
    memset(&base, 0, sizeof base);
    base.desc.type = g_intern_string(wanted.type);
    base.desc.category = "Subgraph";
    base.desc.help = g_intern_string(wanted.help);
    base.desc.outputs = (const sheen_output_desc[]){{0}};
    base.plugin = wanted.library;
    variant ports = variant_begin(&base);
    bool is_sound = true;
    for (const sheen_input_desc *input = wanted.inputs; input && input->id; input++)
        variant_add_input(&ports, input, sizeof *input);
    for (size_t i = 0; is_sound && wanted.outputs && wanted.outputs[i].id; i++) {
        const sheen_input_desc *socket = &wanted.outputs[i];
        sheen_output_desc output = {socket->id, socket->help, .type = socket->type};
        if (wanted.has_neutrals)
            is_sound =
                find_neutral(json_item(wanted.output_sockets, i), wanted.inputs, &output, error);
        variant_add_output(&ports, &output, sizeof output);
    }
    const sheen_node_type *type = is_sound ? variant_intern(&ports) : NULL;
    variant_clear(&ports);
    return type;
}

/* `type` is that of its instances or of one of its two ends. */
static const sheen_node_type *type_from_sockets(const sheen_graph *subgraph, const char *type,
                                                GError **error)
{
    arena memory = {0};
    const char *help = json_text(json_member(subgraph->properties, "help"));
    const sheen_input_desc *inputs = parse_side(subgraph, SHEEN_INPUT_SIDE, &memory, error);
    const sheen_input_desc *outputs =
        inputs ? parse_side(subgraph, SHEEN_OUTPUT_SIDE, &memory, error) : NULL;
    outline wanted = {type,
                      help ? help : "",
                      subgraph->top->is_library ? subgraph->path : NULL,
                      inputs,
                      outputs,
                      true,
                      socket_list(subgraph, SHEEN_OUTPUT_SIDE)};
    if (g_str_equal(type, SHEEN_SUBGRAPH_IN))
        wanted = (outline){type, "What an instance of the subgraph is given.", .outputs = inputs};
    else if (g_str_equal(type, SHEEN_SUBGRAPH_OUT))
        wanted = (outline){type, "What an instance of the subgraph gives.", .inputs = outputs};
    const sheen_node_type *made = outputs ? make_type(wanted, error) : NULL;
    if (!made)
        g_prefix_error(error, "subgraph \"%s\": ", subgraph->name);
    arena_clear(&memory);
    return made;
}

const sheen_node_type *subgraph_instance_type(const sheen_graph *subgraph, GError **error)
{
    g_autofree char *type = subgraph_type_text(subgraph->name);
    return type_from_sockets(subgraph, type, error);
}

const sheen_node_type *sheen_subgraph_type(const sheen_graph *subgraph)
{
    return subgraph_instance_type(subgraph, NULL);
}

const sheen_node_type *subgraph_node_ports(const sheen_graph *graph, const char *type,
                                           GError **error)
{
    if (type_is_boundary(type) && !graph->name) {
        input_error(error, "a %s node belongs inside a subgraph", type);
        return NULL;
    }
    g_autoptr(held_graph) subgraph =
        type_is_boundary(type) ? graph_hold(graph) : subgraph_find(graph, type, error);
    return subgraph ? type_from_sockets(subgraph, type, error) : NULL;
}

const sheen_node_type *relay_type(sheen_type carried)
{
    const sheen_input_desc port[] = {
        {RELAY_PORT, .type = carried, .flags = SHEEN_FIELD | SHEEN_OPTIONAL}, {0}};
    return make_type((outline){"socket", .inputs = port, .outputs = port, .has_neutrals = true},
                     NULL);
}
