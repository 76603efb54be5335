/* Reads a file into a document, checking only what the document itself relies on. */
#include "graph/graph.h"

#include "support/files.h"
#include "support/limits.h"

#include <string.h>

static void graph_node_free(void *data)
{
    graph_node *node = data;
    json_object_put(node->json);
    g_free(node);
}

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
    if (strpbrk(id, "./="))
        return "an id cannot contain . / or =; rename it";
    if (graph_find_node(graph, id, NULL))
        return "another node has the same id (a duplicate); rename one";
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
    graph_node *node = g_new(graph_node, 1);
    *node = (graph_node){json_object_get(json), id, json_text(json_member(json, "type")),
                         graph->nodes->len};
    g_ptr_array_add(graph->nodes, node);
    g_hash_table_insert(graph->nodes_by_id, (char *)id, node);
    return true;
}

sheen_graph *sheen_graph_parse(const char *text, size_t length, const char *path,
                               sheen_report *report)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(json_object) root = NULL;
    unsigned comment_line = 0;
    if (length > MAX_GRAPH_BYTES)
        input_error(&error, "it is larger than the limit of %d MB", MAX_GRAPH_BYTES >> 20);
    else
        root = json_read(text, length, &comment_line, &error);
    if (!root || !check_outline(root, &error)) {
        sheen_report_add(report, SHEEN_ERROR, path, NULL, "%s", error->message);
        return NULL;
    }

    sheen_graph *graph = g_new(sheen_graph, 1);
    *graph = (sheen_graph){
        .path = g_strdup(path),
        .properties = json_object_get(root),
        .nodes = g_ptr_array_new_with_free_func(graph_node_free),
        .nodes_by_id = g_hash_table_new(g_str_hash, g_str_equal),
        .comment_line = comment_line,
    };
    bool whole = true;
    json_object *nodes = json_member(root, "nodes");
    for (size_t i = 0; i < json_length(nodes); i++)
        whole &= add_node(graph, json_item(nodes, i), i, report);
    json_object_object_del(root, "nodes");
    if (!whole)
        g_clear_pointer(&graph, sheen_graph_free);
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
