/* The canonical text of a document. Each node has one line, apart from its long lists, so that
 * changing a value changes one line even when it leaves or reaches its default. */
#include "graph/graph.h"

#include "graph/comments.h"
#include "graph/json_write.h"
#include "graph/literal.h"
#include "plugin/node_type.h"
#include "subgraph/subgraph.h"
#include "support/files.h"
#include "support/number.h"

#include <string.h>

enum { INDENT = 2 };

static bool has_literal_default(const sheen_input_desc *input)
{
    return type_is_number(input->type) && !input->attribute && !(input->flags & SHEEN_OPTIONAL);
}

static bool is_default_number(json_object *value, const sheen_input_desc *input)
{
    literal given;
    literal initial = literal_default(input);
    if (!literal_parse(value, input, &given, NULL) || given.type != initial.type)
        return false;
    for (unsigned i = 0; i < given.type; i++)
        if (given.value[i] != initial.value[i])
            return false;
    return true;
}

static bool is_default(json_object *value, const sheen_input_desc *input)
{
    switch (input->type) {
    case SHEEN_BOOL:
        return json_object_is_type(value, json_type_boolean) &&
               json_object_get_boolean(value) == (input->initial[0] != 0);
    case SHEEN_CHOICE:
        return g_strcmp0(json_text(value), input->choices[(int)input->initial[0]]) == 0;
    case SHEEN_TEXT:
        return g_strcmp0(json_text(value), "") == 0;
    case SHEEN_CODE:
    case SHEEN_SCENE:
    case SHEEN_TABLE:
        return json_object_is_type(value, json_type_array) && json_length(value) == 0;
    default:
        return has_literal_default(input) && is_default_number(value, input);
    }
}

char *sheen_input_default_json(const sheen_input_desc *input)
{
    GString *text = g_string_new(NULL);
    if (input->type == SHEEN_BOOL) {
        g_string_append(text, input->initial[0] != 0 ? "true" : "false");
    } else if (input->type == SHEEN_CHOICE) {
        json_write_string(text, input->choices[(int)input->initial[0]]);
    } else if (input->type == SHEEN_TEXT) {
        json_write_string(text, "");
    } else if (input->type == SHEEN_TABLE || input->type == SHEEN_CODE) {
        g_string_append(text, "[]");
    } else if (has_literal_default(input)) {
        literal initial = literal_default(input);
        for (unsigned i = 0; i < initial.type; i++) {
            g_string_append(text, i ? ", " : "");
            append_float(text, initial.value[i]);
        }
        if (initial.type != SHEEN_FLOAT)
            g_string_append_c(g_string_prepend_c(text, '['), ']');
    }
    return g_string_free(text, text->len == 0);
}

static void write_input(GString *out, json_object *value, json_style style)
{
    bool default_ease = style.short_numbers && json_member(value, "keys") &&
                        json_object_object_length(value) == 2 &&
                        g_strcmp0(json_text(json_member(value, "ease")), "linear") == 0;
    if (!default_ease) {
        json_write(out, value, style);
        return;
    }
    g_string_append(out, "{\"keys\": ");
    json_write(out, json_member(value, "keys"), style);
    g_string_append_c(out, '}');
}

static void write_code(GString *out, const char *code, int indent)
{
    g_autoptr(json_object) lines = code_to_json(code);
    for (size_t i = 0; i < json_length(lines); i++) {
        g_string_append_printf(out, "%c\n%*s", i ? ',' : '[', indent + INDENT, "");
        json_write_string(out, json_text(json_item(lines, i)));
    }
    g_string_append_printf(out, "\n%*s]", indent, "");
}

/* Inputs follow the descriptor's order. Others come last, with all their digits and even at their
 * defaults, so that what is saved does not depend on the state of a node's code or files. */
