/* Saving, and asking before unsaved work is lost. */
#include "window/private.h"

const char *const graph_suffixes[] = {"json", NULL};

static void take_pending_step(EditorWindow *self)
{
    g_autofree char *path = g_steal_pointer(&self->pending_path);
    next_step step = self->pending_step;
    self->pending_step = NULL;
    if (step)
        step(self, path);
}

static void save_to(EditorWindow *self, const char *path)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    g_autofree char *kept_path = g_strdup(path);
    if (!editor_document_save(self->document, kept_path, report)) {
        window_show_failure(self, "The graph was not saved", report);
        return;
    }
    editor_application_note_recent(window_application(self), kept_path);
    window_watch_file(self);
    take_pending_step(self);
}

static void on_replace_answered(EditorWindow *self, const char *answer)
{
    if (g_str_equal(answer, "lose"))
        save_to(self, self->contested_path);
}

static void ask_to_replace(EditorWindow *self, const char *path, const char *body)
{
    g_free(self->contested_path);
    self->contested_path = g_strdup(path);
    window_ask(self, "Replace the file?", body, on_replace_answered, "cancel", "_Cancel", "lose",
               "_Replace", NULL);
}

/* The chooser has asked about replacing the typed name, but not one with a suffix added. */
static void on_name_chosen(const char *const *paths, GObject *owner)
{
    g_autofree char *path =
        g_strconcat(*paths, g_str_has_suffix(*paths, ".json") ? "" : ".json", NULL);
    g_autofree char *body = g_strdup_printf("%s is there already.", path);
    if (!g_str_equal(path, *paths) && g_file_test(path, G_FILE_TEST_EXISTS))
        ask_to_replace(EDITOR_WINDOW(owner), path, body);
    else if (EDITOR_WINDOW(owner)->document)
        save_to(EDITOR_WINDOW(owner), path);
}

void window_save_as(EditorWindow *self)
{
    g_autofree char *name =
        g_filename_display_basename(sheen_graph_path(editor_document_graph(self->document)));
    choose_files(GTK_WIDGET(self),
                 (file_request){"Save the graph", GTK_FILE_CHOOSER_ACTION_SAVE, "Graphs",
                                graph_suffixes, editor_document_file(self->document), name, false},
                 on_name_chosen, self);
}

void window_save(EditorWindow *self)
{
    const char *path = editor_document_file(self->document);
    if (!path)
        window_save_as(self);
    else if (g_file_test(path, G_FILE_TEST_EXISTS) &&
             editor_document_differs_on_disk(self->document))
        ask_to_replace(
            self, path,
            "Something else has changed it since it was opened. Saving loses those changes.");
    else
        save_to(self, path);
}

static void on_leave_answered(EditorWindow *self, const char *answer)
{
    if (g_str_equal(answer, "save"))
        window_save(self);
    else if (g_str_equal(answer, "lose"))
        take_pending_step(self);
}

void window_after_leaving(EditorWindow *self, next_step step, const char *path)
{
    window_finish_typing(self);
    g_free(self->pending_path);
    self->pending_step = step;
    self->pending_path = g_strdup(path);
    if (!self->document || !editor_document_is_modified(self->document)) {
        take_pending_step(self);
        return;
    }
    g_autofree char *title = editor_document_title(self->document);
    g_autofree char *body = g_strdup_printf("“%s” has changes that will otherwise be lost.", title);
    window_ask(self, "Save the changes?", body, on_leave_answered, "cancel", "_Cancel", "lose",
               "_Discard", "save", "_Save", NULL);
}

static void check_file(void *data)
{
    EditorWindow *self = data;
    bool differs = self->document && editor_document_differs_on_disk(self->document);
    bool is_gone =
        differs && !g_file_test(editor_document_file(self->document), G_FILE_TEST_EXISTS);
    gtk_label_set_text(GTK_LABEL(self->banner_text), is_gone ? "The file has been moved or deleted"
                                                             : "The file has changed on disk");
    gtk_widget_set_visible(self->banner, differs);
    if (is_gone)
        editor_document_set_modified(self->document);
}

void window_watch_file(EditorWindow *self)
{
    const char *path = self->document ? editor_document_file(self->document) : NULL;
    if (!self->watch)
        self->watch = file_watch_new(check_file, self);
    file_watch_set(self->watch, (const char *const[]){path, NULL});
    gtk_widget_set_visible(self->banner, FALSE);
}
