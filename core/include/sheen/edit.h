/* Reading and changing a document, and undoing the changes.
 *
 * Nodes are named by id; an id that the graph lacks reads as empty and is left alone by edits.
 * Strings that come from a graph last until its history next records a step or goes to another.
 * Lists of ids end with NULL. */
#ifndef SHEEN_EDIT_H
#define SHEEN_EDIT_H

#include <sheen/graph.h>

/* Stands for the graph's output wherever a node takes a wire or has a place. */
#define SHEEN_OUTPUT_NODE "/"
#define SHEEN_OUTPUT_INPUT "picture"

/* ---- The graph as a whole ---- */

/* Cheap, since the nodes are shared until either graph changes them. The copy may go to another
 * thread while the original is being edited. */
SHEEN_API sheen_graph *sheen_graph_copy(const sheen_graph *graph);

SHEEN_API const char *sheen_graph_path(const sheen_graph *graph);

/* Gives the graph another file, and rewrites its paths so that they lead where they did. */
SHEEN_API void sheen_graph_relocate(sheen_graph *graph, const sheen_registry *registry,
                                    const char *path);

/* Sets a top-level key other than `nodes` to some JSON, or with NULL removes it. */
SHEEN_API void sheen_graph_set_property(sheen_graph *graph, const char *key, const char *json);

typedef struct sheen_settings {
    sheen_size size; /* 0 if it comes from a node */
    double fps, duration;
} sheen_settings;

/* A value that the file has wrong reads as its default. */
SHEEN_API sheen_settings sheen_graph_settings(const sheen_graph *graph);

/* Where a path that is written in the graph leads. The caller frees it. */
SHEEN_API char *sheen_graph_resolve_path(const sheen_graph *graph, const char *path);

/* ---- Nodes ---- */

SHEEN_API size_t sheen_graph_node_count(const sheen_graph *graph);
SHEEN_API const char *sheen_graph_node_id(const sheen_graph *graph, size_t index);

/* NULL if there is no such node. */
SHEEN_API const char *sheen_graph_node_type(const sheen_graph *graph, const char *node);

/* The node's type with the ports that its settings and files give it now, or without them while
 * those are at fault. NULL if the node or its plugin is missing. It lasts as long as the registry's
 * own type, and is the same pointer for as long as the ports are the same. */
SHEEN_API const sheen_node_type *
sheen_graph_node_ports(const sheen_graph *graph, const sheen_registry *registry, const char *node);

/* A SHEEN_CODE input as one text, which the caller frees. NULL if it holds something else. */
SHEEN_API char *sheen_graph_get_code(const sheen_graph *graph, const char *node, const char *input);
SHEEN_API void sheen_graph_set_code(sheen_graph *graph, const char *node, const char *input,
                                    const char *code);

/* Returns the new node's id, or NULL at the limit on nodes and where a subgraph would hold itself.
 */
SHEEN_API const char *sheen_graph_add_node(sheen_graph *graph, const char *type,
                                           sheen_report *report);

/* Removes nodes and the wires from them. With `reconnect`, what they fed takes what fed them. */
SHEEN_API void sheen_graph_remove_nodes(sheen_graph *graph, const sheen_registry *registry,
                                        const char *const *nodes, bool reconnect);

SHEEN_API bool sheen_graph_rename_node(sheen_graph *graph, const char *node, const char *id,
                                       sheen_report *report);

/* False if the node has no place on the canvas yet. */
SHEEN_API bool sheen_graph_get_place(const sheen_graph *graph, const char *node, float place[2]);
SHEEN_API void sheen_graph_set_place(sheen_graph *graph, const char *node, const float place[2]);

/* NULL if it has none. */
SHEEN_API const char *sheen_graph_node_comment(const sheen_graph *graph, const char *node);

/* A key of the node that is true or false, such as "muted". One at its default is left out. */
SHEEN_API bool sheen_graph_get_flag(const sheen_graph *graph, const char *node, const char *key,
                                    bool initial);
