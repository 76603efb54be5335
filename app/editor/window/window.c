/* The window's parts, and how it follows its document. */
#include "window/private.h"

#include "window/menus.h"
#include "window/shortcuts.h"

enum { FIRST_WIDTH = 1400, FIRST_HEIGHT = 880, MOST_LISTED_FAULTS = 6 };

G_DEFINE_FINAL_TYPE(EditorWindow, editor_window, ADW_TYPE_APPLICATION_WINDOW)

EditorApplication *window_application(EditorWindow *self G_GNUC_UNUSED)
{
    return EDITOR_APPLICATION(g_application_get_default());
}

void window_finish_typing(EditorWindow *self)
{
    if (GTK_IS_TEXT(gtk_window_get_focus(GTK_WINDOW(self))))
        gtk_window_set_focus(GTK_WINDOW(self), NULL);
}

void editor_window_follow_types(EditorWindow *self)
{
    if (self->document)
        editor_document_follow_types(self->document);
}

void editor_window_notify(EditorWindow *self, const char *text)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);
    if (self->toast)
        adw_toast_dismiss(self->toast);
    AdwToast *toast = adw_toast_new(markup);
    g_set_object(&self->toast, toast);
    adw_toast_overlay_add_toast(ADW_TOAST_OVERLAY(self->toasts), toast);
}

/* An answer may close the window, and GTK would then keep a pointer to it in the dialog. */
static void leave_parent(GtkWindow *dialog)
{
    gtk_window_set_transient_for(dialog, NULL);
}

void window_ask(EditorWindow *self, const char *heading, const char *body, answer_fn answered, ...)
{
    g_autofree char *valid_body = g_utf8_make_valid(body, -1);
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(self), heading, valid_body));
    va_list answers;
    va_start(answers, answered);
    for (const char *id = NULL; (id = va_arg(answers, const char *));) {
        adw_message_dialog_add_response(dialog, id, va_arg(answers, const char *));
        if (!adw_message_dialog_get_default_response(dialog))
            adw_message_dialog_set_close_response(dialog, id);
        if (g_str_equal(id, "lose"))
            adw_message_dialog_set_response_appearance(dialog, id, ADW_RESPONSE_DESTRUCTIVE);
        else
            adw_message_dialog_set_default_response(dialog, id);
    }
    va_end(answers);
    follow(dialog, "response", leave_parent, dialog);
    if (answered)
        follow(dialog, "response", answered, self);
    gtk_window_present(GTK_WINDOW(dialog));
}

void window_show_failure(EditorWindow *self, const char *heading, const sheen_report *report)
{
    g_autoptr(GString) body = g_string_new(NULL);
    for (size_t i = 0, listed = 0; i < sheen_report_count(report) && listed < MOST_LISTED_FAULTS;
         i++)
        if (sheen_report_get(report, i)->severity == SHEEN_ERROR)
            g_string_append_printf(body, "%s%s", listed++ ? "\n\n" : "",
                                   sheen_report_get(report, i)->line);
    window_ask(self, heading, body->str, NULL, "close", "_Close", NULL);
}

static void set_enabled(EditorWindow *self, const char *action, bool is_enabled)
{
    g_simple_action_set_enabled(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), action)), is_enabled);
}

static void show_state(EditorWindow *self)
{
    static const char *const needing_a_document[] = {
        "save", "save-as", "export-still", "export-sequence", "welcome", "link-library"};
    EditorDocument *document = self->document;
    for (size_t i = 0; i < G_N_ELEMENTS(needing_a_document); i++)
        set_enabled(self, needing_a_document[i], document != NULL);
    set_enabled(self, "undo",
                document && sheen_history_can_undo(editor_document_history(document)));
    set_enabled(self, "redo",
                document && sheen_history_can_redo(editor_document_history(document)));

    g_autofree char *name = document ? editor_document_title(document) : g_strdup("Sheen");
    g_autofree char *title =
        g_strconcat(document && editor_document_is_modified(document) ? "• " : "", name, NULL);
    g_autofree char *folder = document && editor_document_file(document)
                                  ? g_path_get_dirname(editor_document_file(document))
                                  : NULL;
    g_autofree char *subtitle =
        folder ? g_filename_display_name(folder) : g_strdup(document ? "Not saved yet" : "");
    if (g_strcmp0(gtk_window_get_title(GTK_WINDOW(self)), title) != 0)
        gtk_window_set_title(GTK_WINDOW(self), title);
    g_object_set(self->title, "title", title, "subtitle", subtitle, NULL);
}

