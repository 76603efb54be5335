#include "graph/graph.h"

#include "graph/json_write.h"
#include "plugin/node_type.h"
#include "support/files.h"
#include "support/suggest.h"

#include <string.h>

/* Suggesting compares with every id, which would crawl on a large graph full of dead wires. */
enum { MOST_IDS_TO_COMPARE = 2000 };

const char *const graph_keys[] = {"sheen", "size", "fps", "duration", "output", "nodes", NULL};
const char *const node_keys[] = {"id", "type", "muted", "inputs", "at", NULL};

void sheen_graph_free(sheen_graph *graph)
{
    if (!graph)
        return;
    g_hash_table_unref(graph->nodes_by_id);
    g_ptr_array_unref(graph->nodes);
    json_object_put(graph->properties);
    g_free(graph->path);
    g_free(graph);
}

graph_node *graph_find_node(const sheen_graph *graph, const char *id, GError **error)
{
    graph_node *found = g_hash_table_lookup(graph->nodes_by_id, id);
    if (found || !error)
        return found;
    suggestion search = {.typed = id};
    for (guint i = 0; i < graph->nodes->len && graph->nodes->len <= MOST_IDS_TO_COMPARE; i++)
        suggestion_offer(&search, ((graph_node *)graph->nodes->pdata[i])->id);
    g_autofree char *hint = suggestion_hint(&search);
    input_error(error, "there is no node \"%s\"%s", id, hint);
    return NULL;
}

char *graph_resolve_path(const sheen_graph *graph, const char *path)
{
    g_autofree char *portable = g_strdelimit(g_strdup(path), "\\", '/');
    if (g_path_is_absolute(portable) || !strchr(graph->path, '/'))
        return g_steal_pointer(&portable);
    g_autofree char *folder = g_path_get_dirname(graph->path);
    return g_build_filename(folder, portable, NULL);
}

char *sheen_graph_get_property(const sheen_graph *graph, const char *key)
{
    json_object *value = json_member(graph->properties, key);
    if (!value)
        return NULL;
    GString *text = g_string_new(NULL);
    json_write(text, value, (json_style){0});
    return g_string_free(text, FALSE);
}

static json_object *absolute_path(const char *path)
{
    g_autofree char *folder = g_get_current_dir();
    g_autofree char *joined = g_build_filename(folder, path, NULL);
    return json_object_new_string(g_path_is_absolute(path) || !*path ? path : joined);
}

static json_object *parse_typed_value(const char *text, sheen_type type)
{
    g_autoptr(json_object) value = json_read(text, strlen(text), NULL, NULL);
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
    graph_node *target = graph_find_node(graph, node, &error);
    if (!target) {
        sheen_report_add(report, SHEEN_ERROR, graph->path, NULL, "%s", error->message);
        return false;
    }
    const sheen_node_type *type = sheen_registry_find(registry, target->type);
    const sheen_input_desc *desc = type ? node_type_input(type, input, NULL) : NULL;
    if (!json_member(target->json, "inputs"))
        json_object_object_add(target->json, "inputs", json_object_new_object());
    json_object *inputs = json_member(target->json, "inputs");
    if (*value || !desc)
        json_object_object_add(inputs, input,
                               parse_typed_value(value, desc ? desc->type : SHEEN_ANY));
    else
        json_object_object_del(inputs, input);
    return true;
}
