/* Reads, adds, renames, places and copies a document's nodes. */
#include "graph/graph.h"

#include "subgraph/subgraph.h"
#include "support/limits.h"

#include <math.h>
#include <string.h>

enum { FIRST_NUMBER = 2 };

size_t sheen_graph_node_count(const sheen_graph *graph)
{
    return graph->nodes->len;
}

const char *sheen_graph_node_id(const sheen_graph *graph, size_t index)
{
    return ((const graph_node *)graph->nodes->pdata[index])->id;
}

const char *sheen_graph_node_type(const sheen_graph *graph, const char *node)
{
    const graph_node *found = graph_find_node(graph, node, NULL);
    return found ? found->type : NULL;
}

bool graph_has_room(const sheen_graph *graph, size_t more, sheen_report *report)
{
    bool fits = graph->nodes->len + more <= MAX_NODES;
    if (!fits)
        sheen_report_add(report, SHEEN_ERROR, NULL, NULL, "that is over the limit of %d nodes",
                         MAX_NODES);
    return fits;
}

char *name_stem(const char *name)
{
    size_t end = strlen(name);
    while (end > 1 && g_ascii_isdigit(name[end - 1]))
        end--;
    return g_strndup(name, end);
}

/* Tries the numbers from `*number` on, and leaves it at the first that it has not tried. */
static char *free_name_from(const char *wish, unsigned *number,
                            bool (*is_taken)(const char *name, const void *context),
                            const void *context)
{
    char *name = g_strdelimit(g_strdup(*wish ? wish : "node"), "./=", '_');
    g_autofree char *stem = name_stem(name);
    for (; is_taken(name, context); ++*number) {
        g_free(name);
        name = g_strdup_printf("%s%u", stem, *number);
    }
    return name;
}

char *free_name(const char *wish, bool (*is_taken)(const char *name, const void *context),
                const void *context)
{
    return free_name_from(wish, &(unsigned){FIRST_NUMBER}, is_taken, context);
}

typedef struct id_search {
    const sheen_graph *graph, *other;
    const char *wish;
} id_search;

static bool is_id_taken(const char *id, const void *context)
{
    const id_search *search = context;
    return graph_find_node(search->graph, id, NULL) ||
           (search->other && !g_str_equal(id, search->wish) &&
            graph_find_node(search->other, id, NULL));
}

char *graph_free_id(const sheen_graph *graph, const char *wish, const sheen_graph *other)
{
    return free_name(wish, is_id_taken, &(id_search){graph, other, wish});
}

graph_node *graph_add_node(sheen_graph *graph, const char *id, const char *type)
{
    json_object *json = json_object_new_object();
    json_object_object_add(json, "id", json_object_new_string(id));
    json_object_object_add(json, "type", json_object_new_string(type));
    return graph_append_node(graph, shared_json_new(json));
}

const char *sheen_graph_add_node(sheen_graph *graph, const char *type, sheen_report *report)
{
    if (!graph_has_room(graph, 1, report) || !subgraph_may_hold(graph, type, report))
        return NULL;
    const char *colon = strrchr(type, ':');
    g_autofree char *id = graph_free_id(graph, colon ? colon + 1 : type, NULL);
    return graph_add_node(graph, id, type)->id;
}

GHashTable *graph_append_copies(sheen_graph *graph, const sheen_graph *other)
{
    GHashTable *new_ids = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    /* By stem, so that a thousand nodes of a kind do not each count up from the start. */
    g_autoptr(GHashTable) numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < other->nodes->len; i++) {
        const graph_node *node = other->nodes->pdata[i];
        if (type_is_boundary(node->type))
            continue;
        char *stem = name_stem(node->id);
        unsigned number = MAX(GPOINTER_TO_UINT(g_hash_table_lookup(numbers, stem)), FIRST_NUMBER);
        char *id =
            free_name_from(node->id, &number, is_id_taken, &(id_search){graph, other, node->id});
        g_hash_table_insert(numbers, stem, GUINT_TO_POINTER(number));
        json_object *json = json_copy(node->json);
        json_object_object_add(json, "id", json_object_new_string(id));
        graph_append_node(graph, shared_json_new(json));
        g_hash_table_insert(new_ids, (char *)node->id, id);
    }
    return new_ids;
}