static void clear_risk(EditorWindow *self)
{
    if (self->risky_path)
        risky_graph_set_marked(self->risky_path, false);
    g_clear_pointer(&self->risky_path, g_free);
}

static void on_rendered(EditorWindow *self, EditorRenderer *renderer)
{
    const render_result *outcome = editor_renderer_outcome(renderer);
    if (!outcome->plan || (outcome->picture && !outcome->is_draft))
        clear_risk(self);
}

static void drop_document(EditorWindow *self)
{
    if (self->document)
        g_signal_handlers_disconnect_by_data(self->document, self);
    g_clear_pointer(&self->draft, draft_discard);
    g_clear_pointer(&self->risky_path, g_free);
    g_clear_pointer(&self->watch, file_watch_free);
    g_clear_object(&self->document);
    editor_workspace_lend_actions(self->workspace = NULL, GTK_WIDGET(self));
}

static GtkWidget *make_workspace(EditorWindow *self)
{
    self->risky_path = g_strdup(sheen_graph_path(editor_document_graph(self->document)));
    bool has_hung = editor_document_file(self->document) && risky_graph_is_marked(self->risky_path);
    bool is_paused = has_hung || editor_application_starts_paused(window_application(self));
    int width = gtk_widget_get_width(GTK_WIDGET(self));
    if (!is_paused)
        risky_graph_set_marked(self->risky_path, true);
    if (has_hung)
        editor_window_notify(self,
                             "This graph never finished a frame last time, so rendering is paused");
    self->workspace = EDITOR_WORKSPACE(
        editor_workspace_new(self->document, is_paused, width ? width : FIRST_WIDTH));
    self->draft = draft_follow(self->document);
    editor_workspace_lend_actions(self->workspace, GTK_WIDGET(self));
    follow(editor_workspace_renderer(self->workspace), "rendered", on_rendered, self);
    follow(self->document, "file-changed", show_state, self);
    follow(self->document, "notice", editor_window_notify, self);
    return GTK_WIDGET(self->workspace);
}

void window_show_document(EditorWindow *self, EditorDocument *document)
{
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    drop_document(self);
    self->document = document;
    adw_bin_set_child(ADW_BIN(self->content),
                      document ? make_workspace(self) : welcome_page_new(window_application(self)));
    if (document)
        gtk_widget_grab_focus(GTK_WIDGET(self->workspace));
    window_watch_file(self);
    show_state(self);
}

static void undo(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED, void *data)
{
    editor_document_undo(EDITOR_WINDOW(data)->document);
}

static void redo(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED, void *data)
{
    editor_document_redo(EDITOR_WINDOW(data)->document);
}

static void show_shortcuts(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED,
                           void *data)
{
    GtkWindow *list = shortcuts_window_new();
    g_object_set(list, "transient-for", data, "destroy-with-parent", TRUE, NULL);
    gtk_window_present(list);
}

static void show_about(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED,
                       void *data)
{
    adw_show_about_window(data, "application-name", "Sheen", "application-icon", EDITOR_ID,
                          "version", SHEEN_VERSION, "comments", "A node-graph effect compositor.",
                          NULL);
}

static void destroy(EditorWindow *self, const char *unused G_GNUC_UNUSED)
{
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    drop_document(self);
    gtk_window_destroy(GTK_WINDOW(self));
}

static gboolean editor_window_close_request(GtkWindow *window)
{
    EditorWindow *self = EDITOR_WINDOW(window);
    if (self->export)
        editor_window_notify(self, "An export is running; wait for it or cancel it first");
    else
        window_after_leaving(self, destroy, NULL);
    return TRUE;
}

static gboolean on_drop(EditorWindow *self, const GValue *files)
{
    g_auto(GStrv) paths = dropped_paths(files);
    bool is_graph = *paths && g_str_has_suffix(*paths, ".json");
    if (is_graph)
        editor_window_open(self, *paths);
    else
        editor_window_notify(self, "Drop images, models and other files on the node canvas");
    return is_graph;
}

