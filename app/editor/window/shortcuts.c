#include "window/shortcuts.h"

#include <adwaita.h>

typedef struct shortcut {
    key_scope scope;
    const char *group; /* starts one in the list; NULL goes on with it */
    const char *title; /* NULL leaves it out of the list */
    const char *keys;  /* accelerators between spaces; without an action, words about the pointer */
    const char *action; /* a detailed name; "%s" in it stands for each arrow key in turn */
} shortcut;

static const shortcut shortcuts[] = {
    {KEYS_WINDOW, "General", "New", "<Control>n", "win.new"},
    {KEYS_WINDOW, NULL, "New empty graph", "<Control><Alt>n", "win.new-empty"},
    {KEYS_WINDOW, NULL, "New window", "<Control><Shift>n", "app.new-window"},
    {KEYS_WINDOW, NULL, "Open", "<Control>o", "win.open"},
    {KEYS_WINDOW, NULL, "Save", "<Control>s", "win.save"},
    {KEYS_WINDOW, NULL, "Save as", "<Control><Shift>s", "win.save-as"},
    {KEYS_WINDOW, NULL, "Export a still", "<Control>e F12", "win.export-still"},
    {KEYS_WINDOW, NULL, "Export a sequence", "<Control><Shift>e", "win.export-sequence"},
    {KEYS_WINDOW, NULL, "Undo", "<Control>z", "win.undo"},
    {KEYS_WINDOW, NULL, "Redo", "<Control><Shift>z <Control>y", "win.redo"},
    {KEYS_PANES, NULL, "Go to the next pane", "F6", "work.next-pane"},
    {KEYS_WINDOW, NULL, "This list", "<Control>question F1", "win.shortcuts"},
    {KEYS_WINDOW, NULL, "Close the window", "<Control>w", "window.close"},
    {KEYS_WINDOW, NULL, NULL, "<Control>q", "app.quit"},

    {KEYS_CANVAS, "Nodes", "Add", "<Shift>a", "canvas.add"},
    {KEYS_CANVAS, NULL, "Add, unless a subgraph is selected", "Tab", "canvas.enter-or-add"},
    {KEYS_CANVAS, NULL, "Delete", "Delete x", "canvas.delete"},
    {KEYS_CANVAS, NULL, NULL, "BackSpace", "canvas.delete"},
    {KEYS_CANVAS, NULL, "Delete and reconnect", "<Control>Delete", "canvas.dissolve"},
    {KEYS_CANVAS, NULL, "Cut", "<Control>x", "canvas.cut"},
    {KEYS_CANVAS, NULL, "Copy", "<Control>c", "canvas.copy"},
    {KEYS_CANVAS, NULL, "Paste", "<Control>v", "canvas.paste"},
    {KEYS_CANVAS, NULL, "Duplicate", "<Shift>d <Control>d", "canvas.duplicate"},
    {KEYS_CANVAS, NULL, "Rename", "F2", "canvas.rename"},
    {KEYS_CANVAS, NULL, "Mute", "m", "canvas.toggle::muted"},
    {KEYS_CANVAS, NULL, "Collapse", "h", "canvas.toggle::collapsed"},
    {KEYS_CANVAS, NULL, "Hide unused inputs", "<Control>h", "canvas.toggle::compact"},
    {KEYS_CANVAS, NULL, "Thumbnail", "<Shift>h", "canvas.toggle::thumbnail"},
    {KEYS_CANVAS, NULL, "Comment frame", "<Control>j", "canvas.add-frame"},

    {KEYS_CANVAS, "Wires", "Connect the selected nodes", "f", "canvas.connect"},
    {KEYS_CANVAS, NULL, "Use as the output", "o", "canvas.use-as-output"},
    {KEYS_CANVAS, NULL, "Show in the viewer", "v", "canvas.view"},
    {KEYS_CANVAS, NULL, "Show any output", "Ctrl+Shift+click it", NULL},
    {KEYS_CANVAS, NULL, "Insert a node", "Drag it onto a wire", NULL},
    {KEYS_CANVAS, NULL, "Cut wires", "Ctrl+right-drag across them", NULL},
    {KEYS_CANVAS, NULL, "Add a reroute dot", "Shift+right-drag; double-click removes it", NULL},

    {KEYS_CANVAS, "Subgraphs", "Make one of the selection", "<Control>g", "canvas.group"},
    {KEYS_CANVAS, NULL, "Ungroup", "<Control><Alt>g <Control><Shift>g", "canvas.ungroup"},
    {KEYS_CANVAS, NULL, NULL, "Return", "canvas.enter"},
    {KEYS_CANVAS, NULL, "Go inside", "Tab, Enter, or double-click it", NULL},
    {KEYS_CANVAS, NULL, "Leave", "<Shift>Tab <Control>Tab", "canvas.leave"},
    {KEYS_CANVAS, NULL, "Add a socket", "Wire to the hollow one on “in” or “out”", NULL},

    {KEYS_CANVAS, "Canvas", "Find", "<Control>f", "canvas.find"},
    {KEYS_CANVAS, NULL, "Select all", "<Control>a a", "canvas.select-all"},
    {KEYS_CANVAS, NULL, "Cancel, select nothing, or leave the subgraph", "Escape", "canvas.escape"},
    {KEYS_CANVAS, NULL, "Select a neighbour", "", "canvas.step::%s"},
    {KEYS_CANVAS, NULL, "Select it too", "<Shift>", "canvas.extend::%s"},
    {KEYS_CANVAS, NULL, "Move the selection", "<Alt>", "canvas.nudge::%s"},
    {KEYS_CANVAS, NULL, "Arrange", "l", "canvas.arrange"},
    {KEYS_CANVAS, NULL, "Show everything", "Home", "canvas.frame-all"},
    {KEYS_CANVAS, NULL, "Show the selection", "period KP_Delete", "canvas.frame-selected"},
    {KEYS_CANVAS, NULL, "Zoom in", "plus equal", "canvas.zoom::in"},
    {KEYS_CANVAS, NULL, "Zoom out", "minus", "canvas.zoom::out"},
    {KEYS_CANVAS, NULL, "Pan", "Middle-, right- or Alt-drag", NULL},

    {KEYS_VIEWER, "Viewer", "Handles that move", "g", "viewer.handles(0)"},
    {KEYS_VIEWER, NULL, "Handles that turn", "r", "viewer.handles(1)"},
    {KEYS_VIEWER, NULL, "Handles that scale", "s", "viewer.handles(2)"},
    {KEYS_VIEWER, NULL, "Fit", "Home", "viewer.zoom(0)"},
    {KEYS_VIEWER, NULL, "Actual size", "1", "viewer.zoom(1)"},
    {KEYS_VIEWER, NULL, "Show the output again", "Escape", "viewer.show-output"},
    {KEYS_VIEWER, NULL, "Orbit, pan and zoom the camera", "Drag, Shift+drag, wheel", NULL},
    {KEYS_VIEWER, NULL, "Pan and zoom the picture", "Alt+drag, Ctrl+wheel", NULL},
    {KEYS_VIEWER, NULL, "Shoot a splat", "Click, with an ink node selected", NULL},

    {KEYS_WINDOW, "Time", "Play or pause", "space", "time.play"},
    {KEYS_WINDOW, NULL, "One frame back", "<Control>Left", "time.step(-1)"},
    {KEYS_WINDOW, NULL, "One frame on", "<Control>Right", "time.step(1)"},
    {KEYS_TIMELINE, NULL, NULL, "Left", "time.step(-1)"},
    {KEYS_TIMELINE, NULL, NULL, "Right", "time.step(1)"},
    {KEYS_TIMELINE, NULL, "First frame", "Home", "time.go-to-end(-1)"},
    {KEYS_TIMELINE, NULL, "Last frame", "End", "time.go-to-end(1)"},
    {KEYS_TIMELINE, NULL, "Previous key", "Down", "time.go-to-key(-1)"},
    {KEYS_TIMELINE, NULL, "Next key", "Up", "time.go-to-key(1)"},
    {KEYS_TIMELINE, NULL, "Delete the key", "Delete x", "time.delete-key"},
};

