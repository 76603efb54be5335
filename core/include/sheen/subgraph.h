/* Subgraphs: named groups of nodes that a file defines once and uses as nodes of type "graph:NAME".
 *
 * A subgraph is a sheen_graph of its own, which its file owns. What sheen/edit.h says about nodes,
 * wires, inputs and properties holds in it. What concerns a file (its path, settings, history, and
 * copying, freeing, saving or compiling it) takes any of its subgraphs for the whole.
 *
 * A node inside an instance is named by a path, "INSTANCE/NODE", to any depth. */
#ifndef SHEEN_SUBGRAPH_H
#define SHEEN_SUBGRAPH_H

#include <sheen/edit.h>

#define SHEEN_SUBGRAPH_PREFIX "graph:"
/* Inside a subgraph, the node that gives its inputs and the one that takes its outputs. */
#define SHEEN_SUBGRAPH_IN SHEEN_SUBGRAPH_PREFIX "in"
#define SHEEN_SUBGRAPH_OUT SHEEN_SUBGRAPH_PREFIX "out"
/* A port of both: sheen_graph_connect() adds a socket like the wire's other end. */
#define SHEEN_NEW_SOCKET "="

/* Whether nodes of this type, which may be NULL, are instances. */
SHEEN_API bool sheen_type_is_instance(const char *type);

/* ---- Finding them ---- */

/* The top level of the file. */
SHEEN_API sheen_graph *sheen_graph_top(const sheen_graph *graph);

/* NULL for the top level. */
SHEEN_API const char *sheen_subgraph_name(const sheen_graph *graph);

/* The file's own subgraph of a type, or NULL. It lasts until it is removed, by undoing too. */
SHEEN_API sheen_graph *sheen_graph_subgraph(const sheen_graph *graph, const char *type);

/* The subgraph, or the top level, that a path's last node would be in. NULL unless all before it
 * are instances of the file's own subgraphs. `node` gets the last part of the path. */
SHEEN_API sheen_graph *sheen_graph_locate(const sheen_graph *graph, const char *path,
                                          const char **node);

/* The type of a subgraph's instances. NULL if its sockets are at fault. Such types last for ever,
 * and their `plugin` is the path of the library that they come from, or NULL. */
SHEEN_API const sheen_node_type *sheen_subgraph_type(const sheen_graph *subgraph);

/* Visits the sound types that the file and its libraries define, each file's in order of name. */
SHEEN_API void sheen_graph_visit_subgraphs(const sheen_graph *graph,
                                           void (*visit)(const sheen_node_type *type,
                                                         void *context),
                                           void *context);

/* How many nodes of the file, inside its subgraphs too, are of that type. */
SHEEN_API size_t sheen_graph_count_uses(const sheen_graph *graph, const char *type);

/* ---- Making and unmaking them ---- */

/* Moves nodes into a new subgraph, with a socket for each wire that enters or leaves them. Returns
 * the id of the instance that takes their place. */
SHEEN_API const char *sheen_graph_group(sheen_graph *graph, const sheen_registry *registry,
                                        const char *const *nodes, sheen_report *report);

/* Puts copies of a subgraph's nodes in the place of an instance. They are the graph's last, and
 * `count` gets how many. The subgraph stays defined. */
SHEEN_API bool sheen_graph_ungroup(sheen_graph *graph, const sheen_registry *registry,
                                   const char *node, size_t *count, sheen_report *report);

/* Gives an instance a subgraph of its own in this file, unless it has one. */
SHEEN_API bool sheen_graph_make_unique(sheen_graph *graph, const sheen_registry *registry,
                                       const char *node, sheen_report *report);

/* Its instances follow. */
SHEEN_API bool sheen_subgraph_rename(sheen_graph *subgraph, const char *name, sheen_report *report);

/* Refuses one that the file uses. */
SHEEN_API bool sheen_subgraph_remove(sheen_graph *subgraph, sheen_report *report);

/* ---- Sockets. The file's instances follow each change. ---- */

typedef enum sheen_side { SHEEN_INPUT_SIDE, SHEEN_OUTPUT_SIDE } sheen_side;

/* Adds one that takes any number, after the others. Returns its id, or NULL at the limit. */
SHEEN_API const char *sheen_subgraph_add_socket(sheen_graph *subgraph, sheen_side side,
                                                sheen_report *report);
SHEEN_API bool sheen_subgraph_rename_socket(sheen_graph *subgraph, sheen_side side,
                                            const char *socket, const char *id,
                                            sheen_report *report);
SHEEN_API void sheen_subgraph_move_socket(sheen_graph *subgraph, sheen_side side,
                                          const char *socket, size_t index);
SHEEN_API void sheen_subgraph_remove_socket(sheen_graph *subgraph, sheen_side side,
                                            const char *socket);

/* A socket's key other than "id", as a person would type it; "" if it has none. */
SHEEN_API char *sheen_subgraph_get_socket(const sheen_graph *subgraph, sheen_side side,
                                          const char *socket, const char *key);
SHEEN_API bool sheen_subgraph_set_socket(sheen_graph *subgraph, sheen_side side, const char *socket,
                                         const char *key, const char *text, sheen_report *report);

/* ---- Libraries: other graph files whose subgraphs this one may use ---- */

/* As it is written; NULL past the last. */
SHEEN_API const char *sheen_graph_library(const sheen_graph *graph, size_t index);

/* Refuses a file that cannot be read or defines no subgraph. */
SHEEN_API bool sheen_graph_link_library(sheen_graph *graph, const char *path, sheen_report *report);
SHEEN_API void sheen_graph_unlink_library(sheen_graph *graph, size_t index);

#endif
