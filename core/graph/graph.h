/* The document's insides. Nodes and settings stay the JSON that was read, which is how things that
 * no loaded plugin knows survive a save. */
#pragma once

#include "graph/json_read.h"

#include <sheen/edit.h>

enum { FORMAT_VERSION = 1, DEFAULT_WIDTH = 1280, DEFAULT_HEIGHT = 720 };
enum { DEFAULT_FPS = 30, DEFAULT_DURATION = 4 };

/* The keys that mean something, in canonical order. Both end with NULL. */
extern const char *const graph_keys[];
extern const char *const node_keys[];

/* JSON that several graphs and histories hold, on any threads. It is never changed: an edit puts a
 * changed copy in its place. json-c's own reference counts are not atomic. */
typedef struct shared_json {
    json_object *json;
} shared_json;

/* Takes `json`. */
shared_json *shared_json_new(json_object *json);
shared_json *shared_json_ref(shared_json *shared);
void shared_json_unref(shared_json *shared);

typedef struct graph_node {
    shared_json *shared;
    json_object *json;     /* that of `shared` */
    const char *id, *type; /* point into `json` */
    guint index;           /* in the graph's `nodes` */
} graph_node;

struct sheen_graph {
    char *path;
    shared_json *shared_properties;
    json_object *properties; /* that of `shared_properties`: the top level without the nodes */
    GPtrArray *nodes;        /* graph_node */
    GHashTable *nodes_by_id;
    json_comments comments;
    /* What edits have replaced. An edit's arguments may point into it, so it stays a while. */
    GPtrArray *retired;
};

/* Takes the reference to `properties`. */
sheen_graph *graph_new(const char *path, shared_json *properties);

/* Takes the reference. The node must have a type, and an id that is free. */
graph_node *graph_append_node(sheen_graph *graph, shared_json *shared);

/* Makes the graph hold just these, which it takes references to. */
void graph_assign(sheen_graph *graph, shared_json *properties, const GPtrArray *nodes);

/* A list of references to the nodes' JSON. */
GPtrArray *graph_share_nodes(const sheen_graph *graph);

/* Each gives JSON that may be changed until the graph is next copied or recorded. */
json_object *graph_edit_properties(sheen_graph *graph);
json_object *graph_edit_node(sheen_graph *graph, graph_node *node);
/* The node's "inputs", made if need be. NULL if there is no such node. */
json_object *graph_edit_inputs(sheen_graph *graph, const char *id);

/* NULL if the node or the input is not there. */
json_object *graph_get_input(const sheen_graph *graph, const char *id, const char *input);

/* NULL if `id` could be a new node's; otherwise why not. */
const char *graph_id_fault(const sheen_graph *graph, const char *id);

/* `wish` if it is free; otherwise with a number that neither graph uses. `other` may be NULL. The
 * caller frees it. */
char *graph_free_id(const sheen_graph *graph, const char *wish, const sheen_graph *other);

bool graph_has_room(const sheen_graph *graph, size_t more, sheen_report *report);

/* Makes a graph of JSON that has been read. */
sheen_graph *graph_from_json(json_object *root, const char *path, sheen_report *report);

/* NULL if there is none; the error then suggests another id. */
graph_node *graph_find_node(const sheen_graph *graph, const char *id, GError **error);

/* As sheen_graph_node_ports(). `fault` says why the type lacks the node's own ports. */
const sheen_node_type *graph_node_ports(const sheen_graph *graph, const sheen_registry *registry,
                                        const graph_node *node, GError **fault);

/* Code (code.c). The caller frees the results. */

/* From a list of lines or one string. NULL for anything else, and "" for no value. */
char *code_from_json(json_object *value);
json_object *code_to_json(const char *code);

/* Paths (paths.c). The caller frees the results. */

/* How to write a path in the graph: relative to it, unless only the root is above both. */
char *graph_relative_path(const sheen_graph *graph, const char *path);

/* Rewrites the paths of the nodes from `first` on, which were written for `origin`'s file. With
 * `origin` NULL, makes them absolute. */
void graph_rewrite_paths(sheen_graph *graph, const sheen_registry *registry, guint first,
                         const char *origin);

/* Wires (wires.c). */

/* Gives the wire's new source as "ID" or "ID.PORT", to be freed; or NULL to cut the wire. */
typedef char *(*wire_mapping)(const char *from, const char *port, void *context);

/* Maps the wires into the nodes from `first` on. */
void graph_map_wires(sheen_graph *graph, guint first, wire_mapping map, void *context);

/* Those into all of them, and the graph's output and size too. */
void graph_map_all_wires(sheen_graph *graph, wire_mapping map, void *context);

/* "ID" or "ID.PORT". The caller frees it. */
char *wire_source_text(const char *from, const char *port);

void graph_visit_wires_into(const sheen_graph *graph, const graph_node *node,
                            void (*visit)(const sheen_wire *wire, void *context), void *context);

/* Puts a wire after the input's others, or else at its index, with no questions asked. */
void graph_put_wire(sheen_graph *graph, const sheen_wire *wire, bool append);

/* Whether it goes into a SHEEN_DELAYED input. */
bool wire_is_delayed(const sheen_graph *graph, const sheen_registry *registry,
                     const sheen_wire *wire);

/* The output that a wire comes from. NULL if that, or its plugin, is missing. */
const sheen_output_desc *wire_source(const sheen_graph *graph, const sheen_registry *registry,
                                     const sheen_wire *wire, GError **error);
