#include "inspector/gradient_editor.h"

#include "inspector/color_picker.h"
#include "inspector/gradient.h"
#include "inspector/number.h"
#include "pen.h"
#include "widgets.h"

#include <math.h>

enum { BAR_HEIGHT = 24, KNOB_RADIUS = 7, MARGIN = KNOB_RADIUS + 1, DRAG_THRESHOLD = 3 };

struct _EditorGradient {
    GtkBox parent;
    EditorDocument *document;
    char *node;
    const sheen_input_desc *input;
    GtkWidget *bar, *position, *picker, *remove_button;

    gradient ramp;
    size_t chosen;
    float start_position;
    bool has_dragged;
    guint64 gesture;
};

G_DEFINE_FINAL_TYPE(EditorGradient, editor_gradient, GTK_TYPE_BOX)

static float bar_width(EditorGradient *self)
{
    return (float)MAX(gtk_widget_get_width(self->bar) - 2 * MARGIN, 1);
}

static float knob_x(EditorGradient *self, size_t index)
{
    return MARGIN + CLAMP(self->ramp.stops[index].position, 0, 1) * bar_width(self);
}

static void refresh(EditorGradient *self)
{
    self->ramp = gradient_read(self->document, self->node, self->input);
    self->chosen = MIN(self->chosen, self->ramp.count - 1);
    editor_number_set(EDITOR_NUMBER(self->position), self->ramp.stops[self->chosen].position);
    editor_color_picker_show_stop(EDITOR_COLOR_PICKER(self->picker), self->chosen);
    gtk_widget_set_sensitive(self->remove_button, self->ramp.count > 1);
    gtk_widget_queue_draw(self->bar);
}

static void store(EditorGradient *self, guint64 gesture)
{
    gradient_write(&self->ramp, self->document, self->node, self->input, gesture);
    refresh(self);
}

static void draw(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cr, int width G_GNUC_UNUSED,
                 int height G_GNUC_UNUSED, void *data)
{
    EditorGradient *self = data;
    gradient_paint(&self->ramp, cr, GRAPHENE_RECT_INIT(MARGIN, 0, bar_width(self), BAR_HEIGHT));
    for (size_t i = 0; i < self->ramp.count; i++) {
        pen_circle(cr, knob_x(self, i), BAR_HEIGHT, KNOB_RADIUS - 1);
        pen_color(cr, paint_from_color(self->ramp.stops[i].color) | 0xff);
        cairo_fill_preserve(cr);
        pen_stroke(cr, i == self->chosen ? theme_get()->selection : theme_get()->faint_text, 2.5);
    }
}

static float tidy_position(double position)
{
    return (float)(round(CLAMP(position, 0, 1) * 1000) / 1000);
}

static void move_chosen(EditorGradient *self, double position, guint64 gesture)
{
    self->ramp.stops[self->chosen].position = tidy_position(position);
    store(self, gesture);
}

static void add_stop(EditorGradient *self, double position, guint64 gesture)
{
    if (self->ramp.count == MOST_STOPS)
        return;
    self->ramp.stops[self->ramp.count] = gradient_sample(&self->ramp, tidy_position(position));
    self->chosen = self->ramp.count++;
    store(self, gesture);
}

/* The nearest stop to the right of the chosen one, or to the left; failing that, itself. */
static size_t neighbour(EditorGradient *self, float direction)
{
    size_t nearest = self->chosen;
    float least = INFINITY;
    for (size_t i = 0; i < self->ramp.count; i++) {
        float distance = direction * (knob_x(self, i) - knob_x(self, self->chosen));
        nearest = distance > 0 && distance < least ? i : nearest;
        least = nearest == i && distance > 0 ? distance : least;
    }
    return nearest;
}

static void add_beside_chosen(EditorGradient *self)
{
    const gradient_stop *stops = self->ramp.stops;
    size_t other = neighbour(self, neighbour(self, 1) == self->chosen ? -1 : 1);
    add_stop(self, (stops[self->chosen].position + stops[other].position) / 2, 0);
}