static void write_inputs(GString *out, const graph_node *node, const sheen_registry *registry,
                         int indent)
{
    json_object *inputs = json_member(node->json, "inputs");
    const sheen_node_type *type = sheen_registry_find(registry, node->type);
    size_t known_count = type ? type->input_count : 0;
    g_autofree const char **order = g_new0(const char *, known_count + 1);
    for (size_t i = 0; i < known_count; i++)
        order[i] = type->desc.inputs[i].id;

    g_autoptr(GPtrArray) names = json_ordered_keys(inputs, order);
    g_autoptr(GString) written = g_string_new("{");
    for (guint i = 0; i < names->len; i++) {
        json_object *value = json_member(inputs, names->pdata[i]);
        const sheen_input_desc *input = type ? node_type_input(type, names->pdata[i], NULL) : NULL;
        if (input && is_default(value, input))
            continue;
        json_write_key(written, names->pdata[i]);
        g_autofree char *code = input && input->type == SHEEN_CODE ? code_from_json(value) : NULL;
        if (code && *code)
            write_code(written, code, indent);
        else
            write_input(written, value,
                        (json_style){(unsigned)indent, input || subgraph_type_name(node->type)});
    }
    if (written->len > 1) {
        json_write_key(out, "inputs");
        g_string_append_printf(out, "%s}", written->str);
    }
}

static void write_node(GString *out, const graph_node *node, const sheen_registry *registry,
                       int indent)
{
    g_autoptr(GPtrArray) names = json_ordered_keys(node->json, node_keys);
    comments_write(out, node->json, ABOVE_ALL, indent);
    g_string_append_printf(out, "%*s{", indent, "");
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        json_object *value = json_member(node->json, name);
        bool is_false =
            json_object_is_type(value, json_type_boolean) && !json_object_get_boolean(value);
        if (strcmp(name, "inputs") == 0) {
            if (value)
                write_inputs(out, node, registry, indent);
        } else if (strcmp(name, "muted") != 0 || !is_false) {
            json_write_key(out, name);
            json_write(out, value, (json_style){(unsigned)indent, strcmp(name, "at") == 0});
        }
    }
    g_string_append_c(out, '}');
}

static bool is_number(json_object *value, double number)
{
    return json_is_number(value) && json_object_get_double(value) == number;
}

static bool is_default_property(const char *name, json_object *value)
{
    if (strcmp(name, "size") == 0)
        return json_length(value) == 2 && is_number(json_item(value, 0), DEFAULT_WIDTH) &&
               is_number(json_item(value, 1), DEFAULT_HEIGHT);
    return (strcmp(name, "fps") == 0 && is_number(value, DEFAULT_FPS)) ||
           (strcmp(name, "duration") == 0 && is_number(value, DEFAULT_DURATION));
}

static void start_member(GString *out, const char *key, int indent)
{
    g_string_append_printf(out, "%*s", indent, "");
    json_write_string(out, key);
    g_string_append(out, ": ");
}

static void write_socket(GString *out, json_object *socket, int indent)
{
    g_autoptr(GPtrArray) names = json_ordered_keys(socket, socket_keys);
    g_string_append_c(out, '{');
    for (guint i = 0; i < names->len; i++) {
        json_write_key(out, names->pdata[i]);
        json_write(out, json_member(socket, names->pdata[i]),
                   (json_style){(unsigned)indent, g_strv_contains(socket_keys, names->pdata[i])});
    }
    g_string_append_c(out, '}');
}

/* Each object of a list gets a line, as a node does. */
static void write_entries(GString *out, json_object *list, bool are_sockets, int indent)
{
    for (size_t i = 0; i < json_length(list); i++) {
        g_string_append_printf(out, "%c\n%*s", i ? ',' : '[', indent + INDENT, "");
        if (are_sockets && json_object_is_type(json_item(list, i), json_type_object))
            write_socket(out, json_item(list, i), indent + INDENT);
        else
            json_write(out, json_item(list, i), (json_style){(unsigned)(indent + INDENT), false});
    }
    g_string_append_printf(out, "\n%*s]", indent, "");
}

static void write_properties(GString *out, const sheen_graph *graph, int indent)
{
    g_autoptr(GPtrArray) names =
        json_ordered_keys(graph->properties, graph->name ? subgraph_keys : graph_keys);
    for (guint i = 0; i < names->len; i++) {
        json_object *value = json_member(graph->properties, names->pdata[i]);
        if (!graph->name && is_default_property(names->pdata[i], value) &&
            !comments_exist(graph->properties, names->pdata[i]))
            continue;
        comments_write(out, graph->properties, names->pdata[i], indent);
        start_member(out, names->pdata[i], indent);
        if (json_object_is_type(json_item(value, 0), json_type_object))
            write_entries(out, value,
                          graph->name && g_strv_contains(subgraph_keys, names->pdata[i]), indent);
        else
            json_write(out, value, (json_style){(unsigned)indent, false});
        g_string_append(out, ",\n");
    }
}

