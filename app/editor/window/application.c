#include "window/application.h"

#include "editor-resources.h"
#include "window/plugins.h"
#include "window/preferences.h"
#include "window/window.h"

#include <glib-unix.h>

enum { MOST_RECENT = 10 };

struct _EditorApplication {
    AdwApplication parent;
    plugins *plugins; /* NULL until it has started */
    sheen_report *plugin_faults;
    char *examples;
    gboolean starts_paused;
    char **recent;
    GMenu *recent_menu;
};

G_DEFINE_FINAL_TYPE(EditorApplication, editor_application, ADW_TYPE_APPLICATION)

const sheen_registry *editor_application_registry(EditorApplication *self)
{
    return plugins_registry(self->plugins);
}

void editor_application_start_paused(EditorApplication *self)
{
    self->starts_paused = TRUE;
}

bool editor_application_starts_paused(EditorApplication *self)
{
    return self->starts_paused;
}

const char *editor_application_examples(EditorApplication *self)
{
    return self->examples;
}

bool editor_application_is_example(EditorApplication *self, const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return g_str_equal(folder, self->examples);
}

const char *const *editor_application_recent(EditorApplication *self)
{
    return (const char *const *)self->recent;
}

GMenuModel *editor_application_recent_menu(EditorApplication *self)
{
    return G_MENU_MODEL(self->recent_menu);
}

static void add_to_recent_menu(EditorApplication *self, const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autoptr(GString) label = g_string_new(name);
    g_string_replace(label, "_", "__", 0);
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target(item, "win.open-path", "^ay", path);
    g_menu_append_item(self->recent_menu, item);
}

/* Reads the list again, since another editor may have added to it. `latest` may be NULL. */
static void load_recent(EditorApplication *self, const char *latest)
{
    g_auto(GStrv) stored = preferences_get_paths("recent");
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    if (latest)
        g_strv_builder_add(paths, latest);
    for (int i = 0; stored[i] && i < MOST_RECENT; i++)
        if (g_strcmp0(stored[i], latest) != 0 && g_file_test(stored[i], G_FILE_TEST_EXISTS))
            g_strv_builder_add(paths, stored[i]);
    g_strfreev(self->recent);
    self->recent = g_strv_builder_end(paths);
}

static gboolean fill_recent_menu(void *data)
{
    EditorApplication *self = data;
    g_menu_remove_all(self->recent_menu);
    for (char **path = self->recent; *path; path++)
        add_to_recent_menu(self, *path);
    return G_SOURCE_REMOVE;
}

void editor_application_note_recent(EditorApplication *self, const char *path)
{
    load_recent(self, path);
    preferences_set_paths("recent", editor_application_recent(self));
    /* Later, since the item that is being activated may be one of the menu's. */
    g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, fill_recent_menu, g_object_ref(self), g_object_unref);
}

static void apply_style(GSimpleAction *action, GVariant *style)
{
    const char *name = g_variant_get_string(style, NULL);
    AdwColorScheme scheme = g_str_equal(name, "light")    ? ADW_COLOR_SCHEME_FORCE_LIGHT
                            : g_str_equal(name, "system") ? ADW_COLOR_SCHEME_DEFAULT
                                                          : ADW_COLOR_SCHEME_FORCE_DARK;
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), scheme);
    g_simple_action_set_state(action, style);
}

static void change_style(GSimpleAction *action, GVariant *style, void *data G_GNUC_UNUSED)
{
    apply_style(action, style);
    preferences_set("style", g_variant_get_string(style, NULL));
}

static void new_window(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED,
                       void *data)
{
    gtk_window_present(GTK_WINDOW(editor_window_new(data, NULL)));
}

static void for_each_window(GtkApplication *application, void (*act)(GtkWindow *window))
{
    g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(application));
    for (const GList *window = windows; window; window = window->next)
        act(window->data);
}

static void quit(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED, void *data)
{
    for_each_window(data, gtk_window_close);
}

/* There is no one to ask, so unsaved work stays in the drafts. */
static gboolean on_terminated(void *data)
{
    for_each_window(data, gtk_window_destroy);
    return G_SOURCE_CONTINUE;
}

/* A notice has little room, so only the terminal gets the whole path. */
static void tell_plugin_faults(EditorWindow *window, const sheen_report *faults)
{
    for (size_t i = 0; i < sheen_report_count(faults); i++) {
        const sheen_message *fault = sheen_report_get(faults, i);
        g_autofree char *name = g_filename_display_basename(fault->file);
        g_autofree char *cause = g_utf8_make_valid(fault->text, -1);
        g_autofree char *notice = g_strdup_printf("%s: %s", name, cause);
        g_printerr("%s\n", fault->line);
        editor_window_notify(window, notice);
    }
}

