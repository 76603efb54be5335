/* Renames and removes a file's subgraphs. */
#include "subgraph/subgraph.h"

#include "support/files.h"

static bool check_name(const sheen_graph *subgraph, const char *name, GError **error)
{
    g_autofree char *type = subgraph_type_text(name);
    g_autoptr(held_graph) other = subgraph_find(subgraph, type, NULL);
    if (subgraph_name_fault(name))
        return input_error(error, "%s", subgraph_name_fault(name));
    return !other || input_error(error, "there is a subgraph \"%s\" already", name);
}

bool sheen_subgraph_rename(sheen_graph *subgraph, const char *name, sheen_report *report)
{
    g_autoptr(GError) error = NULL;
    if (g_str_equal(subgraph->name, name) || !check_name(subgraph, name, &error))
        return report_unless_sound(report, error);
    g_autoptr(GPtrArray) parts = graph_parts(subgraph);
    for (guint i = 0; i < parts->len; i++) {
        sheen_graph *part = parts->pdata[i];
        for (guint j = 0; j < part->nodes->len; j++)
            if (node_is_instance_of(part->nodes->pdata[j], subgraph))
                graph_set_node_type(part, part->nodes->pdata[j], name);
    }
    graph_name_subgraph(subgraph, name);
    return true;
}

bool sheen_subgraph_remove(sheen_graph *subgraph, sheen_report *report)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *type = subgraph_type_text(subgraph->name);
    if (sheen_graph_count_uses(subgraph, type))
        input_error(&error, "\"%s\" is in use; delete or ungroup its instances first",
                    subgraph->name);
    else
        g_hash_table_remove(subgraph->top->subgraphs, subgraph_type_name(type));
    return report_unless_sound(report, error);
}
