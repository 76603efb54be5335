#include "inspector/number.h"

#include "inspector/inputs.h"
#include "widgets.h"

#include <math.h>

enum { DRAG_THRESHOLD = 3, PIXELS_A_KEY = 10 };

struct _EditorNumber {
    GtkEntry parent;
    const sheen_input_desc *input;
    float value;
    bool is_typed_in; /* the text is the user's, not `value` */
    bool was_clicked, is_pressed;
    guint64 gesture; /* 0 until the drag has begun */
    scrubber motion;
};

G_DEFINE_FINAL_TYPE(EditorNumber, editor_number, GTK_TYPE_ENTRY)

static bool has_keyboard(EditorNumber *self)
{
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    return focus && gtk_widget_is_ancestor(focus, GTK_WIDGET(self));
}

static void show_value(EditorNumber *self)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    sheen_range range = input_slider_range(self->input);
    bool has_bar = self->input->type == SHEEN_FLOAT && range.max > range.min;
    if (!g_str_equal(gtk_editable_get_text(GTK_EDITABLE(self)), format_number(text, self->value)))
        gtk_editable_set_text(GTK_EDITABLE(self), text);
    gtk_entry_set_progress_fraction(
        GTK_ENTRY(self),
        has_bar ? CLAMP((self->value - range.min) / (range.max - range.min), 0, 1) : 0);
    self->is_typed_in = false;
}

void editor_number_set(EditorNumber *self, float value)
{
    self->value = value;
    if (!self->is_typed_in)
        show_value(self);
}

static void edit(EditorNumber *self, float value, guint64 gesture)
{
    self->value = value;
    show_value(self);
    g_signal_emit_by_name(self, "edited", (double)value, gesture);
}

/* Takes a decimal comma for a point, and "1/3" for a third. */
static bool parse_typed(const char *typed, double *value)
{
    g_autofree char *text = g_strstrip(g_strdelimit(g_strdup(typed), ",", '.'));
    char *end = NULL;
    *value = g_ascii_strtod(text, &end);
    bool has_digits = end != text;
    end += strspn(end, " ");
    if (*end == '/' || *end == '*') {
        bool divides = *end == '/';
        double other = g_ascii_strtod(end + 1, &end);
        *value = divides ? *value / other : *value * other;
    }
    return has_digits && !*end && isfinite((float)*value);
}

static void take_typed(EditorNumber *self)
{
    double value = 0;
    if (!self->is_typed_in)
        return;
    if (parse_typed(gtk_editable_get_text(GTK_EDITABLE(self)), &value)) {
        edit(self, (float)(self->input->flags & SHEEN_WHOLE ? round(value) : value), 0);
    } else {
        gtk_widget_error_bell(GTK_WIDGET(self));
        show_value(self);
    }
}

/* Someone who came with the pointer wants the keys to go back to whatever it is over. */
static void finish_typing(EditorNumber *self)
{
    g_autoptr(EditorNumber) kept = g_object_ref(self);
    take_typed(self);
    if (self->was_clicked && has_keyboard(self))
        gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
    g_signal_emit_by_name(kept, "entered");
}

static void on_focus_left(EditorNumber *self)
{
    self->was_clicked = false;
    take_typed(self);
    gtk_editable_select_region(GTK_EDITABLE(self), 0, 0);
}

static void on_text_changed(EditorNumber *self)
{
    self->is_typed_in = true;
}

static gboolean on_key(EditorNumber *self, guint key, guint code G_GNUC_UNUSED,
                       GdkModifierType modifiers)
{
    if (key == GDK_KEY_Escape) {
        show_value(self);
        finish_typing(self);
    } else if (key == GDK_KEY_Up || key == GDK_KEY_Down) {
        take_typed(self);
        scrubber motion = scrubber_start(self->input, self->value);
        double pixels = motion.is_whole ? 1 / motion.step : PIXELS_A_KEY;
        edit(self, scrubber_move(&motion, key == GDK_KEY_Up ? pixels : -pixels, modifiers), 0);
    }
    return key == GDK_KEY_Escape || key == GDK_KEY_Up || key == GDK_KEY_Down;
}

static void on_press(EditorNumber *self, double x G_GNUC_UNUSED, double y G_GNUC_UNUSED,
                     GtkGesture *drag)
{
    self->is_pressed = !has_keyboard(self);
    self->gesture = 0;
    self->motion = scrubber_start(self->input, self->value);
    gtk_gesture_set_state(drag, self->is_pressed ? GTK_EVENT_SEQUENCE_CLAIMED
                                                 : GTK_EVENT_SEQUENCE_DENIED);
}

static void on_drag(EditorNumber *self, double dx, double dy G_GNUC_UNUSED,
                    GtkEventController *drag)
{
    if (self->is_pressed && !self->gesture && fabs(dx) >= DRAG_THRESHOLD)
        self->gesture = editor_gesture_new();
    if (self->gesture)
        edit(self,
             scrubber_move(&self->motion, dx, gtk_event_controller_get_current_event_state(drag)),
             self->gesture);
}

static void on_release(EditorNumber *self)
{
    if (self->is_pressed && !self->gesture) {
        gtk_widget_grab_focus(GTK_WIDGET(self));
        self->was_clicked = true;
    }
    self->is_pressed = false;
    self->gesture = 0;
}

static void editor_number_class_init(EditorNumberClass *class G_GNUC_UNUSED)
{
    g_signal_new("edited", EDITOR_TYPE_NUMBER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 2, G_TYPE_DOUBLE, G_TYPE_UINT64);
    g_signal_new("entered", EDITOR_TYPE_NUMBER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void editor_number_init(EditorNumber *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    GtkEventController *drag = widget_add_controller(widget, gtk_gesture_drag_new());
    GtkEventController *keys = widget_add_controller(widget, gtk_event_controller_key_new());
    gtk_event_controller_set_propagation_phase(drag, GTK_PHASE_CAPTURE);
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_object_set(self, "width-chars", 3, "max-width-chars", 3, "xalign", 0.5, "hexpand", TRUE,
                 "enable-undo", FALSE, "input-purpose", GTK_INPUT_PURPOSE_NUMBER, NULL);
    gtk_widget_add_css_class(widget, "number");
    gtk_widget_set_cursor_from_name(GTK_WIDGET(gtk_editable_get_delegate(GTK_EDITABLE(self))),
                                    "ew-resize");
    follow(drag, "drag-begin", on_press, self);
    follow(drag, "drag-update", on_drag, self);
    follow(drag, "drag-end", on_release, self);
    follow(keys, "key-pressed", on_key, self);
    follow(widget_add_controller(widget, gtk_event_controller_focus_new()), "leave", on_focus_left,
           self);
    g_signal_connect(self, "changed", G_CALLBACK(on_text_changed), NULL);
    g_signal_connect(self, "activate", G_CALLBACK(finish_typing), NULL);
}

GtkWidget *editor_number_new(const sheen_input_desc *input, const char *name)
{
    EditorNumber *self = g_object_new(EDITOR_TYPE_NUMBER, NULL);
    self->input = input;
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    return GTK_WIDGET(self);
}