static void follow_types(GtkWindow *window)
{
    if (EDITOR_IS_WINDOW(window))
        editor_window_follow_types(EDITOR_WINDOW(window));
}

static void on_plugins_reloaded(bool has_changed, const sheen_report *faults, void *application)
{
    GtkWindow *window = gtk_application_get_active_window(application);
    if (has_changed)
        for_each_window(application, follow_types);
    if (!EDITOR_IS_WINDOW(window))
        return;
    if (has_changed)
        editor_window_notify(EDITOR_WINDOW(window), "Plugins reloaded");
    tell_plugin_faults(EDITOR_WINDOW(window), faults);
}

static void editor_application_startup(GApplication *application)
{
    static const GActionEntry entries[] = {
        {"new-window", .activate = new_window},
        {"quit", .activate = quit},
        {"style", .parameter_type = "s", .state = "'dark'", .change_state = change_style},
    };
    EditorApplication *self = EDITOR_APPLICATION(application);
    G_APPLICATION_CLASS(editor_application_parent_class)->startup(application);
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
    g_autofree char *style = preferences_get("style");
    apply_style(G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), "style")),
                g_variant_new_string(style ? style : "dark"));
    gtk_window_set_default_icon_name(EDITOR_ID);
    self->plugins = plugins_load(self->plugin_faults, on_plugins_reloaded, self);
    load_recent(self, NULL);
    fill_recent_menu(self);
    g_unix_signal_add(SIGTERM, on_terminated, self);
    g_unix_signal_add(SIGINT, on_terminated, self);
}

static void editor_application_open(GApplication *application, GFile **files, int count,
                                    const char *hint G_GNUC_UNUSED)
{
    EditorApplication *self = EDITOR_APPLICATION(application);
    EditorWindow *window = NULL;
    for (int i = 0; i < MAX(count, 1); i++) {
        window = editor_window_new(self, count ? g_file_peek_path(files[i]) : NULL);
        gtk_window_present(GTK_WINDOW(window));
    }
    tell_plugin_faults(window, self->plugin_faults);
    editor_window_offer_recovery(window);
}

static void editor_application_activate(GApplication *application)
{
    editor_application_open(application, NULL, 0, NULL);
}

static void editor_application_finalize(GObject *object)
{
    EditorApplication *self = EDITOR_APPLICATION(object);
    g_clear_pointer(&self->plugins, plugins_free);
    sheen_report_free(self->plugin_faults);
    g_object_unref(self->recent_menu);
    g_strfreev(self->recent);
    g_free(self->examples);
    G_OBJECT_CLASS(editor_application_parent_class)->finalize(object);
}

static void editor_application_class_init(EditorApplicationClass *class)
{
    G_OBJECT_CLASS(class)->finalize = editor_application_finalize;
    G_APPLICATION_CLASS(class)->startup = editor_application_startup;
    G_APPLICATION_CLASS(class)->activate = editor_application_activate;
    G_APPLICATION_CLASS(class)->open = editor_application_open;
}

static void editor_application_init(EditorApplication *self)
{
    const GOptionEntry options[] = {
        {"paused", 0, 0, G_OPTION_ARG_NONE, &self->starts_paused,
         "Open graphs without rendering them", NULL},
        G_OPTION_ENTRY_NULL,
    };
    self->plugin_faults = sheen_report_new();
    self->recent_menu = g_menu_new();
    g_application_add_main_option_entries(G_APPLICATION(self), options);
    g_application_set_option_context_parameter_string(G_APPLICATION(self), "[GRAPH...]");
}

EditorApplication *editor_application_new(const char *examples)
{
    /* The panes are drawn with cairo anyway. GTK's GL renderer would only upload them, after
     * compiling its shaders, and on a software driver would queue behind the graph's frames. */
    g_setenv("GSK_RENDERER", "cairo", FALSE);
    g_set_application_name("Sheen");
    editor_register_resource();
    EditorApplication *self =
        g_object_new(EDITOR_TYPE_APPLICATION, "application-id", EDITOR_ID, "flags",
                     G_APPLICATION_NON_UNIQUE | G_APPLICATION_HANDLES_OPEN, NULL);
    self->examples = g_canonicalize_filename(examples, NULL);
    return self;
}
