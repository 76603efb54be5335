/* Keeps a document rendered, and holds the latest results for the widgets. Main thread only.
 *
 * Signals:
 *   rendered    there is a new frame, or new faults
 *   measured    the frame's values have come
 *   thumbnail   some node's has changed
 *   progressed  fewer frames are left to run up
 *   picked(hit) a sheen_hit, or NULL for a miss */
#pragma once

#include "document/document.h"
#include "render/worker.h"

#define EDITOR_TYPE_RENDERER editor_renderer_get_type()
G_DECLARE_FINAL_TYPE(EditorRenderer, editor_renderer, EDITOR, RENDERER, GObject)

/* It also has the boolean properties "paused" and "timed", and the uint "channel". */
EditorRenderer *editor_renderer_new(EditorDocument *document, bool is_paused);

typedef struct node_fault {
    sheen_severity severity;
    char *text;
} node_fault;

/* Each may be NULL, and lasts until the main loop next runs. */

/* The last compile, good or not. */
const render_result *editor_renderer_outcome(EditorRenderer *self);
/* The last picture, which stays while the graph is broken. */
const render_result *editor_renderer_frame(EditorRenderer *self);
/* The numbers behind that picture. */
const render_result *editor_renderer_values(EditorRenderer *self);
cairo_surface_t *editor_renderer_thumbnail(EditorRenderer *self, const char *node);
/* The first error of a node or of those inside it, or else the first warning. */
const node_fault *editor_renderer_fault(EditorRenderer *self, const char *node);

/* Changes when any node's fault does. */
guint editor_renderer_faults_hash(EditorRenderer *self);

/* The time of the passes that the node asks for; 0 unless "timed" is on. */
double editor_renderer_node_ms(EditorRenderer *self, const char *node);

/* Whether what was last delivered is the document as it is now, at full size. */
bool editor_renderer_is_settled(EditorRenderer *self);

/* How many frames of feedback the full frame still has to run; 0 unless it is doing so. */
int editor_renderer_frames_left(EditorRenderer *self);
/* How many frames playing may go on by now. It is limited only with feedback, which needs each. */
int editor_renderer_longest_step(EditorRenderer *self);

void editor_renderer_want_thumbnails(EditorRenderer *self, const char *const *nodes);
void editor_renderer_want_values(EditorRenderer *self, bool is_wanted);
void editor_renderer_pick(EditorRenderer *self, float u, float v, bool only_opaque);
