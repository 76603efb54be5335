/* The paths in a document, which are relative to its file. */
#include "graph/graph.h"

#include "plugin/node_type.h"
#include "subgraph/subgraph.h"

#include <stdlib.h>
#include <string.h>

static char *resolve(const char *graph_path, const char *path)
{
    g_autofree char *portable = g_strdelimit(g_strdup(path), "\\", '/');
    if (g_path_is_absolute(portable) || !strchr(graph_path, '/'))
        return g_steal_pointer(&portable);
    g_autofree char *folder = g_path_get_dirname(graph_path);
    return g_build_filename(folder, portable, NULL);
}

char *sheen_graph_resolve_path(const sheen_graph *graph, const char *path)
{
    return resolve(graph->path, path);
}

/* With the folder's links followed, since that is how ".." will be. */
static char *true_path(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *true_folder = realpath(folder, NULL);
    return true_folder ? g_build_filename(true_folder, name, NULL)
                       : g_canonicalize_filename(path, NULL);
}

bool graph_is_same_file(const sheen_graph *graph, const sheen_graph *other)
{
    g_autofree char *own = true_path(graph->path);
    g_autofree char *theirs = true_path(other->path);
    return g_str_equal(own, theirs);
}

char *graph_relative_path(const sheen_graph *graph, const char *path)
{
    g_autofree char *own = true_path(graph->path);
    g_autofree char *target = true_path(path);
    size_t shared = 0;
    for (size_t i = 0; own[i] && own[i] == target[i]; i++)
        shared = own[i] == '/' ? i + 1 : shared;
    if (shared <= 1 && strchr(own + shared, '/'))
        return g_steal_pointer(&target);

    GString *relative = g_string_new(NULL);
    for (const char *slash = strchr(own + shared, '/'); slash; slash = strchr(slash + 1, '/'))
        g_string_append(relative, "../");
    return g_string_free(g_string_append(relative, target + shared), FALSE);
}

/* An absolute path stays so, unless it leads into the graph's own folder. */
static char *rewrite(const sheen_graph *graph, const char *path, const char *origin)
{
    g_autofree char *resolved = resolve(origin ? origin : graph->path, path);
    if (!origin)
        return true_path(resolved);
    g_autofree char *relative = graph_relative_path(graph, resolved);
    bool stays = g_path_is_absolute(path) &&
                 (g_str_has_prefix(relative, "../") || g_path_is_absolute(relative));
    return stays ? g_strdup(path) : g_steal_pointer(&relative);
}

/* Without the node's plugin, text counts as a path if it leads to a file. */
static bool is_path(const char *text, const sheen_input_desc *input, const char *graph_path)
{
    if (!text || !*text || input)
        return text && *text && (input->type == SHEEN_PATH || input->type == SHEEN_PATHS);
    g_autofree char *resolved = resolve(graph_path, text);
    return g_file_test(resolved, G_FILE_TEST_IS_REGULAR);
}

/* A copy of a path or a list of them, rewritten. NULL if that changes nothing. */
static json_object *rewritten_value(const sheen_graph *graph, json_object *value,
                                    const sheen_input_desc *input, const char *origin)
{
    json_object *copy = NULL;
    for (size_t i = 0; i < json_value_count(value); i++) {
        const char *text = json_text(json_value_at(value, i));
        g_autofree char *rewritten = is_path(text, input, origin ? origin : graph->path)
                                         ? rewrite(graph, text, origin)
                                         : NULL;
        if (!rewritten || strcmp(rewritten, text) == 0)
            continue;
        copy = copy ? copy : json_copy(value);
        json_object_set_string(json_value_at(copy, i), rewritten);
    }
    return copy;
}

static void rewrite_node(sheen_graph *graph, const sheen_registry *registry, const graph_node *node,
                         const char *origin)
{
    const sheen_node_type *type = subgraph_type_name(node->type)
                                      ? subgraph_node_ports(graph, node->type, NULL)
                                      : sheen_registry_find(registry, node->type);
    json_object *inputs = json_member(node->json, "inputs");
    json_object_iter member;
    if (!inputs)
        return;
    json_object_object_foreachC (inputs, member) {
        json_object *value = rewritten_value(
            graph, member.val, type ? node_type_input(type, member.key, NULL) : NULL, origin);
        if (value)
            graph_put_input(graph, node->id, member.key, value);
    }
}

static void rewrite_defaults(sheen_graph *subgraph, const char *origin)
{
    for (size_t i = 0; i < json_length(socket_list(subgraph, SHEEN_INPUT_SIDE)); i++) {
        const sheen_input_desc input = {.type = socket_type(subgraph, SHEEN_INPUT_SIDE, (int)i)};
        json_object *socket = json_item(socket_list(subgraph, SHEEN_INPUT_SIDE), i);
        json_object *value =
            rewritten_value(subgraph, json_member(socket, "default"), &input, origin);
        if (!value)
            continue;
        graph_edit_properties(subgraph);
        json_object_object_add(json_item(socket_list(subgraph, SHEEN_INPUT_SIDE), i), "default",
                               value);
    }
}

void graph_rewrite_paths(sheen_graph *graph, const sheen_registry *registry, guint first,
                         const char *origin)
{
    if (graph->name && first == 0)
        rewrite_defaults(graph, origin);
    for (guint i = first; i < graph->nodes->len; i++)
        rewrite_node(graph, registry, graph->nodes->pdata[i], origin);
}

void graph_rewrite_all_paths(sheen_graph *graph, const sheen_registry *registry, const char *origin)
{
    /* First, since they say which inputs of their instances are paths. */
    json_object *libraries =
        rewritten_value(graph, json_member(graph->top->properties, "libraries"),
                        &(sheen_input_desc){.type = SHEEN_PATHS}, origin);
    if (libraries)
        json_object_object_add(graph_edit_properties(graph->top), "libraries", libraries);
    g_autoptr(GPtrArray) parts = graph_parts(graph);
    for (guint i = 0; i < parts->len; i++)
        graph_rewrite_paths(parts->pdata[i], registry, 0, origin);
}

void graph_set_path(sheen_graph *graph, const char *path)
{
    g_autoptr(GPtrArray) parts = graph_parts(graph);
    char *copy = g_strdup(path);
    g_free(graph->path);
    for (guint i = 0; i < parts->len; i++)
        ((sheen_graph *)parts->pdata[i])->path = copy;
}

void sheen_graph_relocate(sheen_graph *graph, const sheen_registry *registry, const char *path)
{
    g_autofree char *origin = g_strdup(graph->path);
    graph_set_path(graph, path);
    if (strcmp(origin, graph->path) != 0)
        graph_rewrite_all_paths(graph, registry, origin);
}

void sheen_graph_set_paths(sheen_graph *graph, const char *node, const sheen_input_desc *input,
                           const char *const *paths)
{
    g_autoptr(json_object) list = json_object_new_array();
    for (size_t i = 0; i < MAX(input->columns, 1); i++) {
        g_autofree char *relative = graph_relative_path(graph, paths[i]);
        json_object_array_add(list, json_object_new_string(relative));
    }
    graph_put_input(graph, node, input->id,
                    json_object_get(input->type == SHEEN_PATHS ? list : json_item(list, 0)));
}
