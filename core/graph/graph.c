/* The document as a container: its nodes, and how they are shared and replaced. */
#include "graph/graph.h"

#include "support/files.h"
#include "support/suggest.h"

#include <string.h>

/* Suggesting compares with every id, which would crawl on a large graph full of dead wires. */
enum { MOST_IDS_TO_COMPARE = 2000 };

const char *const graph_keys[] = {"sheen", "size", "fps", "duration", "output", "libraries", NULL};
const char *const subgraph_keys[] = {"help", "inputs", "outputs", NULL};
const char *const node_keys[] = {"id", "type", "muted", "inputs", "at", NULL};

shared_json *shared_json_new(json_object *json)
{
    shared_json *shared = g_atomic_rc_box_new(shared_json);
    shared->json = json;
    return shared;
}

shared_json *shared_json_ref(shared_json *shared)
{
    return g_atomic_rc_box_acquire(shared);
}

static void shared_json_clear(void *data)
{
    json_object_put(((shared_json *)data)->json);
}

void shared_json_unref(shared_json *shared)
{
    g_atomic_rc_box_release_full(shared, shared_json_clear);
}

static void graph_node_free(void *data)
{
    shared_json_unref(((graph_node *)data)->shared);
    g_free(data);
}

static sheen_graph *part_new(shared_json *properties)
{
    sheen_graph *part = g_new(sheen_graph, 1);
    *part = (sheen_graph){
        .shared_properties = properties,
        .properties = properties->json,
        .nodes = g_ptr_array_new_with_free_func(graph_node_free),
        .nodes_by_id = g_hash_table_new(g_str_hash, g_str_equal),
        .retired = g_ptr_array_new_with_free_func((GDestroyNotify)shared_json_unref),
    };
    return part;
}

sheen_graph *graph_part_new(sheen_graph *top, shared_json *properties)
{
    sheen_graph *part = part_new(properties);
    part->top = top;
    part->path = top->path;
    part->name = g_strdup("");
    return part;
}

void graph_part_free(sheen_graph *part)
{
    g_hash_table_unref(part->nodes_by_id);
    g_ptr_array_unref(part->nodes);
    g_ptr_array_unref(part->retired);
    shared_json_unref(part->shared_properties);
    g_free(part->name);
    g_free(part);
}

sheen_graph *graph_new(const char *path, shared_json *properties)
{
    sheen_graph *graph = part_new(properties);
    graph->top = graph;
    graph->path = g_strdup(path);
    graph->subgraphs =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)graph_part_free);
    g_atomic_ref_count_init(&graph->holders);
    return graph;
}

const sheen_graph *graph_hold(const sheen_graph *graph)
{
    g_atomic_ref_count_inc(&graph->top->holders);
    return graph;
}

void sheen_graph_free(sheen_graph *graph)
{
    sheen_graph *top = graph ? graph->top : NULL;
    if (!top || !g_atomic_ref_count_dec(&top->holders))
        return;
    g_hash_table_unref(top->subgraphs);
    g_free(top->path);
    graph_part_free(top);
}

static void hold_node(sheen_graph *graph, graph_node *node, shared_json *shared)
{
    json_object *json = shared->json;
    *node = (graph_node){shared, json, json_text(json_member(json, "id")),
                         json_text(json_member(json, "type")), .index = node->index};
    g_hash_table_replace(graph->nodes_by_id, (char *)node->id, node);
}

graph_node *graph_append_node(sheen_graph *graph, shared_json *shared)
{
    graph_node *node = g_new(graph_node, 1);
    node->index = graph->nodes->len;
    hold_node(graph, node, shared);
    g_ptr_array_add(graph->nodes, node);
    return node;
}

GPtrArray *graph_share_nodes(const sheen_graph *graph)
{
    GPtrArray *nodes = g_ptr_array_new_full(graph->nodes->len, (GDestroyNotify)shared_json_unref);
    for (guint i = 0; i < graph->nodes->len; i++)
        g_ptr_array_add(nodes, shared_json_ref(((graph_node *)graph->nodes->pdata[i])->shared));
    return nodes;
}

static void hold_properties(sheen_graph *graph, shared_json *properties)
{
    g_ptr_array_add(graph->retired, graph->shared_properties);
    graph->shared_properties = properties;
    graph->properties = properties->json;
}

void graph_assign(sheen_graph *graph, shared_json *properties, const GPtrArray *nodes)
{
    hold_properties(graph, shared_json_ref(properties));
    g_ptr_array_extend_and_steal(graph->retired, graph_share_nodes(graph));
    g_hash_table_remove_all(graph->nodes_by_id);
    g_ptr_array_set_size(graph->nodes, 0);
    for (guint i = 0; i < nodes->len; i++)
        graph_append_node(graph, shared_json_ref(nodes->pdata[i]));
}

json_object *graph_edit_properties(sheen_graph *graph)
{
    hold_properties(graph, shared_json_new(json_copy(graph->properties)));
    return graph->properties;
}

json_object *graph_edit_node(sheen_graph *graph, graph_node *node)
{
    g_ptr_array_add(graph->retired, node->shared);
    hold_node(graph, node, shared_json_new(json_copy(node->json)));
    return node->json;
}

json_object *graph_edit_inputs(sheen_graph *graph, const char *id)
{
    graph_node *node = graph_find_node(graph, id, NULL);
    json_object *json = node ? graph_edit_node(graph, node) : NULL;
    if (json && !json_member(json, "inputs"))
        json_object_object_add(json, "inputs", json_object_new_object());
    return json_member(json, "inputs");
}

json_object *graph_get_input(const sheen_graph *graph, const char *id, const char *input)
{
    const graph_node *node = graph_find_node(graph, id, NULL);
    return node ? json_member(json_member(node->json, "inputs"), input) : NULL;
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

bool report_unless_sound(sheen_report *report, const GError *error)
{
    if (error)
        sheen_report_add(report, SHEEN_ERROR, NULL, NULL, "%s", error->message);
    return !error;
}

bool id_is_sound(const char *id)
{
    return *id && !strpbrk(id, "./=");
}

const char *graph_id_fault(const sheen_graph *graph, const char *id)
{
    if (!id_is_sound(id))
        return "an id cannot be empty or contain . / or =; rename it";
    if (graph_find_node(graph, id, NULL))
        return "another node has the same id (a duplicate); rename one";
    return NULL;
}