/* Puts "ball2" before "ball10", in every locale. */
static int compare_ids(const void *a, const void *b)
{
    return strverscmp((*(const graph_node *const *)a)->id, (*(const graph_node *const *)b)->id);
}

static void write_part(GString *out, const sheen_graph *graph, const sheen_registry *registry,
                       int indent);

static void write_subgraphs(GString *out, const sheen_graph *graph, const sheen_registry *registry)
{
    g_autoptr(GPtrArray) subgraphs = subgraphs_in_order(graph);
    comments_write(out, graph->properties, "subgraphs", INDENT);
    for (guint i = 0; i < subgraphs->len; i++) {
        g_string_append(out, i ? ",\n" : "  \"subgraphs\": {\n");
        const sheen_graph *subgraph = subgraphs->pdata[i];
        comments_write(out, subgraph->properties, ABOVE_ALL, 2 * INDENT);
        start_member(out, subgraph->name, 2 * INDENT);
        write_part(out, subgraph, registry, 3 * INDENT);
    }
    if (subgraphs->len)
        g_string_append(out, "\n  },\n");
}

/* Those of the keys that are not among its properties: "nodes", and any that an edit has removed.
 */
static void write_stray_comments(GString *out, const sheen_graph *graph, int indent)
{
    json_object *places = json_member(graph->properties, COMMENTS_KEY);
    json_object_iter place;
    if (!places)
        return;
    json_object_object_foreachC (places, place)
        if (!g_str_has_prefix(place.key, COMMENTS_KEY) &&
            !json_object_object_get_ex(graph->properties, place.key, NULL) &&
            (graph->name || !g_str_equal(place.key, "subgraphs")))
            comments_write(out, graph->properties, place.key, indent);
}

/* `indent` is that of its keys. */
static void write_part(GString *out, const sheen_graph *graph, const sheen_registry *registry,
                       int indent)
{
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();
    g_ptr_array_extend(nodes, graph->nodes, NULL, NULL);
    g_ptr_array_sort(nodes, compare_ids);

    g_string_append(out, "{\n");
    write_properties(out, graph, indent);
    if (!graph->name)
        write_subgraphs(out, graph, registry);
    write_stray_comments(out, graph, indent);
    start_member(out, "nodes", indent);
    g_string_append(out, "[\n");
    for (guint i = 0; i < nodes->len; i++) {
        write_node(out, nodes->pdata[i], registry, indent + INDENT);
        g_string_append(out, i + 1 < nodes->len ? ",\n" : "\n");
    }
    comments_write(out, graph->properties, BELOW_NODES, indent + INDENT);
    g_string_append_printf(out, "%*s]\n%*s}", indent, "", indent - INDENT, "");
}

char *subgraph_print(const sheen_graph *subgraph, const sheen_registry *registry)
{
    GString *out = g_string_new(NULL);
    write_part(out, subgraph, registry, INDENT);
    return g_string_free(out, FALSE);
}

char *sheen_graph_print(const sheen_graph *graph, const sheen_registry *registry,
                        sheen_report *report)
{
    graph = graph->top;
    if (graph->is_partial) {
        sheen_report_add(report, SHEEN_ERROR, graph->path, NULL,
                         "saving would lose what could not be read; mend the file first");
        return NULL;
    }
    GString *out = g_string_new(NULL);
    comments_write(out, graph->properties, ABOVE_ALL, 0);
    write_part(out, graph, registry, INDENT);
    return g_string_free(g_string_append_c(out, '\n'), FALSE);
}

bool sheen_graph_save(const sheen_graph *graph, const sheen_registry *registry,
                      sheen_report *report)
{
    g_autofree char *text = sheen_graph_print(graph, registry, report);
    g_autoptr(GError) error = NULL;
    if (text && !file_replace(graph->path, text, strlen(text), &error))
        sheen_report_add(report, SHEEN_ERROR, graph->path, NULL, "cannot save it: %s",
                         error->message);
    return text && !error;
}
