/* What the files that find, expand and edit subgraphs share. */
#pragma once

#include "graph/graph.h"

#include <sheen/subgraph.h>

/* Names (lookup.c). */

/* "NAME" of "graph:NAME"; NULL for any other type. */
const char *subgraph_type_name(const char *type);
/* "graph:NAME". The caller frees it. */
char *subgraph_type_text(const char *name);
bool type_is_boundary(const char *type);
/* NULL if a subgraph could be called so; otherwise why not. */
const char *subgraph_name_fault(const char *name);
/* The file's own, borrowed, in order of name. */
GPtrArray *subgraphs_in_order(const sheen_graph *graph);
/* The first node of a type, or NULL. */
const graph_node *graph_first_of_type(const sheen_graph *graph, const char *type);

/* A graph that keeps its file alive and must not be changed. */
typedef const sheen_graph held_graph;
void held_graph_release(held_graph *graph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(held_graph, held_graph_release)

/* What a type means in a file: its own subgraph, or else that of the first library to have one. */
held_graph *subgraph_find(const sheen_graph *graph, const char *type, GError **error);

/* That of a node, unless it is no instance. */
held_graph *subgraph_of_instance(const sheen_graph *graph, const char *node, GError **error);
/* Refuses a type of node that would make the graph hold itself. */
bool subgraph_may_hold(const sheen_graph *graph, const char *type, sheen_report *report);
/* For a node and a subgraph of one file. */
bool node_is_instance_of(const graph_node *node, const sheen_graph *subgraph);

/* Libraries (library.c). Any thread. */

/* One of a file's "libraries", as it is now. It is read only when it has changed. */
held_graph *library_of(const sheen_graph *graph, size_t index, GError **error);
void library_add_link(sheen_graph *graph, const char *path);

/* Sockets (sockets.c). */

extern const char *const socket_list_keys[2]; /* by sheen_side */
extern const char *const socket_keys[];       /* in canonical order; ends with NULL */

const sheen_node_type *subgraph_instance_type(const sheen_graph *subgraph, GError **error);
/* The ports of any node whose type starts with "graph:". */
const sheen_node_type *subgraph_node_ports(const sheen_graph *graph, const char *type,
                                           GError **error);
/* A type that gives its one input, converted, while it is muted. */
const sheen_node_type *relay_type(sheen_type carried);
#define RELAY_PORT "result"

json_object *socket_list(const sheen_graph *subgraph, sheen_side side);
/* The socket's place in that list, or -1. With `id` NULL, the first. */
int socket_index(const sheen_graph *subgraph, sheen_side side, const char *id);
sheen_type socket_type(const sheen_graph *subgraph, sheen_side side, int index);

/* Adds a socket like `model`, under a free name, which it returns (edit_sockets.c). NULL at the
 * limit. `initial` is its default, or NULL for the model's. */
const char *socket_add(sheen_graph *subgraph, sheen_side side, const sheen_input_desc *model,
                       json_object *initial);

bool wire_wants_socket(const sheen_wire *wire);
/* For a wire with SHEEN_NEW_SOCKET at one end: adds the socket, and puts its id there. */
bool socket_add_for_wire(sheen_graph *subgraph, const sheen_registry *registry, sheen_wire *wire,
                         GError **error);

/* Values on their way through sockets (values.c). Each gives new JSON, or NULL for no value. */

/* Gives what stands for one wire: any value, or a list of wires. */
typedef json_object *(*wire_replacer)(json_object *wire, const char *from, const char *port,
                                      void *context);
json_object *value_replace_wires(json_object *value, wire_replacer replace, void *context);
/* A copy of `wire`, which may be NULL, from another source. */
json_object *value_rewire(json_object *wire, const char *source);
/* Takes `value`, and converts its literal or keys. All else stays, for binding to judge. */
json_object *value_convert(json_object *value, sheen_type type);

/* Copies between files (import.c). */

/* Makes the instances in `graph` from `first` on mean what they meant in `origin`'s file, by
 * linking libraries and by copying and renaming subgraphs. */
void subgraph_import_types(sheen_graph *graph, const sheen_registry *registry, guint first,
                           const sheen_graph *origin);
/* A draft of any file's subgraph, whose types and paths mean in the graph's file what they did. */
sheen_graph *subgraph_draft_copy(sheen_graph *graph, const sheen_registry *registry,
                                 const sheen_graph *subgraph);
/* `wish`, or that with a number, so that it names no subgraph yet. The caller frees it. */
char *subgraph_free_name(const sheen_graph *graph, const char *wish);
void graph_set_node_type(sheen_graph *graph, graph_node *node, const char *name);

/* As sheen_graph_locate(), but gives each instance on the way a subgraph of its own first. */
sheen_graph *subgraph_isolate(sheen_graph *graph, const sheen_registry *registry, const char *path,
                              const char **node, GError **error);
