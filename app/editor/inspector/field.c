#include "inspector/field.h"

#include "widgets.h"

struct _EditorField {
    GtkEntry parent;
    char *known; /* what it was last set to */
};

G_DEFINE_FINAL_TYPE(EditorField, editor_field, GTK_TYPE_ENTRY)

static bool is_typed_in(EditorField *self)
{
    return !g_str_equal(gtk_editable_get_text(GTK_EDITABLE(self)), self->known);
}

static void show_known(EditorField *self)
{
    if (is_typed_in(self))
        gtk_editable_set_text(GTK_EDITABLE(self), self->known);
}

void editor_field_set(GtkWidget *field, const char *text)
{
    EditorField *self = EDITOR_FIELD(field);
    bool is_left_alone = is_typed_in(self);
    g_free(self->known);
    self->known = g_strdup(text);
    if (!is_left_alone)
        show_known(self);
}

static void finish(EditorField *self)
{
    g_autofree char *text =
        is_typed_in(self) ? g_strdup(gtk_editable_get_text(GTK_EDITABLE(self))) : NULL;
    show_known(self);
    gtk_editable_select_region(GTK_EDITABLE(self), 0, 0);
    if (text)
        g_signal_emit_by_name(self, "finished", g_strstrip(text));
}

/* The keys then go back to whatever the pointer is over. */
static void let_go_of_keyboard(EditorField *self)
{
    GtkWidget *popover = gtk_widget_get_ancestor(GTK_WIDGET(self), GTK_TYPE_POPOVER);
    finish(self);
    if (popover)
        gtk_popover_popdown(GTK_POPOVER(popover));
    gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
}

static gboolean on_key(EditorField *self, guint key)
{
    if (key != GDK_KEY_Escape)
        return FALSE;
    show_known(self);
    let_go_of_keyboard(self);
    return TRUE;
}

static void editor_field_finalize(GObject *object)
{
    g_free(EDITOR_FIELD(object)->known);
    G_OBJECT_CLASS(editor_field_parent_class)->finalize(object);
}

static void editor_field_class_init(EditorFieldClass *class)
{
    G_OBJECT_CLASS(class)->finalize = editor_field_finalize;
    g_signal_new("finished", EDITOR_TYPE_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 1, G_TYPE_STRING);
}

static void editor_field_init(EditorField *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->known = g_strdup("");
    g_object_set(self, "width-chars", 4, "hexpand", TRUE, "enable-undo", FALSE, NULL);
    gtk_widget_add_css_class(widget, "number");
    follow(widget_add_controller(widget, gtk_event_controller_key_new()), "key-pressed", on_key,
           self);
    follow(widget_add_controller(widget, gtk_event_controller_focus_new()), "leave", finish, self);
    g_signal_connect(self, "activate", G_CALLBACK(let_go_of_keyboard), NULL);
}

GtkWidget *editor_field_new(const char *name, const char *hint)
{
    return widget_describe(g_object_new(EDITOR_TYPE_FIELD, "placeholder-text", hint, NULL), name);
}
