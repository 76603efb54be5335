#include "inspector/text_entry.h"

#include "widgets.h"

struct _EditorTextEntry {
    GtkEntry parent;
    guint64 gesture;
    bool is_being_set;
};

G_DEFINE_FINAL_TYPE(EditorTextEntry, editor_text_entry, GTK_TYPE_ENTRY)

void editor_text_entry_set(EditorTextEntry *self, const char *text)
{
    self->is_being_set = true;
    if (!g_str_equal(gtk_editable_get_text(GTK_EDITABLE(self)), text))
        gtk_editable_set_text(GTK_EDITABLE(self), text);
    self->is_being_set = false;
}

static void on_changed(EditorTextEntry *self)
{
    if (!self->is_being_set)
        g_signal_emit_by_name(self, "edited", gtk_editable_get_text(GTK_EDITABLE(self)),
                              self->gesture);
}

static void begin_visit(EditorTextEntry *self)
{
    self->gesture = editor_gesture_new();
}

static gboolean on_key(GtkEditable *self, guint key, guint code G_GNUC_UNUSED,
                       GdkModifierType modifiers)
{
    if (key != GDK_KEY_Return || !(modifiers & GDK_SHIFT_MASK))
        return FALSE;
    gtk_editable_delete_selection(self);
    int position = gtk_editable_get_position(self);
    gtk_editable_insert_text(self, "\n", 1, &position);
    gtk_editable_set_position(self, position);
    return TRUE;
}

static void editor_text_entry_class_init(EditorTextEntryClass *class G_GNUC_UNUSED)
{
    g_signal_new("edited", EDITOR_TYPE_TEXT_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_UINT64);
}

static void editor_text_entry_init(EditorTextEntry *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    GtkEventController *keys = widget_add_controller(widget, gtk_event_controller_key_new());
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_editable_set_enable_undo(GTK_EDITABLE(self), FALSE);
    gtk_widget_add_css_class(widget, "number");
    follow(keys, "key-pressed", on_key, self);
    follow(widget_add_controller(widget, gtk_event_controller_focus_new()), "enter", begin_visit,
           self);
    g_signal_connect(self, "changed", G_CALLBACK(on_changed), NULL);
}

GtkWidget *editor_text_entry_new(void)
{
    return g_object_new(EDITOR_TYPE_TEXT_ENTRY, NULL);
}
