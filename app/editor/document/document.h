/* An open graph, with its history and what the user has chosen in it. Widgets show a document and
 * edit it; they never tell each other anything. Main thread only.
 *
 * One of its subgraphs may be open in place of the top level. A *node* is an id in the open graph.
 * A *path*, such as "lamp/bulb", leads from the top level through instances.
 *
 * Signals:
 *   leaving             another graph is about to be open
 *   entered             it is; "changed" follows
 *   changed             the graph is different
 *   types-changed       pointers to node types and their ports are stale; "changed" follows
 *   selection-changed
 *   view-changed        the frame, or the port that the viewer shows
 *   file-changed        its name, or whether it is saved
 *   notice(text)        something to tell the user */
#pragma once

#include "common/cleanup.h"

#include <gio/gio.h>

#define EDITOR_TYPE_DOCUMENT editor_document_get_type()
G_DECLARE_FINAL_TYPE(EditorDocument, editor_document, EDITOR, DOCUMENT, GObject)

typedef enum document_origin {
    ORIGIN_FILE,     /* the graph is what its file holds */
    ORIGIN_TEMPLATE, /* it has no file; its path only anchors the paths in it */
} document_origin;

/* Takes `graph`. The registry must outlive the document. */
EditorDocument *editor_document_new(const sheen_registry *registry, sheen_graph *graph,
                                    document_origin origin);

const sheen_registry *editor_document_registry(EditorDocument *self);
/* Call it when a reload has changed the registry's types. */
void editor_document_follow_types(EditorDocument *self);

/* The open one. Call editor_document_commit() after changing it; its strings last until then. */
sheen_graph *editor_document_graph(EditorDocument *self);

/* The path of the instance whose subgraph is open; "" for the top level. */
const char *editor_document_instance(EditorDocument *self);
/* Opens an instance's subgraph, or with "" the top level. Tells the user if it cannot. */
void editor_document_enter(EditorDocument *self, const char *path);
/* Goes out by one level. */
void editor_document_leave(EditorDocument *self);
/* Renames the open subgraph, and the instance too if it had the same name. */
void editor_document_rename_subgraph(EditorDocument *self, const char *name);

/* The caller frees these. */
char *editor_document_path_of(EditorDocument *self, const char *node);
/* The node that is at that path or holds it; NULL if that is outside the open graph. */
char *editor_document_node_for(EditorDocument *self, const char *path);
/* The file that an instance's subgraph is in, unless it is this one. */
const char *editor_document_library_of(EditorDocument *self, const char *node);

/* NULL if the node, or its plugin, is missing. */
const sheen_node_type *editor_document_node_type(EditorDocument *self, const char *node);
const sheen_node_type *editor_document_type_at(EditorDocument *self, const char *path);
/* The sheen_node_type of each subgraph that the graph may use: its file's, then its libraries'. */
GPtrArray *list_subgraphs(const sheen_graph *graph);
/* A type's name as the user sees it: a subgraph's is just its own. */
const char *type_title(const char *type);
/* `type` may be NULL. */
const sheen_input_desc *type_find_input(const sheen_node_type *type, const char *input);
const sheen_input_desc *editor_document_input(EditorDocument *self, const char *node,
                                              const char *input);

/* Commits with the same gesture make one undo step. 0 is no gesture. */
guint64 editor_gesture_new(void);
void editor_document_commit(EditorDocument *self, guint64 gesture);
void editor_document_cancel(EditorDocument *self, guint64 gesture);

void editor_document_undo(EditorDocument *self);
void editor_document_redo(EditorDocument *self);
const sheen_history *editor_document_history(EditorDocument *self);

/* At the current frame. */
sheen_input_state editor_document_read(EditorDocument *self, const char *node,
                                       const sheen_input_desc *input);
void editor_document_set_number(EditorDocument *self, const char *node,
                                const sheen_input_desc *input, sheen_number number,
                                guint64 gesture);

/* The selected ids, in the order of choosing, ending with NULL. The last is the active node. */
const char *const *editor_document_selection(EditorDocument *self);
const char *editor_document_active_node(EditorDocument *self);
bool editor_document_is_selected(EditorDocument *self, const char *node);
void editor_document_select(EditorDocument *self, const char *const *nodes);
/* NULL selects nothing. */
void editor_document_select_only(EditorDocument *self, const char *node);
/* Makes it the active node, or takes it out of the selection. */
void editor_document_set_selected(EditorDocument *self, const char *node, bool is_selected);

/* Keeps the node selected and viewed. */
void editor_document_rename(EditorDocument *self, const char *node, const char *id);

int editor_document_frame(EditorDocument *self);
int editor_document_frame_count(EditorDocument *self);
double editor_document_seconds(EditorDocument *self);
void editor_document_set_frame(EditorDocument *self, int frame);

/* The path of what the viewer shows, and which of its outputs; NULL for the graph's output. */
const char *editor_document_viewed(EditorDocument *self, size_t *port);
bool editor_document_is_viewed(EditorDocument *self, const char *node, size_t *port);
/* Shows the graph's output for NULL, and for a port that has nothing to show. */
void editor_document_view(EditorDocument *self, const char *node, size_t port);

void editor_document_notify(EditorDocument *self, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Tells the report's first message, if it has one. */
void editor_document_notify_report(EditorDocument *self, const sheen_report *report);
/* Ends an edit that may have been refused: tells its report, and commits. */
void editor_document_conclude(EditorDocument *self, const sheen_report *report);

/* NULL while it has no file. */
const char *editor_document_file(EditorDocument *self);
char *editor_document_title(EditorDocument *self);
bool editor_document_is_modified(EditorDocument *self);
/* For a graph that has come from somewhere other than its file. */
void editor_document_set_modified(EditorDocument *self);

/* On failure the document keeps its name and stays modified. */
bool editor_document_save(EditorDocument *self, const char *path, sheen_report *report);

/* Whether the file is no longer what was read or written. */
bool editor_document_differs_on_disk(EditorDocument *self);
/* Takes the file as it is now for known. */
void editor_document_accept_disk(EditorDocument *self);
