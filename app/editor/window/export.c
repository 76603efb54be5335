/* Exporting: choosing where, and showing the progress. */
#include "window/private.h"

#include "render/export_job.h"

enum { MOST_FRAMES = 1000000, REFRESH_MS = 100 };

static const char *const png_suffixes[] = {"png", NULL};

struct export_progress {
    export_job *job;
    int frame_count;
    GCancellable *cancellable;
    GtkWidget *bar;
    guint refresher;
};

void export_progress_free(export_progress *self)
{
    g_clear_handle_id(&self->refresher, g_source_remove);
    g_cancellable_cancel(self->cancellable);
    g_object_unref(self->cancellable);
    export_job_unref(self->job);
    g_free(self);
}

static gboolean show_progress(void *data)
{
    export_progress *self = data;
    int done = g_atomic_int_get(&self->job->done_count);
    g_autofree char *text = g_strdup_printf("Exporting frame %d of %d",
                                            MIN(done + 1, self->frame_count), self->frame_count);
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->bar), (double)done / self->frame_count);
    gtk_progress_bar_set_text(GTK_PROGRESS_BAR(self->bar), text);
    return G_SOURCE_CONTINUE;
}

static void on_finished(GObject *bar, GAsyncResult *result, void *unused G_GNUC_UNUSED)
{
    EditorWindow *self = EDITOR_WINDOW(gtk_widget_get_root(GTK_WIDGET(bar)));
    export_progress *progress = self ? g_steal_pointer(&self->export) : NULL;
    g_task_propagate_boolean(G_TASK(result), NULL);
    if (!progress)
        return;
    const export_job *job = progress->job;
    g_autofree char *first = g_filename_display_name(job->paths[0]);
    g_autofree char *text =
        progress->frame_count == 1 && job->done_count
            ? g_strdup_printf("Exported %s", first)
            : g_strdup_printf("Exported %d of %d frames", job->done_count, progress->frame_count);
    if (sheen_report_error_count(job->report))
        window_show_failure(self, "The export failed", job->report);
    else
        editor_window_notify(self, text);
    export_progress_free(progress);
    adw_bin_set_child(ADW_BIN(self->export_slot), NULL);
}

static void start(EditorWindow *self)
{
    export_progress *progress = self->export;
    GtkWidget *cancel = icon_button_new("process-stop-symbolic", "Cancel the export", NULL);
    progress->bar =
        g_object_new(GTK_TYPE_PROGRESS_BAR, "show-text", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    progress->refresher = g_timeout_add(REFRESH_MS, show_progress, progress);
    show_progress(progress);
    follow(cancel, "clicked", g_cancellable_cancel, progress->cancellable);
    adw_bin_set_child(ADW_BIN(self->export_slot), row_new(4, progress->bar, cancel, NULL));
    /* A job that held the window would keep it from being disposed of, which cancels the job. */
    export_job_start(progress->job, progress->bar, progress->cancellable, on_finished);
}

static void on_replace_answered(EditorWindow *self, const char *answer)
{
    if (g_str_equal(answer, "lose"))
        start(self);
    else
        g_clear_pointer(&self->export, export_progress_free);
}

/* The chooser has asked about replacing `chosen`, but about no other file. Takes `paths`. */
static void prepare(EditorWindow *self, char **paths, int first_frame, const char *chosen)
{
    self->export = g_new(export_progress, 1);
    *self->export = (export_progress){
        .job = export_job_new(editor_document_graph(self->document),
                              editor_document_registry(self->document), paths, first_frame),
        .frame_count = (int)g_strv_length(paths),
        .cancellable = g_cancellable_new(),
    };
    while (*paths && (g_str_equal(*paths, chosen) || !g_file_test(*paths, G_FILE_TEST_EXISTS)))
        paths++;
    g_autofree char *body = *paths ? g_strdup_printf("%s is there already.", *paths) : NULL;
    if (body)
        window_ask(self, "Replace earlier pictures?", body, on_replace_answered, "cancel",
                   "_Cancel", "lose", "_Replace", NULL);
    else
        start(self);
}

static char *without_suffix(const char *path)
{
    const char *dot = strrchr(path, '.');
    return g_strndup(path, dot && g_ascii_strcasecmp(dot, ".png") == 0 ? (size_t)(dot - path)
                                                                       : strlen(path));
}

static void on_still_chosen(const char *const *paths, GObject *owner)
{
    EditorWindow *self = EDITOR_WINDOW(owner);
    g_autofree char *stem = without_suffix(*paths);
    char **still = g_new0(char *, 2);
    still[0] = g_strconcat(*paths, g_str_equal(stem, *paths) ? ".png" : "", NULL);
    prepare(self, still, editor_document_frame(self->document), *paths);
}

static void on_sequence_chosen(const char *const *paths, GObject *owner)
{
    EditorWindow *self = EDITOR_WINDOW(owner);
    g_autofree char *stem = without_suffix(*paths);
    int count = editor_document_frame_count(self->document);
    char **frames = g_new0(char *, (size_t)count + 1);
    if (g_str_has_suffix(stem, "0000"))
        stem[strlen(stem) - strlen("0000")] = '\0';
    for (int i = 0; i < count; i++)
        frames[i] = g_strdup_printf("%s%04d.png", stem, i);
    prepare(self, frames, 0, count == 1 ? *paths : "");
}

static void choose_name(EditorWindow *self, const char *title, const char *ending,
                        files_chosen_fn chosen)
{
    g_autofree char *stem = editor_document_title(self->document);
    g_autofree char *name = g_strconcat(stem, ending, NULL);
    if (self->export)
        editor_window_notify(self, "An export is running already");
    else
        choose_files(GTK_WIDGET(self),
                     (file_request){title, GTK_FILE_CHOOSER_ACTION_SAVE, "PNG images", png_suffixes,
                                    editor_document_file(self->document), name, false},
                     chosen, self);
}

void window_export_still(EditorWindow *self)
{
    choose_name(self, "Export this frame", ".png", on_still_chosen);
}

void window_export_sequence(EditorWindow *self)
{
    if (editor_document_frame_count(self->document) > MOST_FRAMES)
        editor_window_notify(self, "That is over a million frames; use sheen render with --frames");
    else
        choose_name(self, "Export all frames, numbered from 0000", "-0000.png", on_sequence_chosen);
}
