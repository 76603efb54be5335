/* Reads a file into a document, checking only what the document itself relies on. */
#include "graph/graph.h"

#include "support/files.h"
#include "support/limits.h"

static bool check_outline(json_object *root, GError **error)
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

    json_object *nodes = json_member(root, "nodes");
    if (!json_object_is_type(nodes, json_type_array))
        return input_error(error, "\"nodes\" must be there, and be a list");
    if (json_length(nodes) > MAX_NODES)
        return input_error(error, "%zu nodes are over the limit of %d", json_length(nodes),
                           MAX_NODES);
    return true;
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
    if (!id || !*id) {
        sheen_report_add(report, SHEEN_ERROR, graph->path, NULL,
                         "entry %zu of \"nodes\" needs an \"id\", in quotes", position + 1);
        return false;
    }
    const char *fault = node_fault(graph, json, id);
    if (fault) {
        sheen_report_add(report, SHEEN_ERROR, graph->path, id, "%s", fault);
        return false;
    }
    graph_append_node(graph, shared_json_new(json_object_get(json)));
    return true;
}

sheen_graph *graph_from_json(json_object *root, const char *path, sheen_report *report)
{
    g_autoptr(GError) error = NULL;
    if (!check_outline(root, &error)) {
        sheen_report_add(report, SHEEN_ERROR, path, NULL, "%s", error->message);
        return NULL;
    }
    sheen_graph *graph = graph_new(path, shared_json_new(json_object_get(root)));
    bool whole = true;
    json_object *nodes = json_member(root, "nodes");
    for (size_t i = 0; i < json_length(nodes); i++)
        whole &= add_node(graph, json_item(nodes, i), i, report);
    json_object_object_del(root, "nodes");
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
