/* The thread that compiles and draws for one document, with a GL context of its own.
 *
 * It sees only copies of the graph and registry, and always works on the newest request: first a
 * quick draft at reduced size, then, once requests have stopped, the full frame, its values and
 * thumbnails. A run-up of feedback gives way to the next request. */
#pragma once

#include "render/result.h"

#include <glib-object.h>

typedef struct worker worker;

typedef struct render_request {
    sheen_graph *graph;
    sheen_registry *registry;
    char *node; /* a path, as all nodes are here; NULL for the graph's output */
    size_t port;
    double seconds;
    display_channel channel;
    bool is_paused; /* compile, but draw nothing */
    bool is_timed;
} render_request;

/* Called on the main thread, for as long as the owner lives. */
typedef void (*result_fn)(GObject *owner, render_result *result);

worker *worker_start(GObject *owner, result_fn deliver);

/* Does not wait: a frame may take for ever. */
void worker_stop(worker *self);

/* Counts another thread that uses GL in or out, so that it is waited for too. */
void workers_count(int change);

/* Whether all stopped workers ended within that time. */
bool workers_wait(gint64 microseconds);

/* Takes what the request points to. Returns its serial. */
guint64 worker_request(worker *self, render_request request);

/* Takes the list of paths, which replaces the one before. */
void worker_want_thumbnails(worker *self, char **nodes);
void worker_want_values(worker *self, bool is_wanted);
void worker_pick(worker *self, float u, float v, bool only_opaque);
