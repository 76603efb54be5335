/* The keys that the objects of a graph file may have, and what is said of any others. */
#pragma once

#include "graph/graph.h"

/* Each list ends with NULL. */
typedef struct vocabulary {
    const char *const *keys;          /* a slip for one of these is an error */
    const char *const *lesser_keys;   /* a slip for one of these is a warning */
    const char *const (*synonyms)[2]; /* a word from elsewhere, and Sheen's */
} vocabulary;

extern const vocabulary graph_vocabulary, subgraph_vocabulary, socket_vocabulary, node_vocabulary;
/* Of the object that gives an input a wire or keys. */
extern const vocabulary input_vocabulary;

/* Fails, naming them all, if `object` has keys that look like slips for those that it lacks. */
bool vocabulary_check(const vocabulary *self, json_object *object, GError **error);

/* Warns of the other keys that have no effect, anywhere in a file: of all of them if `is_thorough`,
 * and otherwise of those that seem meant to have one. */
void graph_warn_of_unused_keys(const sheen_graph *graph, const sheen_registry *registry,
                               bool is_thorough, sheen_report *report);
