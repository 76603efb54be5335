/* A file's parts: its top level, and the subgraphs that it defines. */
#include "graph/graph.h"

GPtrArray *graph_parts(const sheen_graph *graph)
{
    GPtrArray *parts = g_ptr_array_new();
    g_ptr_array_add(parts, graph->top);
    GHashTableIter each;
    void *subgraph = NULL;
    for (g_hash_table_iter_init(&each, graph->top->subgraphs);
         g_hash_table_iter_next(&each, NULL, &subgraph);)
        g_ptr_array_add(parts, subgraph);
    return parts;
}

static void share_nodes(sheen_graph *graph, const sheen_graph *model)
{
    for (guint i = 0; i < model->nodes->len; i++)
        graph_append_node(graph, shared_json_ref(((graph_node *)model->nodes->pdata[i])->shared));
}

sheen_graph *graph_draft_subgraph(sheen_graph *graph, const sheen_graph *model)
{
    sheen_graph *draft =
        graph_part_new(graph->top, model ? shared_json_ref(model->shared_properties)
                                         : shared_json_new(json_object_new_object()));
    if (model)
        share_nodes(draft, model);
    return draft;
}

void graph_name_subgraph(sheen_graph *subgraph, const char *name)
{
    g_autofree char *earlier = subgraph->name;
    if (*earlier)
        g_hash_table_steal(subgraph->top->subgraphs, earlier);
    subgraph->name = g_strdup(name);
    g_hash_table_replace(subgraph->top->subgraphs, subgraph->name, subgraph);
}

sheen_graph *sheen_graph_copy(const sheen_graph *graph)
{
    const sheen_graph *top = graph->top;
    sheen_graph *copy = graph_new(top->path, shared_json_ref(top->shared_properties));
    share_nodes(copy, top);
    copy->is_partial = top->is_partial;
    g_autoptr(GPtrArray) parts = graph_parts(top);
    for (guint i = 1; i < parts->len; i++)
        graph_name_subgraph(graph_draft_subgraph(copy, parts->pdata[i]),
                            ((const sheen_graph *)parts->pdata[i])->name);
    return graph == top ? copy : g_hash_table_lookup(copy->subgraphs, graph->name);
}