static void remove_chosen(EditorGradient *self)
{
    gradient_stop *stop = self->ramp.stops + self->chosen;
    if (self->ramp.count == 1)
        return;
    memmove(stop, stop + 1, (--self->ramp.count - self->chosen) * sizeof *stop);
    store(self, 0);
}

static void on_press(EditorGradient *self, double x)
{
    gtk_widget_grab_focus(self->bar);
    self->gesture = editor_gesture_new();
    self->has_dragged = false;
    for (size_t i = 0; i < self->ramp.count; i++)
        if (fabs(knob_x(self, i) - x) < fabs(knob_x(self, self->chosen) - x))
            self->chosen = i;
    if (fabs(knob_x(self, self->chosen) - x) > MARGIN)
        add_stop(self, (x - MARGIN) / bar_width(self), self->gesture);
    refresh(self);
    self->start_position = self->ramp.stops[self->chosen].position;
}

static void on_drag(EditorGradient *self, double dx)
{
    self->has_dragged |= fabs(dx) >= DRAG_THRESHOLD;
    if (self->has_dragged)
        move_chosen(self, self->start_position + dx / bar_width(self), self->gesture);
}

static gboolean on_key(EditorGradient *self, guint key)
{
    if (key == GDK_KEY_Delete || key == GDK_KEY_x)
        remove_chosen(self);
    else if (key == GDK_KEY_Left || key == GDK_KEY_Right)
        self->chosen = neighbour(self, key == GDK_KEY_Left ? -1 : 1);
    else
        return FALSE;
    refresh(self);
    return TRUE;
}

static void editor_gradient_finalize(GObject *object)
{
    g_object_unref(EDITOR_GRADIENT(object)->document);
    g_free(EDITOR_GRADIENT(object)->node);
    G_OBJECT_CLASS(editor_gradient_parent_class)->finalize(object);
}

static void editor_gradient_class_init(EditorGradientClass *class)
{
    G_OBJECT_CLASS(class)->finalize = editor_gradient_finalize;
}

static void editor_gradient_init(EditorGradient *self)
{
    self->bar = drawing_area_new("Gradient", draw, self);
    g_object_set(self->bar, "vexpand", FALSE, "content-height", BAR_HEIGHT + MARGIN, NULL);
    widget_on_drag(self->bar, G_CALLBACK(on_press), G_CALLBACK(on_drag), G_CALLBACK(on_drag), self);
    follow(widget_add_controller(self->bar, gtk_event_controller_key_new()), "key-pressed", on_key,
           self);
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);
    gtk_box_append(GTK_BOX(self), self->bar);
}

static GtkWidget *make_controls(EditorGradient *self)
{
    static const sheen_input_desc position = {.type = SHEEN_FLOAT, .limits = {0, 1}};
    GtkWidget *add = icon_button_new("list-add-symbolic", "Add a stop", NULL);
    GtkWidget *color =
        g_object_new(GTK_TYPE_MENU_BUTTON, "label", "Colour", "popover",
                     g_object_new(GTK_TYPE_POPOVER, "child", self->picker, NULL), NULL);
    self->position =
        widget_describe(editor_number_new(&position, "Position"), "The stop's position");
    self->remove_button = icon_button_new("list-remove-symbolic", "Remove the stop", NULL);
    follow(add, "clicked", add_beside_chosen, self);
    follow(self->remove_button, "clicked", remove_chosen, self);
    follow(self->position, "edited", move_chosen, self);
    return row_new(2, add, self->remove_button, self->position,
                   widget_describe(color, "The stop's colour"), NULL);
}

GtkWidget *editor_gradient_new(EditorDocument *document, const char *node,
                               const sheen_input_desc *input)
{
    EditorGradient *self = g_object_new(EDITOR_TYPE_GRADIENT, NULL);
    self->picker = editor_color_picker_new(document, node, input);
    self->input = input;
    self->node = g_strdup(node);
    self->document = g_object_ref(document);
    gtk_box_append(GTK_BOX(self), make_controls(self));
    refresh(self);
    follow(document, "changed", refresh, self);
    return GTK_WIDGET(self);
}
