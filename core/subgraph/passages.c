/* Follows wires through sockets, to what is given on the other side. */
#include "subgraph/expander.h"

#include "graph/literal.h"
#include "support/files.h"
#include "support/limits.h"

#include <string.h>

/* A longer list of scenes stays behind a relay, or lists that double could fill the memory. */
enum { LONGEST_SPLICED_LIST = 32 };

static size_t passage_count(const scope *inside, sheen_side side)
{
    return side == SHEEN_INPUT_SIDE ? inside->type->input_count : inside->type->output_count;
}

void passages_init(scope *inside)
{
    const sheen_node_desc *desc = &inside->type->desc;
    for (sheen_side side = SHEEN_INPUT_SIDE; side <= SHEEN_OUTPUT_SIDE; side++) {
        bool is_input = side == SHEEN_INPUT_SIDE;
        inside->passages[side] =
            ARENA_NEW(&inside->all->memory, passage, passage_count(inside, side));
        for (size_t i = 0; i < passage_count(inside, side); i++)
            inside->passages[side][i] =
                (passage){.owner = inside,
                          .side = side,
                          .id = is_input ? desc->inputs[i].id : desc->outputs[i].id,
                          .type = is_input ? desc->inputs[i].type : desc->outputs[i].type};
    }
}

void passages_clear(scope *inside)
{
    for (sheen_side side = SHEEN_INPUT_SIDE; side <= SHEEN_OUTPUT_SIDE; side++) {
        for (size_t i = 0; i < passage_count(inside, side); i++) {
            json_object_put(inside->passages[side][i].value);
            g_slist_free(inside->passages[side][i].crossed);
        }
    }
}

static passage *passage_named(scope *inside, sheen_side side, const char *id)
{
    int index = socket_index(inside->graph, side, id);
    return index < 0 ? NULL : &inside->passages[side][index];
}

static bool is_way_in(const scope *where, const graph_node *node)
{
    return node && where->parent && g_str_equal(node->type, SHEEN_SUBGRAPH_IN);
}

/* NULL unless the source is a socket. */
static passage *passage_from(scope *where, const char *from, const char *port)
{
    scope *child = g_hash_table_lookup(where->children, from);
    if (child)
        return passage_named(child, SHEEN_OUTPUT_SIDE, port);
    return is_way_in(where, graph_find_node(where->graph, from, NULL))
               ? passage_named(where, SHEEN_INPUT_SIDE, port)
               : NULL;
}

/* Counts a value that is about to be repeated. */
static bool has_room(expansion *all, json_object *value)
{
    size_t rows = json_length(value) + json_length(json_member(value, "keys"));
    all->rows += rows > SHEEN_COLOR ? rows : 0;
    if (all->rows > MAX_EXPANDED_ROWS && !all->error)
        input_error(&all->error,
                    "with its subgraphs expanded, its keys, tables and lists are over the limit of "
                    "%d entries",
                    MAX_EXPANDED_ROWS);
    return !all->error;
}

static const char *relay_of(passage *way)
{
    if (way->relay)
        return way->relay;
    expansion *all = way->owner->all;
    const char *end = way->side == SHEEN_INPUT_SIDE ? "in=" : "out=";
    way->relay = expansion_join(all, expansion_join(all, way->owner->prefix, end), way->id);
    json_object *json = json_tokener_parse("{\"type\": \"\", \"muted\": true, \"inputs\": {}}");
    if (way->value)
        json_object_object_add(json_member(json, "inputs"), RELAY_PORT,
                               json_object_get(way->value));
    if (!all->relay_types[way->type])
        all->relay_types[way->type] = relay_type(way->type);
    expansion_add_node(all, json, way->relay)->expanded.type = all->relay_types[way->type];
    return way->relay;
}

static json_object *value_past(passage *way, carrying *load, json_object *wire);

static bool may_need_conversion(const passage *way, const carrying *load, json_object *written)
{
    const char *source = json_text(json_member(written, "from"));
    if (!source || way->type == SHEEN_ANY || !type_is_number(way->type) ||
        !json_member(way->value, "from"))
        return false;
    sheen_wire wire = {0};
    g_autofree char *from = wire_split_source(source, &wire.port);
    wire.from = from;
    const passage *before = load->crossed ? load->crossed->data : NULL;
    if (before)
        return before->type != way->type || before->is_unconverted;
    const sheen_output_desc *output =
        wire_source(load->from->graph, load->from->all->registry, &wire, NULL);
    return output && output->type != way->type && type_is_number(output->type);
}

static void take_value(passage *way, scope *where, json_object *written)
{
    const sheen_input_desc input = {way->id, .type = way->type};
    carrying load = {where, .input = &input};
    way->value = value_convert(carry_value(&load, written), way->type);
    way->lacks_caller |= load.lacks_caller;
    way->is_unconverted = may_need_conversion(way, &load, written);
    way->crossed = g_slist_concat(load.crossed, way->crossed);
}

