/* Puts the nodes of each instance in its place, as "INSTANCE/NODE", so that the compiler knows
 * nothing of subgraphs. A wire from a socket becomes whatever the socket is given.
 *
 * Two other kinds of node are in the result. A *stub* is an instance, or an end of one, that is
 * kept only to have its inputs checked. A *relay*, "INSTANCE/in=SOCKET", does what the wire alone
 * cannot, such as converting a number. */
#pragma once

#include "graph/graph.h"

typedef struct expansion expansion;

/* `output` is as in sheen_compile_options. With `takes_unused`, each subgraph that has no instance
 * gets one, called "graph:NAME". Faults of the whole go to `report`, and those of a node into it.
 * `graph` must outlive the result, which is never NULL. */
expansion *expansion_new(const sheen_graph *graph, const sheen_registry *registry,
                         const char *output, bool takes_unused, sheen_report *report);
void expansion_free(expansion *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(expansion, expansion_free)

/* NULL past a limit. */
const sheen_graph *expansion_graph(const expansion *self);
/* What `output` is called in that. */
const char *expansion_output(const expansion *self);

void expansion_visit_libraries(const expansion *self,
                               void (*visit)(const char *path, void *context), void *context);

/* Visits the stubs whose sockets lead to a node, or with NULL to the output, except those that an
 * earlier call has led to the same way. */
void expansion_visit_stubs(expansion *self, const graph_node *node,
                           void (*visit)(const graph_node *stub, void *context), void *context);
