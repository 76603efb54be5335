/* GTK's own chooser has no colours beyond white, and does not say when a drag begins. */
#include "inspector/color_picker.h"

#include "inspector/gradient.h"
#include "inspector/number.h"
#include "pen.h"
#include "widgets.h"

#include <math.h>

enum { STRIP_HEIGHT = 16, STRIP_PITCH = 24, SQUARE_HEIGHT = 150 };

struct _EditorColorPicker {
    GtkBox parent;
    EditorDocument *document;
    char *node;
    const sheen_input_desc *input;
    size_t stop; /* if the input is a gradient */
    GtkWidget *area, *code, *alpha_number, *brightness_number;
    /* Kept apart from the colour, which forgets its hue when it is grey. */
    float hue, saturation, value, alpha, brightness;
    graphene_point_t press;
    guint64 gesture;
    bool is_writing;
};

G_DEFINE_FINAL_TYPE(EditorColorPicker, editor_color_picker, GTK_TYPE_BOX)

static paint hsv_paint(float hue, float saturation, float value, float alpha)
{
    float shares[4] = {[3] = alpha};
    paint color = 0;
    gtk_hsv_to_rgb(hue, saturation, value, &shares[0], &shares[1], &shares[2]);
    for (int i = 0; i < 4; i++)
        color = color << 8 | (paint)lroundf(255 * CLAMP(shares[i], 0, 1));
    return color;
}

static paint chosen_paint(const EditorColorPicker *self)
{
    return hsv_paint(self->hue, self->saturation, self->value, self->alpha);
}

static void take_paint(EditorColorPicker *self, paint color)
{
    float hue = 0;
    if (color == chosen_paint(self))
        return;
    gtk_rgb_to_hsv(paint_share(color, 0), paint_share(color, 1), paint_share(color, 2), &hue,
                   &self->saturation, &self->value);
    self->hue = self->saturation > 0 ? hue : self->hue;
    self->alpha = paint_share(color, 3);
}

static sheen_number load_color(EditorColorPicker *self)
{
    if (!input_is_gradient(self->input))
        return editor_document_read(self->document, self->node, self->input).number;
    gradient ramp = gradient_read(self->document, self->node, self->input);
    const float *color = ramp.stops[self->stop].color;
    return (sheen_number){SHEEN_COLOR, {color[0], color[1], color[2], color[3]}};
}

static void store_color(EditorColorPicker *self, sheen_number color, guint64 gesture)
{
    if (!input_is_gradient(self->input)) {
        editor_document_set_number(self->document, self->node, self->input, color, gesture);
        return;
    }
    gradient ramp = gradient_read(self->document, self->node, self->input);
    /* Four places tell all the sRGB levels apart, and keep the file tidy. */
    for (int i = 0; i < 4; i++)
        ramp.stops[self->stop].color[i] = roundf(color.value[i] * 10000) / 10000;
    gradient_write(&ramp, self->document, self->node, self->input, gesture);
}

static void refresh(EditorColorPicker *self)
{
    const sheen_number color = load_color(self);
    float peak = fmaxf(fmaxf(color.value[0], color.value[1]), color.value[2]);
    if (!self->is_writing) {
        take_paint(self, paint_from_color(color.value));
        self->brightness = fmaxf(peak, 1);
    }
    paint shown = chosen_paint(self);
    g_autofree char *code = g_strdup_printf("#%06x", shown >> 8);
    gtk_editable_set_text(GTK_EDITABLE(self->code), code);
    editor_number_set(EDITOR_NUMBER(self->alpha_number), self->alpha);
    editor_number_set(EDITOR_NUMBER(self->brightness_number), self->brightness);
    gtk_widget_queue_draw(self->area);
}

static void write_color(EditorColorPicker *self, guint64 gesture)
{
    sheen_number color = {SHEEN_COLOR, {[3] = paint_share(chosen_paint(self), 3)}};
    for (int i = 0; i < 3; i++)
        color.value[i] =
            sheen_srgb_to_linear(paint_share(chosen_paint(self), i)) * self->brightness;
    self->is_writing = true;
    store_color(self, color, gesture);
    refresh(self);
    self->is_writing = false;
}

static void fill_gradient(cairo_t *cr, graphene_rect_t bounds, bool is_vertical, const paint *stops,
                          int count)
{
    cairo_pattern_t *pattern = cairo_pattern_create_linear(
        0, 0, is_vertical ? 0 : bounds.size.width, is_vertical ? bounds.size.height : 0);
    for (int i = 0; i < count; i++)
        cairo_pattern_add_color_stop_rgba(pattern, (double)i / (count - 1),
                                          paint_share(stops[i], 0), paint_share(stops[i], 1),
                                          paint_share(stops[i], 2), paint_share(stops[i], 3));
    pen_rounded(cr, bounds, 5);
    cairo_set_source(cr, pattern);
    cairo_fill(cr);
    cairo_pattern_destroy(pattern);
}

static void draw_knob(cairo_t *cr, double x, double y)
{
    pen_circle(cr, x, y, 6);
    pen_stroke(cr, 0x000000aa, 4);
    pen_circle(cr, x, y, 6);
    pen_stroke(cr, 0xffffffff, 2);
}

