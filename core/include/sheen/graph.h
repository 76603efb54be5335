/* The document. It keeps all that a file says, known to the loaded plugins or not; whether that
 * makes sense is found out when it is compiled. */
#ifndef SHEEN_GRAPH_H
#define SHEEN_GRAPH_H

#include <sheen/registry.h>

typedef struct sheen_graph sheen_graph;

SHEEN_API sheen_graph *sheen_graph_load(const char *path, sheen_report *report);

/* For checking a file: reports the same errors, but gives what can be made of it in spite of them,
 * so that compiling can find the rest. Such a graph cannot be saved. */
SHEEN_API sheen_graph *sheen_graph_salvage(const char *path, sheen_report *report);

/* `path` names the text in messages, and the graph's files are relative to it. */
SHEEN_API sheen_graph *sheen_graph_parse(const char *text, size_t length, const char *path,
                                         sheen_report *report);

SHEEN_API void sheen_graph_free(sheen_graph *graph);

/* The canonical text, comments included. Fails rather than leave out something that the user wrote.
 */
SHEEN_API char *sheen_graph_print(const sheen_graph *graph, const sheen_registry *registry,
                                  sheen_report *report);

/* Writes the canonical text over the graph's file, whole or not at all. */
SHEEN_API bool sheen_graph_save(const sheen_graph *graph, const sheen_registry *registry,
                                sheen_report *report);

/* Sets an input as a person would type it: JSON, a bare word, a path relative to the working
 * directory, or nothing for its default. Fails if there is no such node; the value is checked when
 * the graph is compiled. */
SHEEN_API bool sheen_graph_set_input(sheen_graph *graph, const sheen_registry *registry,
                                     const char *node, const char *input, const char *value,
                                     sheen_report *report);

/* The JSON of one of the file's top-level keys other than `nodes`, or NULL. */
SHEEN_API char *sheen_graph_get_property(const sheen_graph *graph, const char *key);

#endif
