/* Undo, by whole states. They share their nodes, so a step costs a pointer for each node, and no
 * edit needs an inverse. */
#include "graph/graph.h"

enum { MOST_STEPS = 2000 };

/* Of the top level, or of a subgraph. */
typedef struct part_state {
    char *name;
    shared_json *properties;
    GPtrArray *nodes;
} part_state;

typedef struct state {
    char *path;       /* that its files are relative to */
    GPtrArray *parts; /* part_state, the top level first */
    bool is_saved;
} state;

struct sheen_history {
    const sheen_registry *registry;
    GPtrArray *states;
    guint present;
    uint64_t gesture; /* that made the present state, while it may go on */
};

static void part_state_free(void *data)
{
    part_state *self = data;
    g_ptr_array_unref(self->nodes);
    shared_json_unref(self->properties);
    g_free(self->name);
    g_free(self);
}

static state *state_new(const sheen_graph *graph)
{
    state *self = g_new(state, 1);
    *self = (state){g_strdup(graph->path), g_ptr_array_new_with_free_func(part_state_free), false};
    g_autoptr(GPtrArray) parts = graph_parts(graph);
    for (guint i = 0; i < parts->len; i++) {
        const sheen_graph *part = parts->pdata[i];
        part_state kept = {g_strdup(part->name), shared_json_ref(part->shared_properties),
                           graph_share_nodes(part)};
        g_ptr_array_add(self->parts, g_memdup2(&kept, sizeof kept));
    }
    return self;
}

static void state_free(void *data)
{
    state *self = data;
    g_ptr_array_unref(self->parts);
    g_free(self->path);
    g_free(self);
}

/* NULL if the file has none of that name now. */
static sheen_graph *part_now(const sheen_graph *graph, const part_state *then)
{
    return then->name ? g_hash_table_lookup(graph->top->subgraphs, then->name) : graph->top;
}

sheen_history *sheen_history_new(const sheen_graph *graph, const sheen_registry *registry)
{
    sheen_history *history = g_new(sheen_history, 1);
    *history = (sheen_history){registry, g_ptr_array_new_with_free_func(state_free), 0, 0};
    g_ptr_array_add(history->states, state_new(graph));
    sheen_history_set_saved(history, true);
    return history;
}

void sheen_history_free(sheen_history *history)
{
    if (!history)
        return;
    g_ptr_array_unref(history->states);
    g_free(history);
}

static bool is_same_json(const shared_json *a, const shared_json *b)
{
    return a == b || json_object_equal(a->json, b->json);
}

static bool is_part_in_state(const sheen_graph *graph, const part_state *then)
{
    bool same = graph && graph->nodes->len == then->nodes->len &&
                is_same_json(graph->shared_properties, then->properties);
    for (guint i = 0; same && i < then->nodes->len; i++)
        same = is_same_json(((const graph_node *)graph->nodes->pdata[i])->shared,
                            then->nodes->pdata[i]);
    return same;
}

static bool is_in_state(const sheen_graph *graph, const state *then)
{
    bool same = g_hash_table_size(graph->top->subgraphs) + 1 == then->parts->len;
    for (guint i = 0; i < then->parts->len && same; i++)
        same = is_part_in_state(part_now(graph, then->parts->pdata[i]), then->parts->pdata[i]);
    return same;
}

static void release_retired(const sheen_graph *graph)
{
    g_autoptr(GPtrArray) parts = graph_parts(graph);
    for (guint i = 0; i < parts->len; i++)
        g_ptr_array_set_size(((sheen_graph *)parts->pdata[i])->retired, 0);
}

static gboolean is_not_among(void *name G_GNUC_UNUSED, void *subgraph, void *kept)
{
    return !g_hash_table_contains(kept, subgraph);
}

/* A subgraph that both states have stays the same object. */
static void restore(sheen_graph *top, const state *then)
{
    g_autoptr(GHashTable) kept = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < then->parts->len; i++) {
        const part_state *part = then->parts->pdata[i];
        if (!part_now(top, part))
            graph_name_subgraph(graph_draft_subgraph(top, NULL), part->name);
        graph_assign(part_now(top, part), part->properties, part->nodes);
        g_hash_table_add(kept, part_now(top, part));
    }
    g_hash_table_foreach_remove(top->subgraphs, is_not_among, kept);
}

static void replace_present(sheen_history *history, const sheen_graph *graph)
{
    state *old = history->states->pdata[history->present];
    state *fresh = history->states->pdata[history->present] = state_new(graph);
    fresh->is_saved = old->is_saved;
    state_free(old);
}

bool sheen_history_record(sheen_history *history, sheen_graph *graph, uint64_t gesture)
{
    release_retired(graph);
    if (is_in_state(graph, history->states->pdata[history->present]))
        return false;
    bool goes_on = gesture && gesture == history->gesture;
    g_ptr_array_set_size(history->states, (int)history->present + !goes_on);
    if (history->states->len > MOST_STEPS)
        g_ptr_array_remove_index(history->states, 0);
    g_ptr_array_add(history->states, state_new(graph));
    history->present = history->states->len - 1;
    history->gesture = gesture;
    return true;
}

static bool go_to(sheen_history *history, sheen_graph *graph, guint index)
{
    const state *then = history->states->pdata[index];
    history->present = index;
    history->gesture = 0;
    graph = graph->top;
    restore(graph, then);
    if (!g_str_equal(then->path, graph->path)) {
        graph_rewrite_all_paths(graph, history->registry, then->path);
        replace_present(history, graph);
    }
    release_retired(graph);
    return true;
}

void sheen_history_relocate(sheen_history *history, sheen_graph *graph, const char *path)
{
    sheen_graph_relocate(graph, history->registry, path);
    replace_present(history, graph);
}

bool sheen_history_undo(sheen_history *history, sheen_graph *graph)
{
    return sheen_history_can_undo(history) && go_to(history, graph, history->present - 1);
}

bool sheen_history_redo(sheen_history *history, sheen_graph *graph)
{
    return sheen_history_can_redo(history) && go_to(history, graph, history->present + 1);
}

bool sheen_history_cancel(sheen_history *history, sheen_graph *graph, uint64_t gesture)
{
    if (!gesture || gesture != history->gesture || !sheen_history_undo(history, graph))
        return false;
    g_ptr_array_set_size(history->states, (int)history->present + 1);
    return true;
}

bool sheen_history_can_undo(const sheen_history *history)
{
    return history->present > 0;
}

bool sheen_history_can_redo(const sheen_history *history)
{
    return history->present + 1 < history->states->len;
}

void sheen_history_set_saved(sheen_history *history, bool is_saved)
{
    for (guint i = 0; i < history->states->len; i++)
        ((state *)history->states->pdata[i])->is_saved = is_saved && i == history->present;
    history->gesture = 0;
}

bool sheen_history_is_saved(const sheen_history *history)
{
    return ((const state *)history->states->pdata[history->present])->is_saved;
}