static void draw(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cr, int width,
                 int height G_GNUC_UNUSED, void *data)
{
    const EditorColorPicker *self = data;
    graphene_rect_t square = GRAPHENE_RECT_INIT(0, 0, (float)width, SQUARE_HEIGHT);
    graphene_rect_t strip = GRAPHENE_RECT_INIT(0, SQUARE_HEIGHT + STRIP_PITCH - STRIP_HEIGHT,
                                               (float)width, STRIP_HEIGHT);
    paint hues[7];
    for (int i = 0; i < 7; i++)
        hues[i] = hsv_paint((float)i / 6, 1, 1, 1);
    fill_gradient(cr, square, false, (const paint[]){0xffffffff, hsv_paint(self->hue, 1, 1, 1)}, 2);
    fill_gradient(cr, square, true, (const paint[]){0, 0xff}, 2);
    fill_gradient(cr, strip, false, hues, 7);
    draw_knob(cr, self->saturation * (double)width, (1 - self->value) * SQUARE_HEIGHT);
    draw_knob(cr, self->hue * (double)width, strip.origin.y + STRIP_HEIGHT / 2.0);
}

static void on_drag(EditorColorPicker *self, double dx, double dy)
{
    float across = (float)CLAMP((self->press.x + dx) / gtk_widget_get_width(self->area), 0, 1);
    if (self->press.y > SQUARE_HEIGHT) {
        self->hue = across;
    } else {
        self->saturation = across;
        self->value = 1 - (float)CLAMP((self->press.y + dy) / SQUARE_HEIGHT, 0, 1);
    }
    /* A colour that cannot be seen is surely not what is being picked. */
    self->alpha = self->alpha > 0 ? self->alpha : 1;
    write_color(self, self->gesture);
}

static void on_press(EditorColorPicker *self, double x, double y)
{
    self->press = (graphene_point_t){(float)x, (float)y};
    self->gesture = editor_gesture_new();
    on_drag(self, 0, 0);
}

/* Takes whatever CSS does, and a code without its #. */
static void on_code_entered(EditorColorPicker *self)
{
    g_autofree char *typed = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->code))));
    g_autofree char *marked = g_strconcat("#", typed, NULL);
    GdkRGBA color;
    if (!gdk_rgba_parse(&color, typed) && !gdk_rgba_parse(&color, marked)) {
        gtk_widget_error_bell(self->code);
        return;
    }
    gtk_rgb_to_hsv(color.red, color.green, color.blue, &self->hue, &self->saturation, &self->value);
    self->alpha = color.alpha < 1 || self->alpha == 0 ? color.alpha : self->alpha;
    write_color(self, 0);
}

static void on_number_edited(EditorColorPicker *self, double value, guint64 gesture,
                             GtkWidget *number)
{
    *(number == self->alpha_number ? &self->alpha : &self->brightness) = (float)fmax(value, 0);
    write_color(self, gesture);
}

static void editor_color_picker_finalize(GObject *object)
{
    g_object_unref(EDITOR_COLOR_PICKER(object)->document);
    g_free(EDITOR_COLOR_PICKER(object)->node);
    G_OBJECT_CLASS(editor_color_picker_parent_class)->finalize(object);
}

static gboolean editor_color_picker_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(EDITOR_COLOR_PICKER(widget)->code);
}

static void editor_color_picker_class_init(EditorColorPickerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = editor_color_picker_finalize;
    GTK_WIDGET_CLASS(class)->grab_focus = editor_color_picker_grab_focus;
}

static void editor_color_picker_init(EditorColorPicker *self)
{
    static const sheen_input_desc alpha = {.type = SHEEN_FLOAT, .limits = {0, 1}};
    static const sheen_input_desc brightness = {.type = SHEEN_FLOAT, .slider = {1, 10}};
    self->area = drawing_area_new("Hue, saturation and value", draw, self);
    g_object_set(self->area, "content-width", 300, "content-height", SQUARE_HEIGHT + STRIP_PITCH,
                 "focusable", FALSE, NULL);
    self->code = widget_describe(g_object_new(GTK_TYPE_ENTRY, "width-chars", 8, "max-width-chars",
                                              8, "enable-undo", FALSE, NULL),
                                 "sRGB code");
    gtk_widget_add_css_class(self->code, "number");
    self->alpha_number = editor_number_new(&alpha, "Alpha");
    self->brightness_number = widget_describe(editor_number_new(&brightness, "Brightness"),
                                              "Brightness, for colours beyond white");
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);
    gtk_box_append(GTK_BOX(self), self->area);
    gtk_box_append(GTK_BOX(self), row_new(6, self->code, gtk_label_new("Alpha"), self->alpha_number,
                                          gtk_label_new("×"), self->brightness_number, NULL));

    widget_on_drag(self->area, G_CALLBACK(on_press), G_CALLBACK(on_drag), G_CALLBACK(on_drag),
                   self);
    follow(self->code, "activate", on_code_entered, self);
    follow(self->alpha_number, "edited", on_number_edited, self);
    follow(self->brightness_number, "edited", on_number_edited, self);
}

GtkWidget *editor_color_picker_new(EditorDocument *document, const char *node,
                                   const sheen_input_desc *input)
{
    EditorColorPicker *self = g_object_new(EDITOR_TYPE_COLOR_PICKER, NULL);
    self->document = g_object_ref(document);
    self->node = g_strdup(node);
    self->input = input;
    refresh(self);
    follow(document, "changed", refresh, self);
    follow(document, "view-changed", refresh, self);
    return GTK_WIDGET(self);
}

void editor_color_picker_show_stop(EditorColorPicker *self, size_t stop)
{
    self->stop = stop;
    refresh(self);
}
