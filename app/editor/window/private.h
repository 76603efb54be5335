/* The window's insides, for the files that implement it. */
#pragma once

#include "file_watch.h"
#include "widgets.h"
#include "window/window.h"
#include "window/workspace.h"

/* What to do once the document has been saved or let go. */
typedef void (*next_step)(EditorWindow *self, const char *path);

typedef struct export_progress export_progress;

struct _EditorWindow {
    AdwApplicationWindow parent;
    GtkWidget *title, *toasts, *content, *banner, *banner_text, *export_slot;
    export_progress *export; /* NULL unless one is running */
    AdwToast *toast;

    /* NULL on the welcome page. */
    EditorDocument *document;
    EditorWorkspace *workspace;
    draft *draft;
    file_watch *watch;
    char *risky_path; /* marked until the first frame */

    next_step pending_step;
    char *pending_path;
    char *contested_path; /* the user is being asked whether to replace it */
    draft *orphan;        /* being offered */
};

EditorApplication *window_application(EditorWindow *self);

/* Takes `document`; NULL shows the welcome page. What was there is dropped without asking. */
void window_show_document(EditorWindow *self, EditorDocument *document);
/* Lets what is being typed take effect. */
void window_finish_typing(EditorWindow *self);
void window_show_failure(EditorWindow *self, const char *heading, const sheen_report *report);

typedef void (*answer_fn)(EditorWindow *self, const char *answer);

/* The answers are pairs of id and label, ending with NULL. The first is given by Escape, the last
 * by Enter, and one with the id "lose" is shown as destructive. */
void window_ask(EditorWindow *self, const char *heading, const char *body, answer_fn answered,
                ...) G_GNUC_NULL_TERMINATED;

/* Files (files.c, saving.c). */

extern const char *const graph_suffixes[];

void window_add_file_actions(EditorWindow *self);
/* Runs `step` at once, or when the user has saved or given up the changes. */
void window_after_leaving(EditorWindow *self, next_step step, const char *path);
/* Takes `graph`, and drops what was there without asking. */
void window_show_graph(EditorWindow *self, sheen_graph *graph, document_origin origin);
void window_save(EditorWindow *self);
void window_save_as(EditorWindow *self);
void window_watch_file(EditorWindow *self);

/* Exporting (export.c). */

/* Cancels the export, if it is running. */
void export_progress_free(export_progress *self);
void window_export_still(EditorWindow *self);
void window_export_sequence(EditorWindow *self);

GtkWidget *welcome_page_new(EditorApplication *application);
