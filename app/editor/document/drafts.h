/* What outlives a crash: drafts of unsaved work, and marks on graphs that never finished a frame.
 * Both lie in $XDG_STATE_HOME/sheen, never beside the user's files. */
#pragma once

#include "document/document.h"

/* A draft is locked by the process that has it, so a draft that can be locked is an orphan. */
typedef struct draft draft;

/* Keeps a draft of the document for as long as it is modified. */
draft *draft_follow(EditorDocument *document);

/* Removes the draft: the work is saved, or the user has let it go. Accepts NULL. */
void draft_discard(draft *self);

/* Takes a draft that a crash has left, or returns NULL. */
draft *draft_claim_orphan(void);

/* Leaves an orphan for another time. */
void draft_release(draft *self);

const char *draft_name(const draft *self);

/* The orphan's graph, or NULL. */
sheen_graph *draft_read(const draft *self, document_origin *origin, sheen_report *report);

/* Writes it at once, if there is anything to write. False if that fails. */
bool draft_flush(draft *self);

/* A graph is marked from its opening to its first frame, so one that hangs or crashes the driver
 * is known the next time. */
bool risky_graph_is_marked(const char *path);
void risky_graph_set_marked(const char *path, bool is_marked);
