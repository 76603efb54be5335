/* The commands of the File menu, and opening. */
#include "window/private.h"

#include "canvas/diagram.h"
#include "canvas/shelf.h"

void window_show_graph(EditorWindow *self, sheen_graph *graph, document_origin origin)
{
    layout_unplaced(graph, editor_application_registry(window_application(self)));
    window_show_document(
        self,
        editor_document_new(editor_application_registry(window_application(self)), graph, origin));
}

/* An example opens as a copy, so that saving never changes the install. */
static void open_now(EditorWindow *self, const char *path)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    sheen_graph *graph = sheen_graph_load(path, report);
    bool is_example = editor_application_is_example(window_application(self), path);
    if (!graph) {
        window_show_failure(self, "The graph cannot be opened", report);
        return;
    }
    window_show_graph(self, graph, is_example ? ORIGIN_TEMPLATE : ORIGIN_FILE);
    if (!is_example)
        editor_application_note_recent(window_application(self), path);
}

void editor_window_open(EditorWindow *self, const char *path)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    window_after_leaving(self, open_now, absolute);
}

static void start_from(EditorWindow *self, const char *resource)
{
    g_autoptr(GBytes) text = g_resources_lookup_data(resource, 0, NULL);
    g_autoptr(sheen_report) report = sheen_report_new();
    g_autofree char *path = g_canonicalize_filename("Untitled.json", NULL);
    window_show_graph(
        self, sheen_graph_parse(g_bytes_get_data(text, NULL), g_bytes_get_size(text), path, report),
        ORIGIN_TEMPLATE);
}

static void show_welcome(EditorWindow *self, const char *unused G_GNUC_UNUSED)
{
    window_show_document(self, NULL);
}

static void on_graph_chosen(const char *const *paths, GObject *owner)
{
    editor_window_open(EDITOR_WINDOW(owner), *paths);
}

static void start_scene(EditorWindow *self)
{
    window_after_leaving(self, start_from, "/org/sheen/Editor/new.json");
}

static void start_empty(EditorWindow *self)
{
    window_after_leaving(self, start_from, "/org/sheen/Editor/empty.json");
}

static void go_to_welcome(EditorWindow *self)
{
    window_after_leaving(self, show_welcome, NULL);
}

static void choose_graph(EditorWindow *self)
{
    const char *near = self->document ? editor_document_file(self->document) : NULL;
    choose_files(GTK_WIDGET(self),
                 (file_request){"Open a graph", GTK_FILE_CHOOSER_ACTION_OPEN, "Graphs",
                                graph_suffixes, near, NULL, false},
                 on_graph_chosen, self);
}

static void on_library_chosen(const char *const *paths, GObject *document)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    EditorDocument *linking = EDITOR_DOCUMENT(document);
    if (sheen_graph_link_library(editor_document_graph(linking), *paths, report))
        editor_document_notify(linking, "Its subgraphs are now among the nodes to add");
    editor_document_conclude(linking, report);
}

static void link_library(EditorWindow *self)
{
    choose_files(GTK_WIDGET(self),
                 (file_request){"Use the subgraphs of a graph", GTK_FILE_CHOOSER_ACTION_OPEN,
                                "Graphs", graph_suffixes, editor_document_file(self->document),
                                NULL, false},
                 on_library_chosen, self->document);
}

static void on_folder_chosen(const char *const *paths, GObject *owner)
{
    shelf_choose_folder(*paths);
    editor_window_notify(EDITOR_WINDOW(owner), "Its shaders are now among the nodes to add");
}

static void choose_folder(EditorWindow *self)
{
    choose_files(GTK_WIDGET(self),
                 (file_request){"Choose a folder of shaders for the search",
                                .action = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER},
                 on_folder_chosen, self);
}

static void open_beside(EditorWindow *self, GVariant *path)
{
    gtk_window_present(
        GTK_WINDOW(editor_window_new(window_application(self), g_variant_get_bytestring(path))));
}

static void open_path(EditorWindow *self, GVariant *path)
{
    editor_window_open(self, g_variant_get_bytestring(path));
}

static void reload(EditorWindow *self)
{
    if (self->document && editor_document_file(self->document))
        editor_window_open(self, editor_document_file(self->document));
}

static void keep_mine(EditorWindow *self)
{
    editor_document_accept_disk(self->document);
    editor_document_set_modified(self->document);
    gtk_widget_set_visible(self->banner, FALSE);
}

/* A step that waited on a save which was then cancelled must not follow a later one. */
static void begin_command(EditorWindow *self)
{
    self->pending_step = NULL;
    window_finish_typing(self);
}

void window_add_file_actions(EditorWindow *self)
{
    static const struct {
        const char *name;
        GCallback run;
    } commands[] = {
        {"new", G_CALLBACK(start_scene)},
        {"new-empty", G_CALLBACK(start_empty)},
        {"welcome", G_CALLBACK(go_to_welcome)},
        {"open", G_CALLBACK(choose_graph)},
        {"open-path", G_CALLBACK(open_path)},
        {"open-beside", G_CALLBACK(open_beside)},
        {"link-library", G_CALLBACK(link_library)},
        {"choose-folder", G_CALLBACK(choose_folder)},
        {"save", G_CALLBACK(window_save)},
        {"save-as", G_CALLBACK(window_save_as)},
        {"reload", G_CALLBACK(reload)},
        {"keep-mine", G_CALLBACK(keep_mine)},
        {"export-still", G_CALLBACK(window_export_still)},
        {"export-sequence", G_CALLBACK(window_export_sequence)},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autoptr(GSimpleAction) action = g_simple_action_new(
            commands[i].name,
            g_str_has_prefix(commands[i].name, "open-") ? G_VARIANT_TYPE_BYTESTRING : NULL);
        follow(action, "activate", begin_command, self);
        follow(action, "activate", commands[i].run, self);
        g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
    }
}