SHEEN_API void sheen_graph_set_flag(sheen_graph *graph, const char *node, const char *key,
                                    bool value, bool initial);

/* A graph file of just these nodes, with absolute paths. */
SHEEN_API char *sheen_graph_extract(const sheen_graph *graph, const sheen_registry *registry,
                                    const char *const *nodes);

/* Adds the nodes of a graph, a list of nodes or one node, found anywhere in `text`. Ids that are
 * taken get new numbers. Wires from other nodes are dropped, unless `keep_outer_wires`. Returns
 * how many nodes were added, which are the graph's last; 0 is a failure. */
SHEEN_API size_t sheen_graph_paste(sheen_graph *graph, const sheen_registry *registry,
                                   const char *text, bool keep_outer_wires, sheen_report *report);

/* ---- Wires ---- */

enum { SHEEN_MAX_BENDS = 16 };

typedef struct sheen_wire {
    const char *from, *port; /* `port` NULL: the first output */
    const char *to, *input;
    size_t index; /* among the wires of that input */
    /* Places on the canvas that it is drawn through. */
    size_t bend_count;
    float bends[SHEEN_MAX_BENDS][2];
} sheen_wire;

/* Visits each wire whose source exists, that of the output too. `visit` must not edit the graph. */
SHEEN_API void sheen_graph_visit_wires(const sheen_graph *graph,
                                       void (*visit)(const sheen_wire *wire, void *context),
                                       void *context);

/* Whether an output of one type can feed an input of another. */
SHEEN_API bool sheen_type_fits(sheen_type output, sheen_type input);

/* The same for an input that is declared, which may take no wire at all. */
SHEEN_API bool sheen_input_takes(const sheen_input_desc *input, sheen_type output);

/* Adds a wire to a scene's list, or puts it in place of whatever another input had. Refuses types
 * that do not fit, and cycles. The wire's index and bends are ignored. */
SHEEN_API bool sheen_graph_connect(sheen_graph *graph, const sheen_registry *registry,
                                   const sheen_wire *wire, sheen_report *report);

/* These find the wire by its `to`, `input` and `index`. */
SHEEN_API void sheen_graph_disconnect(sheen_graph *graph, const sheen_wire *wire);
SHEEN_API void sheen_graph_set_bends(sheen_graph *graph, const sheen_wire *wire);

/* Leads a wire through a node, if that has ports that fit it. */
SHEEN_API bool sheen_graph_insert_node(sheen_graph *graph, const sheen_registry *registry,
                                       const sheen_wire *wire, const char *node);

/* The input and the output of a type that best take or give a wire; NULL if none fits. */
SHEEN_API const sheen_input_desc *sheen_node_type_best_input(const sheen_node_type *type,
                                                             sheen_type output);
SHEEN_API const sheen_output_desc *sheen_node_type_best_output(const sheen_node_type *type,
                                                               sheen_type input);

/* ---- Inputs ---- */

typedef struct sheen_number {
    sheen_type type; /* float to color */
    float value[4];
} sheen_number;

typedef enum sheen_input_source {
    SHEEN_FROM_DEFAULT,
    SHEEN_FROM_LITERAL,
    SHEEN_FROM_KEYS,
    SHEEN_FROM_WIRE,
    SHEEN_FROM_NONSENSE, /* `number` is then the default */
} sheen_input_source;

typedef struct sheen_input_state {
    sheen_input_source source;
    sheen_number number; /* at the time asked; also a choice's index, or a bool */
    bool has_key;        /* at that time */
    const char *path;    /* the first, as written; or a text */
    size_t count;        /* of keys, wires, paths or a table's rows */
} sheen_input_state;

SHEEN_API sheen_input_state sheen_graph_read_input(const sheen_graph *graph, const char *node,
                                                   const sheen_input_desc *input, double seconds);

/* The JSON of a node's inputs, known to its plugin or not. NULL if it has none. */
SHEEN_API char *sheen_graph_inputs_json(const sheen_graph *graph, const char *node);

