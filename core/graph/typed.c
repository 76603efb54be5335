/* Sets an input from text that a person has typed. */
#include "graph/graph.h"

#include "plugin/node_type.h"
#include "subgraph/subgraph.h"

#include <string.h>

static json_object *absolute_path(const char *path)
{
    g_autofree char *folder = g_get_current_dir();
    g_autofree char *joined = g_build_filename(folder, path, NULL);
    return json_object_new_string(g_path_is_absolute(path) || !*path ? path : joined);
}

static json_object *parse_typed_value(const char *text, sheen_type type)
{
    g_autoptr(json_object) value = json_read(text, strlen(text), NULL, NULL);
    if (type == SHEEN_TEXT)
        return json_object_new_string(json_text(value) ? json_text(value) : text);
    if (type == SHEEN_CODE && !json_length(value))
        return code_to_json(json_text(value) ? json_text(value) : text);
    if (type == SHEEN_PATH)
        return absolute_path(json_text(value) ? json_text(value) : text);
    for (size_t i = 0; type == SHEEN_PATHS && i < json_length(value); i++)
        if (json_text(json_item(value, i)))
            json_object_array_put_idx(value, i, absolute_path(json_text(json_item(value, i))));
    return value ? g_steal_pointer(&value) : json_object_new_string(text);
}

bool sheen_graph_set_input(sheen_graph *graph, const sheen_registry *registry, const char *node,
                           const char *input, const char *value, sheen_report *report)
{
    g_autoptr(GError) error = NULL;
    const char *path = graph->path;
    graph = subgraph_isolate(graph, registry, node, &node, &error);
    graph_node *target = graph ? graph_find_node(graph, node, &error) : NULL;
    if (!target) {
        sheen_report_add(report, SHEEN_ERROR, path, NULL, "%s", error->message);
        return false;
    }
    const sheen_node_type *type = graph_node_ports(graph, registry, target, NULL);
    const sheen_input_desc *desc = type ? node_type_input(type, input, NULL) : NULL;
    bool resets = desc && !*value;
    graph_put_input(graph, node, input,
                    resets ? NULL : parse_typed_value(value, desc ? desc->type : SHEEN_ANY));
    return true;
}
