/* The thread that compiles and draws for one document, with a GL context of its own.
 *
 * It sees only copies of the graph and registry, and always works on the newest request: first a
 * quick draft at reduced size, then, once requests have stopped, the full frame, its values and
 * thumbnails. A run-up of feedback gives way to the next request. */
#pragma once

#include "render/display.h"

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

typedef enum result_kind {
    RESULT_FRAME,
    RESULT_VALUES,
    RESULT_THUMBNAIL,
    RESULT_PICK,
    RESULT_PROGRESS
} result_kind;

/* Reference-counted, and never changed once it is delivered. */
typedef struct render_result {
    result_kind kind;
    guint64 serial; /* of the request */

    /* A frame. `plan` is NULL if the graph is broken, and `picture` if nothing was drawn. */
    sheen_report *report;
    sheen_plan *plan;
    GPtrArray *files; /* that were read or looked for; ends with NULL */
    sheen_picture *picture;
    cairo_surface_t *surface; /* also a thumbnail; NULL if there can be none */
    display_range range;
    bool is_draft;
    double ms, *pass_ms;
    bool has_camera;
    sheen_camera_info camera;
    GHashTable *spaces; /* node -> float[16], as from sheen_player_visit_spaces() */

    /* Progress: what the full frame still has to run up. */
    int frames_left;

    /* Values. */
    float *values;
    sheen_size size;
    sheen_type type;

    /* A thumbnail's node, or that of a pick; NULL for a miss. */
    char *node;
    sheen_hit hit;
} render_result;

render_result *render_result_new(result_kind kind);
render_result *render_result_ref(render_result *result);
void render_result_unref(render_result *result);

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

/* Takes the list of ids, which replaces the one before. */
void worker_want_thumbnails(worker *self, char **nodes);
void worker_want_values(worker *self, bool is_wanted);
void worker_pick(worker *self, float u, float v, bool only_opaque);
