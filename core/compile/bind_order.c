/* Walks the wires: for cycles, for chains that are too long, and for what the output needs. */
#include "compile/bind.h"

#include "support/limits.h"

#include <string.h>

/* The relays that subgraphs add are not the user's nodes, but lowering recurses through them too.
 */
enum { MOST_STEPS = 3 * MAX_CHAIN };

/* Of the longest chains that end in a node. */
typedef struct chain {
    enum { UNSEEN, ON_PATH, MEASURED } state;
    int nodes, steps;
} chain;

typedef struct walk {
    binding *bound;
    chain *chains; /* for each node */
    GPtrArray *path;
    bool too_long;
} walk;

static size_t input_count(const bound_node *node)
{
    return node->type ? node->type->input_count : 0;
}

static void break_cycle(walk *search, bound_node *start)
{
    g_autoptr(GString) names = g_string_new(NULL);
    g_string_printf(names, "\"%s\"", start->id);
    bound_node *node = NULL;
    for (guint i = search->path->len; node != start;) {
        node = search->path->pdata[--i];
        node->is_in_cycle = node->is_broken = true;
        g_string_append_printf(names, " -> \"%s\"", node->id);
    }
    bind_fault(search->bound, start, "its wires form a cycle, %s; remove one of them", names->str);
}

static void check_length(walk *search, const bound_node *node, chain found)
{
    if (search->too_long || (found.nodes <= MAX_CHAIN && found.steps <= MOST_STEPS))
        return;
    search->too_long = true;
    bool has_many_nodes = found.nodes > MAX_CHAIN;
    bind_fault(search->bound, NULL, "the chain up to node \"%s\" is over the limit of %d nodes%s",
               node->id, has_many_nodes ? MAX_CHAIN : MOST_STEPS,
               has_many_nodes ? "" : " and sockets");
}

static chain measure_chain(walk *search, bound_node *node)
{
    size_t index = (size_t)(node - search->bound->nodes);
    chain *own = &search->chains[index];
    if (own->state == ON_PATH && !node->is_in_cycle)
        break_cycle(search, node);
    if (own->state != UNSEEN)
        return *own;

    chain longest = {MEASURED, 0, 0};
    own->state = ON_PATH;
    g_ptr_array_add(search->path, node);
    for (size_t i = 0; i < input_count(node); i++) {
        bool is_delayed = node->type->desc.inputs[i].flags & SHEEN_DELAYED;
        for (size_t j = 0; j < node->inputs[i].wire_count && !is_delayed; j++) {
            chain upstream = measure_chain(search, node->inputs[i].wires[j].node);
            longest.nodes = MAX(longest.nodes, upstream.nodes);
            longest.steps = MAX(longest.steps, upstream.steps);
        }
    }
    g_ptr_array_set_size(search->path, (int)search->path->len - 1);

    const graph_node *source = search->bound->graph->nodes->pdata[index];
    longest.nodes += !source->expanded.type;
    longest.steps++;
    check_length(search, node, longest);
    return *own = longest;
}

bool bind_check_order(binding *bound)
{
    g_autofree chain *chains = g_new0(chain, bound->node_count);
    g_autoptr(GPtrArray) path = g_ptr_array_new();
    walk search = {bound, chains, path, false};
    for (size_t i = 0; i < bound->node_count; i++)
        measure_chain(&search, &bound->nodes[i]);
    return !search.too_long;
}

static bool passes_through(const sheen_node_type *type, const char *input)
{
    for (const sheen_output_desc *output = type->desc.outputs; output->id; output++)
        if (g_strcmp0(output->neutral, input) == 0)
            return true;
    return false;
}

static void mark_needed(bound_node *node, bool is_remembered)
{
    if (!node || (node->is_needed && (node->is_remembered || !is_remembered)))
        return;
    node->is_needed = true;
    node->is_remembered = is_remembered;
    for (size_t i = 0; i < input_count(node); i++) {
        const sheen_input_desc *desc = &node->type->desc.inputs[i];
        if (node->is_muted && !passes_through(node->type, desc->id))
            continue;
        for (size_t j = 0; j < node->inputs[i].wire_count; j++)
            mark_needed(node->inputs[i].wires[j].node,
                        is_remembered || desc->flags & SHEEN_DELAYED);
    }
}

void bind_mark_needed(bound_node *node)
{
    mark_needed(node, false);
}