static json_object *input_of(const graph_node *node, const char *input)
{
    return node ? json_member(json_member(node->json, "inputs"), input) : NULL;
}

static void follow_input(passage *way, size_t index)
{
    scope *inside = way->owner;
    json_object *socket = json_item(socket_list(inside->graph, SHEEN_INPUT_SIDE), index);
    take_value(way, inside->parent, input_of(inside->instance, way->id));
    if (!way->value)
        take_value(way, inside, json_member(socket, "default"));
    way->lacks_caller |= !way->value && !inside->instance;
}

static void follow_output(passage *way, size_t index)
{
    scope *inside = way->owner;
    if (!inside->instance ||
        !sheen_graph_get_flag(inside->parent->graph, inside->instance->id, "muted", false)) {
        take_value(way, inside, input_of(inside->way_out, way->id));
        return;
    }
    const char *neutral = inside->type->desc.outputs[index].neutral;
    passage *source = neutral ? passage_named(inside, SHEEN_INPUT_SIDE, neutral) : NULL;
    carrying load = {inside, .input = &(sheen_input_desc){way->id, .type = way->type}};
    way->value = source ? value_convert(value_past(source, &load, NULL), way->type) : NULL;
    way->is_unconverted = source && source->is_unconverted && source->type == way->type;
    way->crossed = load.crossed;
}

static void follow(passage *way)
{
    expansion *all = way->owner->all;
    if (way->state == BEING_FOLLOWED && !all->error)
        input_error(&all->error, "wires form a cycle through socket \"%s\" of node \"%s\"", way->id,
                    way->owner->path);
    if (all->depth > 2 * MAX_CHAIN && !all->error)
        input_error(&all->error, "the chain up to node \"%s\" is over the limit of %d nodes",
                    way->owner->path, MAX_CHAIN);
    if (way->state != UNSEEN || all->error)
        return;
    way->state = BEING_FOLLOWED;
    all->depth++;
    size_t index = (size_t)(way - way->owner->passages[way->side]);
    (way->side == SHEEN_INPUT_SIDE ? follow_input : follow_output)(way, index);
    all->depth--;
    way->state = FOLLOWED;
}

/* What stands for `wire`, which comes from that socket. */
static json_object *value_past(passage *way, carrying *load, json_object *wire)
{
    follow(way);
    load->crossed = g_slist_prepend(load->crossed, way);
    load->lacks_caller |= way->lacks_caller;
    /* An input of the socket's own type converts just as the socket would. */
    bool must_convert = way->is_unconverted && load->input && load->input->type != way->type;
    if (must_convert ||
        (way->type == SHEEN_SCENE && json_length(way->value) > LONGEST_SPLICED_LIST))
        return value_rewire(wire, relay_of(way));
    const char *source = json_text(json_member(way->value, "from"));
    if (source)
        return value_rewire(wire, source);
    return has_room(way->owner->all, way->value) ? json_object_get(way->value) : NULL;
}

/* A wire that does not fit its socket is left at the stub, for binding to report. */
static json_object *carry_wire(json_object *wire, const char *from, const char *port, void *context)
{
    carrying *load = context;
    passage *way = passage_from(load->from, from, port);
    if (way && (!load->input || sheen_type_fits(way->type, load->input->type)))
        return value_past(way, load, wire);
    const graph_node *node = graph_find_node(load->from->graph, from, NULL);
    if (is_way_in(load->from, node))
        expansion_add_bare_stub(load->from, node);
    g_autofree char *source = g_strconcat(load->from->prefix, from, port ? "." : NULL, port, NULL);
    return value_rewire(wire, source);
}

static void resolve_paths(json_object *value, const sheen_graph *graph)
{
    for (size_t i = 0; i < json_value_count(value); i++) {
        json_object *path = json_value_at(value, i);
        g_autofree char *resolved = json_text(path) && *json_text(path)
                                        ? sheen_graph_resolve_path(graph, json_text(path))
                                        : NULL;
        if (resolved)
            json_object_set_string(path, resolved);
    }
}

json_object *carry_value(carrying *load, json_object *value)
{
    if (!has_room(load->from->all, value))
        return NULL;
    json_object *carried = value_replace_wires(value, carry_wire, load);
    sheen_type type = load->input ? load->input->type : SHEEN_ANY;
    if ((type == SHEEN_PATH || type == SHEEN_PATHS) && load->from->graph->top->is_library &&
        !load->crossed)
        resolve_paths(carried, load->from->graph);
    return carried;
}

const char *carry_source(carrying *load, const char *source)
{
    const char *port = NULL;
    g_autofree char *from = wire_split_source(source, &port);
    passage *way = passage_from(load->from, from, port);
    load->input = &(const sheen_input_desc){.type = SHEEN_ANY};
    g_autoptr(json_object) wire = carry_wire(NULL, from, port, load);
    load->input = NULL;
    const char *text = json_text(json_member(wire, "from"));
    return text ? arena_string(&load->from->all->memory, text) : relay_of(way);
}