/* The ids in that JSON; NULL past the last. */
SHEEN_API const char *sheen_graph_given_input(const sheen_graph *graph, const char *node,
                                              size_t index);

SHEEN_API void sheen_graph_reset_input(sheen_graph *graph, const char *node, const char *input);

/* Sets a number, a choice or a bool, within its limits. An input with keys gets one at `seconds`.
 */
SHEEN_API void sheen_graph_set_number(sheen_graph *graph, const char *node,
                                      const sheen_input_desc *input, sheen_number number,
                                      double seconds);

/* Takes as many paths as the input does, and stores them relative to the graph where it can. */
SHEEN_API void sheen_graph_set_paths(sheen_graph *graph, const char *node,
                                     const sheen_input_desc *input, const char *const *paths);

SHEEN_API void sheen_graph_set_text(sheen_graph *graph, const char *node, const char *input,
                                    const char *text);

/* Copies at most `most_rows` rows of a table, and returns how many. A missing number reads as 0. */
SHEEN_API size_t sheen_graph_read_table(const sheen_graph *graph, const char *node,
                                        const sheen_input_desc *input, float *rows,
                                        size_t most_rows);
SHEEN_API void sheen_graph_set_table(sheen_graph *graph, const char *node,
                                     const sheen_input_desc *input, const float *rows,
                                     size_t count);
SHEEN_API void sheen_graph_append_row(sheen_graph *graph, const char *node,
                                      const sheen_input_desc *input, const float *row);

/* On any of its inputs. */
SHEEN_API bool sheen_graph_node_has_keys(const sheen_graph *graph, const char *node);

/* Removes the key at `seconds`, or adds one with the value there. The last key leaves a literal. */
SHEEN_API void sheen_graph_toggle_key(sheen_graph *graph, const char *node,
                                      const sheen_input_desc *input, double seconds);

/* False, with nothing changed, if there is no key at `from` or one at `to` already. */
SHEEN_API bool sheen_graph_move_key(sheen_graph *graph, const char *node, const char *input,
                                    double from, double to);

/* The time of a key, in the file's order; `index` is below the state's count. */
SHEEN_API double sheen_graph_key_time(const sheen_graph *graph, const char *node, const char *input,
                                      size_t index);

/* ---- Undo ---- */

/* The states that one graph has been in. The registry must outlive it. */
typedef struct sheen_history sheen_history;

/* Starts at the graph's present state, which counts as saved. */
SHEEN_API sheen_history *sheen_history_new(const sheen_graph *graph,
                                           const sheen_registry *registry);
SHEEN_API void sheen_history_free(sheen_history *history);

/* Makes a step of the edits since the last call; false if they changed nothing. Steps in a row
 * with the same `gesture`, unless it is 0, become one: that is how a drag is one step. */
SHEEN_API bool sheen_history_record(sheen_history *history, sheen_graph *graph, uint64_t gesture);

/* sheen_graph_relocate() without making a step. Earlier states follow when they are gone back to.
 */
SHEEN_API void sheen_history_relocate(sheen_history *history, sheen_graph *graph, const char *path);

/* Each puts the graph into another state, or returns false if there is none. */
SHEEN_API bool sheen_history_undo(sheen_history *history, sheen_graph *graph);
SHEEN_API bool sheen_history_redo(sheen_history *history, sheen_graph *graph);

/* Takes back a gesture that is under way, leaving nothing to redo. */
SHEEN_API bool sheen_history_cancel(sheen_history *history, sheen_graph *graph, uint64_t gesture);

SHEEN_API bool sheen_history_can_undo(const sheen_history *history);
SHEEN_API bool sheen_history_can_redo(const sheen_history *history);

/* Says that the present state is the one on disk, or that none is. */
SHEEN_API void sheen_history_set_saved(sheen_history *history, bool is_saved);
SHEEN_API bool sheen_history_is_saved(const sheen_history *history);

#endif