static bool takes_arrows(const shortcut *entry)
{
    return entry->action && g_str_has_suffix(entry->action, "%s");
}

static void bind_keys(GtkShortcutController *controller, const char *keys, const char *action)
{
    g_autofree char *trigger = g_strdelimit(g_strdup(keys), " ", '|');
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_action_parse_detailed_name(action, &name, &target, NULL);
    GtkShortcut *binding =
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(trigger), gtk_named_action_new(name));
    gtk_shortcut_set_arguments(binding, target);
    gtk_shortcut_controller_add_shortcut(controller, binding);
}

void shortcuts_install(GtkWidget *widget, key_scope scope)
{
    static const char *const arrows[] = {"Left", "Right", "Up", "Down"};
    GtkEventController *controller = gtk_shortcut_controller_new();
    for (const shortcut *entry = shortcuts; entry < shortcuts + G_N_ELEMENTS(shortcuts); entry++) {
        if (entry->scope != scope || !entry->action)
            continue;
        if (!takes_arrows(entry))
            bind_keys(GTK_SHORTCUT_CONTROLLER(controller), entry->keys, entry->action);
        for (size_t i = 0; takes_arrows(entry) && i < G_N_ELEMENTS(arrows); i++) {
            g_autofree char *keys = g_strconcat(entry->keys, arrows[i], NULL);
            g_autofree char *action =
                g_strdup_printf("%.*s%s", (int)strlen(entry->action) - 2, entry->action, arrows[i]);
            bind_keys(GTK_SHORTCUT_CONTROLLER(controller), keys, action);
        }
    }
    /* Ahead of GtkPaned, which has its own idea of F6. */
    if (scope == KEYS_PANES)
        gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(widget, controller);
}

