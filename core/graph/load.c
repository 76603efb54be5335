/* Reads a file into a document, checking only what the document itself relies on. */
#include "graph/graph.h"

#include "subgraph/subgraph.h"
#include "support/files.h"
#include "support/limits.h"

static bool check_version(json_object *root, GError **error)
{
    json_object *version = json_member(root, "sheen");
    if (!version)
        return input_error(error, "this is not a Sheen graph: it lacks \"sheen\": %d",
                           FORMAT_VERSION);
    double number = json_is_number(version) ? json_object_get_double(version) : 0;
    if (number > FORMAT_VERSION)
        return input_error(error, "format version %s is newer than this Sheen's %d; update Sheen",
                           json_object_get_string(version), FORMAT_VERSION);
    if (number != FORMAT_VERSION)
        return input_error(error, "\"sheen\" must be the format version, the number %d",
                           FORMAT_VERSION);
    return true;
}

static bool check_nodes(json_object *part, GError **error)
{
    json_object *nodes = json_member(part, "nodes");
    if (!json_object_is_type(nodes, json_type_array))
        return input_error(error, "\"nodes\" must be there, and be a list");
    if (json_length(nodes) > MAX_NODES)
        return input_error(error, "%zu nodes are over the limit of %d", json_length(nodes),
                           MAX_NODES);
    return true;
}

static bool check_subgraphs(json_object *subgraphs, GError **error)
{
    if (!json_object_is_type(subgraphs, json_type_object))
        return input_error(error, "\"subgraphs\" must be an object, with a subgraph for each name");
    json_object_iter member;
    json_object_object_foreachC (subgraphs, member) {
        const char *fault = subgraph_name_fault(member.key);
        if (fault ? !input_error(error, "%s", fault) : !check_nodes(member.val, error)) {
            g_prefix_error(error, "subgraph \"%s\": ", member.key);
            return false;
        }
    }
    return true;
}

static bool check_libraries(json_object *libraries, GError **error)
{
    bool is_sound = json_object_is_type(libraries, json_type_array);
    for (size_t i = 0; i < json_length(libraries); i++)
        is_sound &= json_text(json_item(libraries, i)) != NULL;
    return is_sound || input_error(error, "\"libraries\" must be a list of paths");
}

/* A library needs no nodes of its own. */
static bool check_outline(json_object *root, GError **error)
{
    json_object *subgraphs = json_member(root, "subgraphs");
    json_object *libraries = json_member(root, "libraries");
    return check_version(root, error) &&
           ((subgraphs && !json_member(root, "nodes")) || check_nodes(root, error)) &&
           (!subgraphs || check_subgraphs(subgraphs, error)) &&
           (!libraries || check_libraries(libraries, error));
}

static const char *node_fault(const sheen_graph *graph, json_object *json, const char *id)
{
    json_object *inputs = json_member(json, "inputs");
    if (graph_id_fault(graph, id))
        return graph_id_fault(graph, id);
    if (!json_text(json_member(json, "type")))
        return "it needs a \"type\", in quotes";
    if (inputs && !json_object_is_type(inputs, json_type_object))
        return "\"inputs\" must be an object, such as {\"size\": 2}";
    return NULL;
}

static bool add_node(sheen_graph *graph, json_object *json, size_t position, sheen_report *report)
{
    const char *id = json_text(json_member(json, "id"));
    const char *fault = id && *id ? node_fault(graph, json, id) : NULL;
    if (id && *id && !fault)
        return graph_append_node(graph, shared_json_new(json_object_get(json)));
    g_autofree char *place =
        graph->name ? g_strdup_printf("in subgraph \"%s\", ", graph->name) : g_strdup("");
    if (fault)
        sheen_report_add(report, SHEEN_ERROR, graph->path, id, "%s%s", place, fault);
    else
        sheen_report_add(report, SHEEN_ERROR, graph->path, NULL,
                         "%sentry %zu of \"nodes\" needs an \"id\", in quotes", place,
                         position + 1);
    return false;
}

/* Moves them out of its properties. */
static bool take_nodes(sheen_graph *part, sheen_report *report)
{
    bool whole = true;
    json_object *nodes = json_member(part->properties, "nodes");
    for (size_t i = 0; i < json_length(nodes); i++)
        whole &= add_node(part, json_item(nodes, i), i, report);
    json_object_object_del(part->properties, "nodes");
    return whole;
}

static bool take_subgraphs(sheen_graph *graph, sheen_report *report)
{
    bool whole = true;
    json_object *subgraphs = json_member(graph->properties, "subgraphs");
    json_object_iter member;
    if (subgraphs)
        json_object_object_foreachC (subgraphs, member) {
            sheen_graph *part = graph_part_new(graph, shared_json_new(json_object_get(member.val)));
            graph_name_subgraph(part, member.key);
            whole &= take_nodes(part, report);
        }
    json_object_object_del(graph->properties, "subgraphs");
    return whole;
}

sheen_graph *graph_from_json(json_object *root, const char *path, sheen_report *report)
{
    g_autoptr(GError) error = NULL;
    if (!check_outline(root, &error)) {
        sheen_report_add(report, SHEEN_ERROR, path, NULL, "%s", error->message);
        return NULL;
    }
    sheen_graph *graph = graph_new(path, shared_json_new(json_object_get(root)));
    bool whole = take_subgraphs(graph, report);
    whole &= take_nodes(graph, report);
    if (!whole)
        g_clear_pointer(&graph, sheen_graph_free);
    return graph;
}

sheen_graph *sheen_graph_parse(const char *text, size_t length, const char *path,
                               sheen_report *report)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(json_object) root = NULL;
    json_comments comments = {0};
    if (length > MAX_GRAPH_BYTES)
        input_error(&error, "it is larger than the limit of %d MB", MAX_GRAPH_BYTES >> 20);
    else
        root = json_read(text, length, &comments, &error);
    if (!root) {
        sheen_report_add(report, SHEEN_ERROR, path, NULL, "%s", error->message);
        return NULL;
    }
    sheen_graph *graph = graph_from_json(root, path, report);
    if (graph)
        graph->comments = comments;
    else
        g_strfreev(comments.texts);
    return graph;
}

sheen_graph *sheen_graph_load(const char *path, sheen_report *report)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = file_read(path, MAX_GRAPH_BYTES, &error);
    if (!bytes) {
        sheen_report_add(report, SHEEN_ERROR, path, NULL, "cannot read it: %s", error->message);
        return NULL;
    }
    size_t length = 0;
    const char *text = g_bytes_get_data(bytes, &length);
    return sheen_graph_parse(length ? text : "", length, path, report);
}
