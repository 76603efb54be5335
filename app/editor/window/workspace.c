#include "window/workspace.h"

#include "canvas/canvas.h"
#include "inspector/pages.h"
#include "timeline/timeline.h"
#include "viewer/viewer.h"
#include "widgets.h"

enum { CANVAS, VIEWER, TIMELINE, INSPECTOR, PANE_COUNT };
enum { SIDE_WIDTH = 540, VIEWER_HEIGHT = 356, TIMELINE_HEIGHT = 76 };

struct _EditorWorkspace {
    AdwBin parent;
    EditorRenderer *renderer;
    GSimpleActionGroup *actions;
    GtkWidget *panes[PANE_COUNT];
};

G_DEFINE_FINAL_TYPE(EditorWorkspace, editor_workspace, ADW_TYPE_BIN)

static void next_pane(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED,
                      void *data)
{
    EditorWorkspace *self = data;
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(data));
    int next = CANVAS;
    for (int i = 0; focus && i < PANE_COUNT; i++)
        next = gtk_widget_is_ancestor(focus, self->panes[i]) ? (i + 1) % PANE_COUNT : next;
    if (next == INSPECTOR)
        gtk_widget_child_focus(self->panes[next], GTK_DIR_TAB_FORWARD);
    else
        gtk_widget_grab_focus(self->panes[next]);
}

static void editor_workspace_dispose(GObject *object)
{
    EditorWorkspace *self = EDITOR_WORKSPACE(object);
    G_OBJECT_CLASS(editor_workspace_parent_class)->dispose(object);
    g_clear_object(&self->actions);
    g_clear_object(&self->renderer);
}

static gboolean editor_workspace_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(EDITOR_WORKSPACE(widget)->panes[CANVAS]);
}

static void editor_workspace_class_init(EditorWorkspaceClass *class)
{
    G_OBJECT_CLASS(class)->dispose = editor_workspace_dispose;
    GTK_WIDGET_CLASS(class)->grab_focus = editor_workspace_grab_focus;
}

static void editor_workspace_init(EditorWorkspace *self)
{
    static const GActionEntry entries[] = {{"next-pane", .activate = next_pane}};
    self->actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                    self);
}

/* The first keeps `length` as the window grows. A narrow handle would take presses from well inside
 * its neighbours, such as the ruler. */
static GtkWidget *stack_panes(GtkWidget *first, int length, GtkWidget *second)
{
    return g_object_new(GTK_TYPE_PANED, "orientation", GTK_ORIENTATION_VERTICAL, "start-child",
                        first, "end-child", second, "position", length, "resize-start-child", FALSE,
                        "shrink-start-child", FALSE, "shrink-end-child", FALSE, "wide-handle", TRUE,
                        NULL);
}

GtkWidget *editor_workspace_new(EditorDocument *document, bool is_paused, int width)
{
    static const char *const switches[] = {"paused", "timed"};
    EditorWorkspace *self = g_object_new(EDITOR_TYPE_WORKSPACE, NULL);
    self->renderer = editor_renderer_new(document, is_paused);
    for (size_t i = 0; i < G_N_ELEMENTS(switches); i++) {
        g_autoptr(GPropertyAction) action =
            g_property_action_new(switches[i], self->renderer, switches[i]);
        g_action_map_add_action(G_ACTION_MAP(self->actions), G_ACTION(action));
    }
    GtkWidget **panes = self->panes;
    panes[CANVAS] = editor_canvas_new(document, self->renderer);
    panes[VIEWER] = editor_viewer_new(document, self->renderer);
    panes[TIMELINE] = editor_timeline_new(document, self->renderer);
    panes[INSPECTOR] = inspector_new(document, self->renderer);
    GtkWidget *side = stack_panes(panes[VIEWER], VIEWER_HEIGHT,
                                  stack_panes(panes[TIMELINE], TIMELINE_HEIGHT, panes[INSPECTOR]));
    adw_bin_set_child(ADW_BIN(self),
                      g_object_new(GTK_TYPE_PANED, "start-child", panes[CANVAS], "end-child", side,
                                   "position", MAX(width - SIDE_WIDTH, width / 2),
                                   "shrink-start-child", FALSE, "shrink-end-child", FALSE,
                                   "wide-handle", TRUE, NULL));
    return GTK_WIDGET(self);
}

EditorRenderer *editor_workspace_renderer(EditorWorkspace *self)
{
    return self->renderer;
}

void editor_workspace_lend_actions(EditorWorkspace *self, GtkWidget *window)
{
    gtk_widget_insert_action_group(window, "work", self ? G_ACTION_GROUP(self->actions) : NULL);
    gtk_widget_insert_action_group(
        window, "canvas", self ? editor_canvas_actions(EDITOR_CANVAS(self->panes[CANVAS])) : NULL);
    gtk_widget_insert_action_group(
        window, "viewer", self ? editor_viewer_actions(EDITOR_VIEWER(self->panes[VIEWER])) : NULL);
    gtk_widget_insert_action_group(
        window, "time",
        self ? editor_timeline_actions(EDITOR_TIMELINE(self->panes[TIMELINE])) : NULL);
}