char *shortcuts_find(const char *action)
{
    for (size_t i = 0; i < G_N_ELEMENTS(shortcuts); i++)
        if (g_strcmp0(shortcuts[i].action, action) == 0)
            return g_strndup(shortcuts[i].keys, strcspn(shortcuts[i].keys, " "));
    return NULL;
}

static GtkWidget *row_for(const shortcut *entry)
{
    g_autofree char *keys = takes_arrows(entry)
                                ? g_strconcat(entry->keys, "Left ", entry->keys, "Right", NULL)
                                : g_strdup(entry->keys);
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", entry->title, NULL);
    GtkWidget *how = entry->action ? gtk_shortcut_label_new(keys) : gtk_label_new(keys);
    gtk_widget_set_valign(how, GTK_ALIGN_CENTER);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), how);
    return row;
}

/* Not a GtkShortcutsWindow, whose pages make GTK 4.8 print warnings. */
GtkWindow *shortcuts_window_new(void)
{
    AdwPreferencesPage *page = ADW_PREFERENCES_PAGE(adw_preferences_page_new());
    AdwPreferencesGroup *group = NULL;
    for (const shortcut *entry = shortcuts; entry < shortcuts + G_N_ELEMENTS(shortcuts); entry++) {
        if (entry->group) {
            group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", entry->group, NULL);
            adw_preferences_page_add(page, group);
        }
        if (entry->title)
            adw_preferences_group_add(group, row_for(entry));
    }
    AdwPreferencesWindow *window =
        g_object_new(ADW_TYPE_PREFERENCES_WINDOW, "title", "Keyboard Shortcuts", "modal", FALSE,
                     "default-height", 720, NULL);
    adw_preferences_window_add(window, page);
    return GTK_WINDOW(window);
}