static char *renamed_source(const char *from, const char *port, void *context)
{
    const char *const *names = context;
    return wire_source_text(strcmp(from, names[0]) == 0 ? names[1] : from, port);
}

bool sheen_graph_rename_node(sheen_graph *graph, const char *node, const char *id,
                             sheen_report *report)
{
    const graph_node *found = graph_find_node(graph, node, NULL);
    if (!found || strcmp(node, id) == 0)
        return found != NULL;
    if (graph_id_fault(graph, id)) {
        sheen_report_add(report, SHEEN_ERROR, NULL, id, "%s", graph_id_fault(graph, id));
        return false;
    }
    json_object *renamed = json_copy(found->json);
    json_object_object_add(renamed, "id", json_object_new_string(id));
    g_autoptr(GPtrArray) nodes = graph_share_nodes(graph);
    shared_json_unref(nodes->pdata[found->index]);
    nodes->pdata[found->index] = shared_json_new(renamed);
    graph_assign(graph, graph->shared_properties, nodes);
    graph_map_all_wires(graph, renamed_source, (const char *[]){node, id});
    return true;
}

bool sheen_graph_get_place(const sheen_graph *graph, const char *node, float place[2])
{
    if (strcmp(node, SHEEN_OUTPUT_NODE) == 0)
        return json_read_pair(json_member(graph->properties, "output_at"), place);
    const graph_node *found = graph_find_node(graph, node, NULL);
    return found && json_read_pair(json_member(found->json, "at"), place);
}

void sheen_graph_set_place(sheen_graph *graph, const char *node, const float place[2])
{
    graph_node *found = graph_find_node(graph, node, NULL);
    if (found)
        json_object_object_add(graph_edit_node(graph, found), "at", json_new_floats(place, 2));
    else if (strcmp(node, SHEEN_OUTPUT_NODE) == 0)
        json_object_object_add(graph_edit_properties(graph), "output_at",
                               json_new_floats(place, 2));
}

bool graph_span(const sheen_graph *graph, float least[2], float most[2])
{
    least[0] = least[1] = INFINITY;
    most[0] = most[1] = -INFINITY;
    for (guint i = 0; i < graph->nodes->len; i++) {
        const graph_node *node = graph->nodes->pdata[i];
        float place[2];
        if (type_is_boundary(node->type) || !sheen_graph_get_place(graph, node->id, place))
            continue;
        for (int axis = 0; axis < 2; axis++) {
            least[axis] = fminf(least[axis], place[axis]);
            most[axis] = fmaxf(most[axis], place[axis]);
        }
    }
    return isfinite(least[0]);
}

const char *sheen_graph_node_comment(const sheen_graph *graph, const char *node)
{
    const graph_node *found = graph_find_node(graph, node, NULL);
    return found ? json_text(json_member(found->json, "comment")) : NULL;
}

bool sheen_graph_get_flag(const sheen_graph *graph, const char *node, const char *key, bool initial)
{
    const graph_node *found = graph_find_node(graph, node, NULL);
    json_object *flag = found ? json_member(found->json, key) : NULL;
    return json_object_is_type(flag, json_type_boolean) ? json_object_get_boolean(flag) : initial;
}

void sheen_graph_set_flag(sheen_graph *graph, const char *node, const char *key, bool value,
                          bool initial)
{
    graph_node *found = graph_find_node(graph, node, NULL);
    if (found && value == initial)
        json_object_object_del(graph_edit_node(graph, found), key);
    else if (found)
        json_object_object_add(graph_edit_node(graph, found), key, json_object_new_boolean(value));
}
