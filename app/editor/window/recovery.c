/* Offers the work that a crash has left. */
#include "window/private.h"

/* Returns whether the orphan may go: only once its work is in a draft of the new document's. */
static bool recover(EditorWindow *self, const draft *orphan)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    document_origin origin = ORIGIN_TEMPLATE;
    sheen_graph *graph = draft_read(orphan, &origin, report);
    if (!graph) {
        window_show_failure(self, "The work cannot be recovered", report);
        return false;
    }
    EditorWindow *window = self->document && editor_document_is_modified(self->document)
                               ? editor_window_new(window_application(self), NULL)
                               : self;
    window_show_graph(window, graph, origin);
    editor_document_set_modified(window->document);
    gtk_window_present(GTK_WINDOW(window));
    return draft_flush(window->draft);
}

static void on_recovery_answered(EditorWindow *self, const char *answer)
{
    draft *orphan = g_steal_pointer(&self->orphan);
    if (g_str_equal(answer, "lose") || (g_str_equal(answer, "recover") && recover(self, orphan))) {
        draft_discard(orphan);
        editor_window_offer_recovery(self);
    } else {
        draft_release(orphan);
    }
}

void editor_window_offer_recovery(EditorWindow *self)
{
    self->orphan = draft_claim_orphan();
    if (!self->orphan)
        return;
    g_autofree char *body = g_strdup_printf("Sheen ended before the changes to “%s” were saved.",
                                            draft_name(self->orphan));
    window_ask(self, "Recover unsaved work?", body, on_recovery_answered, "later", "_Later", "lose",
               "_Discard", "recover", "_Recover", NULL);
}