/* A window that goes without having been closed, as at logout, leaves its draft behind. */
static void editor_window_dispose(GObject *object)
{
    EditorWindow *self = EDITOR_WINDOW(object);
    if (self->draft)
        draft_flush(self->draft);
    g_clear_pointer(&self->draft, draft_release);
    g_clear_pointer(&self->orphan, draft_release);
    g_clear_pointer(&self->pending_path, g_free);
    g_clear_pointer(&self->contested_path, g_free);
    g_clear_pointer(&self->export, export_progress_free);
    g_clear_object(&self->toast);
    drop_document(self);
    G_OBJECT_CLASS(editor_window_parent_class)->dispose(object);
}

static void editor_window_class_init(EditorWindowClass *class)
{
    G_OBJECT_CLASS(class)->dispose = editor_window_dispose;
    GTK_WINDOW_CLASS(class)->close_request = editor_window_close_request;
}

static GtkWidget *make_header(EditorWindow *self)
{
    g_autoptr(GMenuModel) menus =
        menu_bar_new(editor_application_recent_menu(window_application(self)));
    AdwHeaderBar *header = ADW_HEADER_BAR(adw_header_bar_new());
    GtkWidget *bar = gtk_popover_menu_bar_new_from_model(menus);
    gtk_widget_set_valign(bar, GTK_ALIGN_CENTER);
    adw_header_bar_set_title_widget(header, self->title = adw_window_title_new("", ""));
    adw_header_bar_pack_start(header, bar);
    adw_header_bar_pack_start(header,
                              icon_button_new("edit-undo-symbolic", "Undo (Ctrl+Z)", "win.undo"));
    adw_header_bar_pack_start(
        header, icon_button_new("edit-redo-symbolic", "Redo (Ctrl+Shift+Z)", "win.redo"));
    adw_header_bar_pack_end(header,
                            g_object_new(GTK_TYPE_BUTTON, "label", "Export PNG", "action-name",
                                         "win.export-still", "focus-on-click", FALSE, NULL));
    adw_header_bar_pack_end(header, g_object_new(GTK_TYPE_BUTTON, "label", "Save", "action-name",
                                                 "win.save", "focus-on-click", FALSE, NULL));
    adw_header_bar_pack_end(header, self->export_slot = adw_bin_new());
    return GTK_WIDGET(header);
}

static GtkWidget *make_banner(EditorWindow *self)
{
    self->banner_text = text_label_new("", "heading");
    gtk_widget_set_hexpand(self->banner_text, TRUE);
    GtkWidget *banner = row_new(
        8, self->banner_text,
        g_object_new(GTK_TYPE_BUTTON, "label", "Reload", "action-name", "win.reload", NULL),
        g_object_new(GTK_TYPE_BUTTON, "label", "Keep Mine", "action-name", "win.keep-mine", NULL),
        NULL);
    gtk_widget_add_css_class(banner, "banner");
    return banner;
}

static void editor_window_init(EditorWindow *self)
{
    static const GActionEntry entries[] = {
        {"undo", .activate = undo},
        {"redo", .activate = redo},
        {"shortcuts", .activate = show_shortcuts},
        {"about", .activate = show_about},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
    window_add_file_actions(self);
    shortcuts_install(GTK_WIDGET(self), KEYS_WINDOW);
    shortcuts_install(GTK_WIDGET(self), KEYS_PANES);
    follow(widget_add_controller(GTK_WIDGET(self),
                                 gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY)),
           "drop", on_drop, self);

    self->content = adw_bin_new();
    self->banner = make_banner(self);
    self->toasts =
        g_object_new(ADW_TYPE_TOAST_OVERLAY, "child", self->content, "vexpand", TRUE, NULL);
    adw_application_window_set_content(
        ADW_APPLICATION_WINDOW(self),
        column_new(0, make_header(self), self->banner, self->toasts, NULL));
    gtk_window_set_default_size(GTK_WINDOW(self), FIRST_WIDTH, FIRST_HEIGHT);
}

EditorWindow *editor_window_new(EditorApplication *application, const char *path)
{
    EditorWindow *self = g_object_new(EDITOR_TYPE_WINDOW, "application", application, NULL);
    if (path)
        editor_window_open(self, path);
    if (!self->document)
        window_show_document(self, NULL);
    return self;
}
