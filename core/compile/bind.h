/* A document, matched against the loaded node types: every input parsed, every wire followed. */
#pragma once

#include "compile/expr.h"
#include "graph/graph.h"
#include "subgraph/expand.h"

typedef struct bound_node bound_node;

typedef struct bound_wire {
    bound_node *node;
    size_t port;
} bound_wire;

typedef struct bound_input {
    bool is_given;   /* and sound */
    literal literal; /* also a setting, as a float */
    const keys *keys;
    bound_wire *wires;
    size_t wire_count;
    const char **paths;
    const char *text;
    const float *table;
    size_t rows;
    sheen_value lowered; /* the literal or keys, once they have been asked for */
} bound_input;

struct bound_node {
    const char *id;              /* lasts as long as the pool */
    const sheen_node_type *type; /* NULL if no plugin has it */
    bound_input *inputs;         /* in the order of the type's */
    bool is_muted;
    bool lacks_own_ports; /* its `ports` callback has failed */
    bool is_broken;       /* the fault has been reported */
    bool is_in_cycle;     /* that has been reported */
    bool is_needed;       /* by the output */
    bool is_remembered;   /* it leads to a delayed input that is needed */
    sheen_size natural_size;
};

typedef struct binding {
    const sheen_graph *graph;
    expr_pool *pool;
    sheen_report *faults;
    bool may_lack_output; /* it is a library that is being checked */
    arena memory;
    bound_node *nodes; /* in the order of the graph's */
    size_t node_count;

    /* From bind_properties(). */
    sheen_size size;
    bound_node *size_source; /* the node that `size` is to come from, or NULL */
    double fps, duration;
    bound_wire output;
} binding;

/* Faults go to `faults` as errors and mark their node as broken. Free with binding_clear(). */
void bind_nodes(binding *bound, const sheen_registry *registry);
void binding_clear(binding *bound);

/* `output` NULL: the graph's own. False if the graph as a whole is at fault. */
bool bind_properties(binding *bound, const char *output);

/* Breaks the nodes of each cycle. False if a chain is too long to compile. */
bool bind_check_order(binding *bound);

void bind_mark_needed(bound_node *node);

/* Once their inputs have been checked, stubs take no part in chains and are not built. */
void bind_retire_stubs(binding *bound);
/* After bind_mark_needed(): the faults of those that the needed nodes' inputs pass count too. */
void bind_mark_needed_stubs(binding *bound, expansion *expanded);

void bind_fault(binding *bound, bound_node *node, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Follows "ID" or "ID.PORT". The port of a node of unknown type cannot be checked, and is 0. */
bool bind_wire(const binding *bound, const char *text, bound_wire *wire, GError **error);

bool bind_input(binding *bound, json_object *json, const sheen_input_desc *desc, bound_input *input,
                GError **error);
