/* What binding does with the nodes that expanding subgraphs has left (subgraph/expand.h). */
#include "compile/bind.h"

void bind_retire_stubs(binding *bound)
{
    for (size_t i = 0; i < bound->node_count; i++) {
        bound_node *node = &bound->nodes[i];
        if (!((const graph_node *)bound->graph->nodes->pdata[i])->expanded.is_stub)
            continue;
        node->is_broken = true;
        for (size_t j = 0; node->type && j < node->type->input_count; j++)
            node->inputs[j].wire_count = 0;
    }
}

static void mark_stub(const graph_node *stub, void *bound)
{
    ((binding *)bound)->nodes[stub->index].is_needed = true;
}

void bind_mark_needed_stubs(binding *bound, expansion *expanded)
{
    expansion_visit_stubs(expanded, NULL, mark_stub, bound);
    for (size_t i = 0; i < bound->node_count; i++) {
        const graph_node *node = bound->graph->nodes->pdata[i];
        if (bound->nodes[i].is_needed && !node->expanded.is_stub)
            expansion_visit_stubs(expanded, node, mark_stub, bound);
    }
}
