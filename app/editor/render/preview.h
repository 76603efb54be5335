/* Compiles a graph so that any of its ports can be looked at. Any thread. */
#pragma once

#include "common/cleanup.h"

typedef struct preview {
    const char *node; /* a path; NULL for the graph's own output */
    size_t port;
    bool wants_values; /* the plan must keep its numbers */
    bool is_timed;     /* every pass must run */
    bool ignores_rest; /* faults elsewhere in the graph are of no interest */
    GPtrArray *files;  /* unless NULL, gets a copy of the path of each file that is looked for */
} preview;

/* A picture shows as it is, a material on a lit ball, a mesh or a cubemap in a small scene.
 * `type` gets that of the numbers that the plan keeps, or SHEEN_ANY if it gives a finished frame.
 */
sheen_plan *preview_compile(const sheen_graph *graph, const sheen_registry *registry,
                            sheen_assets *assets, preview wanted, sheen_type *type,
                            sheen_report *report);
