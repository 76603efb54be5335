/* What a worker hands to the main thread. Nodes are named by their paths. */
#pragma once

#include "render/display.h"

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
