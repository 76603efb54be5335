#include "subgraph/catalog.h"

#include "graph/vocabulary.h"
#include "support/files.h"
#include "support/limits.h"

static void definition_free(void *data)
{
    definition *self = data;
    held_graph_release(self->graph);
    g_free(self->fault);
    g_free(self);
}

catalog catalog_new(void)
{
    return (catalog){
        .by_use = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .by_graph = g_hash_table_new(NULL, NULL),
        .definitions = g_ptr_array_new_with_free_func(definition_free),
        .open = g_ptr_array_new(),
        .libraries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
}

void catalog_clear(catalog *self)
{
    g_hash_table_unref(self->by_use);
    g_hash_table_unref(self->by_graph);
    g_hash_table_unref(self->libraries);
    g_ptr_array_unref(self->open);
    g_ptr_array_unref(self->definitions);
}

static void append_name(GString *text, const sheen_graph *subgraph)
{
    g_string_append_printf(text, "\"%s\"", subgraph->name);
    if (subgraph->top->is_library)
        g_string_append_printf(text, " in %s", subgraph->path);
}

/* Those from `first` on hold each other. */
static void break_loop(catalog *self, guint first)
{
    g_autoptr(GString) loop = g_string_new(NULL);
    for (guint i = first; i < self->open->len; i++) {
        append_name(loop, ((const definition *)self->open->pdata[i])->graph);
        g_string_append(loop, " -> ");
    }
    definition *start = self->open->pdata[first];
    append_name(loop, start->graph);
    if (!start->fault)
        start->fault = g_strdup_printf(
            "a subgraph holds itself (recursion), %s; remove one of these uses", loop->str);
}

static bool check_outline(const sheen_graph *subgraph, GError **error)
{
    unsigned ways_out = 0;
    for (guint i = 0; i < subgraph->nodes->len; i++)
        ways_out +=
            g_str_equal(((const graph_node *)subgraph->nodes->pdata[i])->type, SHEEN_SUBGRAPH_OUT);
    bool is_sound = vocabulary_check(&subgraph_vocabulary, subgraph->properties, error);
    if (is_sound && ways_out > 1)
        is_sound = input_error(error, "it has %u %s nodes; keep one", ways_out, SHEEN_SUBGRAPH_OUT);
    if (is_sound && !ways_out && json_length(socket_list(subgraph, SHEEN_OUTPUT_SIDE)))
        is_sound = input_error(error, "it has outputs, but no %s node to take them; add one",
                               SHEEN_SUBGRAPH_OUT);
    if (!is_sound)
        g_prefix_error(error, "subgraph \"%s\": ", subgraph->name);
    return is_sound;
}

static void examine(catalog *self, definition *found, GError **error)
{
    g_hash_table_insert(self->by_graph, (void *)found->graph, found);
    found->type = subgraph_instance_type(found->graph, error);
    if (!found->type || !check_outline(found->graph, error))
        return;
    found->way_out_type = subgraph_node_ports(found->graph, SHEEN_SUBGRAPH_OUT, NULL);
    g_ptr_array_add(self->open, found);
    found->extent =
        self->open->len > MAX_NESTING ? (extent){.depth = 1} : catalog_measure(self, found->graph);
    g_ptr_array_remove_index(self->open, self->open->len - 1);
}

static definition *look_up(catalog *self, const sheen_graph *graph, const char *type)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(held_graph) subgraph = subgraph_find(graph, type, &error);
    definition *found = g_hash_table_lookup(self->by_graph, subgraph);
    if (found)
        return found;
    found = g_new0(definition, 1);
    found->graph = g_steal_pointer(&subgraph);
    g_ptr_array_add(self->definitions, found);
    if (found->graph)
        examine(self, found, &error);
    if (error)
        found->fault = g_strdup(error->message);
    return found;
}

const definition *catalog_find(catalog *self, const sheen_graph *graph, const char *type)
{
    g_autofree char *use = g_strdup_printf("%p %s", (void *)graph->top, type);
    definition *found = g_hash_table_lookup(self->by_use, use);
    if (!found) {
        found = look_up(self, graph, type);
        g_hash_table_insert(self->by_use, g_steal_pointer(&use), found);
    }
    guint index = 0;
    if (g_ptr_array_find(self->open, found, &index))
        break_loop(self, index);
    return found;
}

void extent_add_instance(extent *total, const definition *used)
{
    extent inner = used->fault ? (extent){0} : used->extent;
    total->nodes = MIN(total->nodes + inner.nodes, G_MAXUINT32);
    total->instances = MIN(total->instances + inner.instances + 1, G_MAXUINT32);
    total->depth = MAX(total->depth, inner.depth + 1);
}

extent catalog_measure(catalog *self, const sheen_graph *graph)
{
    for (size_t i = 0; sheen_graph_library(graph, i); i++)
        g_hash_table_add(self->libraries,
                         sheen_graph_resolve_path(graph, sheen_graph_library(graph, i)));
    extent total = {0};
    for (guint i = 0; i < graph->nodes->len; i++) {
        const char *type = ((const graph_node *)graph->nodes->pdata[i])->type;
        if (sheen_type_is_instance(type))
            extent_add_instance(&total, catalog_find(self, graph, type));
        else
            total.nodes += !type_is_boundary(type);
    }
    return total;
}

bool extent_check(extent total, GError **error)
{
    if (total.nodes > MAX_NODES)
        return input_error(error, "with its subgraphs expanded, it is over the limit of %d nodes",
                           MAX_NODES);
    if (total.instances > MAX_INSTANCES)
        return input_error(error,
                           "with its subgraphs expanded, it is over the limit of %d instances",
                           MAX_INSTANCES);
    return total.depth <= MAX_NESTING ||
           input_error(error, "its subgraphs are nested deeper than the limit of %d", MAX_NESTING);
}
