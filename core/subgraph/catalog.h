/* The subgraphs that a graph uses, each looked up and measured once, so that recursion and sheer
 * size are found before anything is expanded. */
#pragma once

#include "subgraph/subgraph.h"

/* What a graph comes to when it is expanded. Counts stop rising far beyond their limits. */
typedef struct extent {
    uint64_t nodes, instances;
    unsigned depth;
} extent;

typedef struct definition {
    held_graph *graph;
    const sheen_node_type *type, *way_out_type;
    char *fault; /* its instances are not expanded, and the rest may be NULL */
    extent extent;
} definition;

typedef struct catalog {
    GHashTable *by_use;   /* a file and a type -> definition */
    GHashTable *by_graph; /* those that were found */
    GPtrArray *definitions;
    GPtrArray *open;       /* those being measured, outermost first */
    GHashTable *libraries; /* the paths of all that the files on the way link to */
} catalog;

catalog catalog_new(void);
void catalog_clear(catalog *self);

/* What a type of instance means in a graph. Never NULL. */
const definition *catalog_find(catalog *self, const sheen_graph *graph, const char *type);

/* Also finds all that the graph uses. */
extent catalog_measure(catalog *self, const sheen_graph *graph);
void extent_add_instance(extent *total, const definition *used);
bool extent_check(extent total, GError **error);
