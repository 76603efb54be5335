/* The document's insides. Nodes and settings stay the JSON that was read, which is how things that
 * no loaded plugin knows survive a save. */
#pragma once

#include "graph/json_read.h"

#include <sheen/edit.h>

enum { FORMAT_VERSION = 1, DEFAULT_WIDTH = 1280, DEFAULT_HEIGHT = 720 };
enum { DEFAULT_FPS = 30, DEFAULT_DURATION = 4 };

/* The keys that mean something, in canonical order. Each list ends with NULL. */
extern const char *const graph_keys[];
extern const char *const subgraph_keys[];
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

/* What expanding subgraphs says of a node that it makes (subgraph/expand.h). Zero for others. */
typedef struct expanded_node {
    const sheen_node_type *type; /* that of a stub or a relay */
    const char *fault;           /* why a stub has none */
    bool is_stub;
    bool lacks_caller; /* an input comes from a socket of a subgraph that is not used */
} expanded_node;

typedef struct graph_node {
    shared_json *shared;
    json_object *json;     /* that of `shared` */
    const char *id, *type; /* point into `json` */
    guint index;           /* in the graph's `nodes` */
    expanded_node expanded;
} graph_node;

/* The top level of a file, or one of its subgraphs. */
struct sheen_graph {
    sheen_graph *top;
    char *name; /* NULL for the top level, and "" for a draft */
    char *path; /* the top level owns it */
    shared_json *shared_properties;
    json_object *properties; /* that of `shared_properties`: all but nodes and subgraphs */
    GPtrArray *nodes;        /* graph_node */
    GHashTable *nodes_by_id;
    /* What edits have replaced. An edit's arguments may point into it, so it stays a while. */
    GPtrArray *retired;

    /* Only the top level has these. */
    GHashTable *subgraphs; /* by name */
    gatomicrefcount holders;
    bool is_library;
    bool is_partial; /* sheen_graph_salvage() has left out or made up some of it */
};

/* Takes the reference to `properties`. */
sheen_graph *graph_new(const char *path, shared_json *properties);

/* Keeps its file alive until one more sheen_graph_free(). Returns it. */
const sheen_graph *graph_hold(const sheen_graph *graph);

/* The top level first, then the subgraphs in no order. They are borrowed. */
GPtrArray *graph_parts(const sheen_graph *graph);

/* A draft is a subgraph that belongs to a file but is not among its subgraphs. Either name it, with
 * a name that is free, or free it. `model` may be NULL, or be of another file. */
sheen_graph *graph_draft_subgraph(sheen_graph *graph, const sheen_graph *model);
/* An empty draft. Takes the reference to `properties`. */
sheen_graph *graph_part_new(sheen_graph *top, shared_json *properties);
void graph_name_subgraph(sheen_graph *subgraph, const char *name);
void graph_part_free(sheen_graph *part);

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
/* Takes `value`, even if there is no such node. NULL removes the input. */
void graph_put_input(sheen_graph *graph, const char *node, const char *input, json_object *value);

/* Whether it could name a node, a socket or a subgraph. */
bool id_is_sound(const char *id);

/* NULL if `id` could be a new node's; otherwise why not. */
const char *graph_id_fault(const sheen_graph *graph, const char *id);

/* `wish` if it is free; otherwise with a number that neither graph uses. `other` may be NULL. The
 * caller frees it. */
char *graph_free_id(const sheen_graph *graph, const char *wish, const sheen_graph *other);

/* The same for any kind of name. */
char *free_name(const char *wish, bool (*is_taken)(const char *name, const void *context),
                const void *context);
/* A name without the number at its end. The caller frees it. */
char *name_stem(const char *name);

/* `id` must be free. */
graph_node *graph_add_node(sheen_graph *graph, const char *id, const char *type);

/* Adds copies of the nodes of `other`, but not a subgraph's two ends, with their wires as they are.
 * Returns a table from their ids there, which it borrows, to those here. */
GHashTable *graph_append_copies(sheen_graph *graph, const sheen_graph *other);

/* The box around the nodes' places, without a subgraph's two ends. False if none has a place. */
bool graph_span(const sheen_graph *graph, float least[2], float most[2]);

/* Adds `error`, if there is one, as a message about no file. Returns whether there is none. */
bool report_unless_sound(sheen_report *report, const GError *error);

/* A subgraph's canonical text, without its name. The caller frees it. */
char *subgraph_print(const sheen_graph *subgraph, const sheen_registry *registry);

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
 * `origin` NULL, makes them absolute. From 0, a subgraph's defaults count too. */
void graph_rewrite_paths(sheen_graph *graph, const sheen_registry *registry, guint first,
                         const char *origin);

/* The same for all of a file: its libraries, its nodes and its subgraphs. */
void graph_rewrite_all_paths(sheen_graph *graph, const sheen_registry *registry,
                             const char *origin);

/* Changes the file's own path, and leaves the paths in it as they are written. */
void graph_set_path(sheen_graph *graph, const char *path);

bool graph_is_same_file(const sheen_graph *graph, const sheen_graph *other);

/* Wires (wires.c). */

/* Gives the wire's new source as "ID" or "ID.PORT", to be freed; or NULL to cut the wire. */
typedef char *(*wire_mapping)(const char *from, const char *port, void *context);

/* Maps the wires into the nodes from `first` on. */
void graph_map_wires(sheen_graph *graph, guint first, wire_mapping map, void *context);

/* Those of the graph's output and size. */
void graph_map_properties(sheen_graph *graph, wire_mapping map, void *context);

/* Those into all of its nodes, and those of its output and size. */
void graph_map_all_wires(sheen_graph *graph, wire_mapping map, void *context);

/* "ID" or "ID.PORT". The caller frees it. */
char *wire_source_text(const char *from, const char *port);
/* The other way. Returns the id, to be freed; `port` points into `text`. */
char *wire_split_source(const char *text, const char **port);

void graph_visit_wires_into(const sheen_graph *graph, const graph_node *node,
                            void (*visit)(const sheen_wire *wire, void *context), void *context);

/* Puts a wire after the input's others, or else at its index, with no questions asked. */
void graph_put_wire(sheen_graph *graph, const sheen_wire *wire, bool append);

/* Whether it goes into a SHEEN_DELAYED input. */
bool wire_is_delayed(const sheen_graph *graph, const sheen_registry *registry,
                     const sheen_wire *wire);

/* Both of its nodes must exist. */
bool wire_makes_cycle(const sheen_graph *graph, const sheen_registry *registry,
                      const sheen_wire *wire);

/* The output that a wire comes from. NULL if that, or its plugin, is missing. */
const sheen_output_desc *wire_source(const sheen_graph *graph, const sheen_registry *registry,
                                     const sheen_wire *wire, GError **error);
