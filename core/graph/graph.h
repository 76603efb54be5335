/* The document's insides. Nodes and settings stay the JSON that was read, which is how things that
 * no loaded plugin knows survive a save. */
#pragma once

#include "graph/json_read.h"

#include <sheen/graph.h>

enum { FORMAT_VERSION = 1, DEFAULT_WIDTH = 1280, DEFAULT_HEIGHT = 720 };
enum { DEFAULT_FPS = 30, DEFAULT_DURATION = 4 };

/* The keys that mean something, in canonical order. Both end with NULL. */
extern const char *const graph_keys[];
extern const char *const node_keys[];

typedef struct graph_node {
    json_object *json;
    const char *id, *type; /* point into `json` */
    guint index;           /* in the graph's `nodes` */
} graph_node;

struct sheen_graph {
    char *path;
    json_object *properties; /* the top-level object without its nodes */
    GPtrArray *nodes;        /* graph_node */
    GHashTable *nodes_by_id;
    unsigned comment_line; /* of the file's first comment, or 0 */
};

/* NULL if there is none; the error then suggests another id. */
graph_node *graph_find_node(const sheen_graph *graph, const char *id, GError **error);

/* Where a path written in the graph leads. The caller frees it. */
char *graph_resolve_path(const sheen_graph *graph, const char *path);
