/* The trail of instances from the top level to the open subgraph, and the view of each. */
#include "canvas/private.h"

typedef struct view {
    point offset;
    float zoom;
} view;

static void on_leaving(EditorCanvas *self)
{
    canvas_cancel_tool(self);
    canvas_close_panel(self);
    self->selected_frame = -1;
    if (self->is_framed)
        g_hash_table_insert(self->earlier_views, g_strdup(editor_document_instance(self->document)),
                            g_memdup2(&(view){self->offset, self->zoom}, sizeof(view)));
}

static void on_entered(EditorCanvas *self)
{
    const view *earlier =
        g_hash_table_lookup(self->earlier_views, editor_document_instance(self->document));
    self->is_framed = earlier != NULL;
    if (earlier) {
        self->offset = earlier->offset;
        self->zoom = earlier->zoom;
    }
    canvas_update_actions(self);
}

static void add_step(EditorCanvas *self, const char *path, const char *title, bool is_last)
{
    GtkWidget *label = text_label_new(title, is_last ? "heading" : NULL);
    if (*path)
        gtk_box_append(GTK_BOX(self->trail), gtk_image_new_from_icon_name("go-next-symbolic"));
    if (is_last) {
        gtk_box_append(GTK_BOX(self->trail), label);
        return;
    }
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", label, "has-frame", FALSE,
                                     "focus-on-click", FALSE, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", path);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "canvas.go-to");
    gtk_box_append(GTK_BOX(self->trail), button);
}

/* The instance, and its subgraph where that has another name. */
static char *title_of(EditorCanvas *self, const char *path)
{
    const char *node = NULL;
    const sheen_graph *holder = sheen_graph_locate(canvas_graph(self), path, &node);
    const char *name = type_title(sheen_graph_node_type(holder, node));
    return g_str_equal(node, name) ? g_strdup(node) : g_strdup_printf("%s (%s)", node, name);
}

static void show_trail(EditorCanvas *self)
{
    const char *instance = editor_document_instance(self->document);
    box_clear(self->trail);
    gtk_widget_set_visible(self->trail, *instance != '\0');
    if (!*instance)
        return;
    g_autofree char *file = editor_document_title(self->document);
    add_step(self, "", file, false);
    for (size_t end = 1; end <= strlen(instance); end++) {
        if (instance[end] && instance[end] != '/')
            continue;
        g_autofree char *path = g_strndup(instance, end);
        g_autofree char *title = title_of(self, path);
        add_step(self, path, title, !instance[end]);
    }
}

void canvas_follow_nesting(EditorCanvas *self)
{
    self->earlier_views = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    gtk_widget_set_css_classes(self->trail, (const char *[]){"floating", "trail", NULL});
    show_trail(self);
    follow(self->document, "leaving", on_leaving, self);
    follow(self->document, "entered", on_entered, self);
    follow(self->document, "changed", show_trail, self);
}
