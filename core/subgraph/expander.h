/* An expansion's insides, for expand.c and passages.c. */
#pragma once

#include "subgraph/catalog.h"
#include "subgraph/expand.h"
#include "support/arena.h"

typedef struct scope scope;

/* One socket of one instance. It is followed when it is first asked for. */
typedef struct passage {
    enum { UNSEEN, BEING_FOLLOWED, FOLLOWED } state;
    scope *owner;
    sheen_side side;
    const char *id;
    sheen_type type;
    json_object *value;  /* in the terms of the result; NULL if it is given nothing */
    bool is_unconverted; /* `value` is a wire that may carry another type */
    bool lacks_caller;   /* as for a value that is carried */
    const char *relay;   /* once it has one */
    GSList *crossed;     /* the passages that `value` has come through */
    bool is_visited;
} passage;

/* The top level, or the inside of one instance. */
struct scope {
    expansion *all;
    const sheen_graph *graph;
    const char *prefix;   /* "", or the instance's path and a slash */
    GHashTable *children; /* the id of a sound instance -> scope */
    /* The rest is for an instance. */
    scope *parent;
    const char *path;
    const graph_node *instance; /* NULL for a subgraph that is not used */
    const graph_node *way_out;
    const sheen_node_type *type, *way_out_type;
    passage *passages[2]; /* by sheen_side */
};

struct expansion {
    const sheen_graph *source;
    const sheen_registry *registry;
    catalog catalog;
    arena memory;
    sheen_graph *flat; /* NULL if there is nothing to expand */
    const char *output;
    GError *error;
    GPtrArray *scopes;   /* the top level first */
    GHashTable *crossed; /* a node of `flat`, or NULL for the output -> GSList of passages */
    const sheen_node_type *relay_types[SHEEN_CODE + 1]; /* each made when first needed */
    size_t rows;    /* of the keys, tables and lists that have been copied */
    unsigned depth; /* of the passages being followed */
};

/* A value that is being carried into the result. */
typedef struct carrying {
    scope *from;
    const sheen_input_desc *input; /* that it is for; NULL if that is not known */
    GSList *crossed;
    bool lacks_caller; /* it is what an instance would give a subgraph that has none */
} carrying;

/* New JSON, or NULL for no value. */
json_object *carry_value(carrying *load, json_object *value);
/* The same for the graph's output or size, which must be a node. The text is in the arena. */
const char *carry_source(carrying *load, const char *source);
void passages_init(scope *inside);
void passages_clear(scope *inside);

/* Takes `json`, and gives it that id. */
graph_node *expansion_add_node(expansion *self, json_object *json, const char *id);
/* Adds the stub of a node of `where`, with no inputs, unless it is there. */
void expansion_add_bare_stub(scope *where, const graph_node *node);
const char *expansion_join(expansion *self, const char *first, const char *second);
