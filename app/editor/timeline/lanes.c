/* The ruler, which scrubs, and below it a lane for each input that has keys. */
#include "timeline/private.h"

#include "pen.h"

#include <math.h>

enum { MOST_LANES = 200, KEY_REACH = 8, LEAST_TICK_SPACING = 46 };

static sheen_graph *graph_of(EditorTimeline *self)
{
    return editor_document_graph(self->document);
}

static double pixels_a_second(EditorTimeline *self)
{
    return MAX(gtk_widget_get_width(self->ruler) - 2 * TRACK_MARGIN, 1) /
           sheen_graph_settings(graph_of(self)).duration;
}

/* In the ruler; the lanes have their names before that. */
double timeline_x_of(EditorTimeline *self, double seconds)
{
    return TRACK_MARGIN + seconds * pixels_a_second(self);
}

static double lanes_offset(EditorTimeline *self)
{
    return gtk_widget_get_width(self->lanes_area) - gtk_widget_get_width(self->ruler);
}

static int frame_of(EditorTimeline *self, double seconds)
{
    return (int)CLAMP(round(seconds * sheen_graph_settings(graph_of(self)).fps), 0,
                      editor_document_frame_count(self->document));
}

static int frame_at(EditorTimeline *self, double x)
{
    return frame_of(self, (x - TRACK_MARGIN) / pixels_a_second(self));
}

static double key_time(EditorTimeline *self, const lane *track, size_t index)
{
    return sheen_graph_key_time(graph_of(self), track->node, track->input->id, index);
}

static void add_lanes(EditorTimeline *self, const char *node)
{
    if (!sheen_graph_node_has_keys(graph_of(self), node))
        return;
    const sheen_node_type *type = editor_document_node_type(self->document, node);
    for (size_t i = 0; type && i < type->input_count && self->lanes->len < MOST_LANES; i++) {
        sheen_input_state state = editor_document_read(self->document, node, &type->desc.inputs[i]);
        if (state.source == SHEEN_FROM_KEYS)
            g_array_append_vals(self->lanes,
                                &(lane){g_strdup(node), &type->desc.inputs[i], state.count}, 1);
    }
}

void timeline_find_lanes(EditorTimeline *self)
{
    g_array_set_size(self->lanes, 0);
    for (const char *const *node = editor_document_selection(self->document); *node; node++)
        add_lanes(self, *node);
    for (size_t i = 0, count = self->lanes->len ? 0 : sheen_graph_node_count(graph_of(self));
         i < count; i++)
        add_lanes(self, sheen_graph_node_id(graph_of(self), i));
    if (!self->gesture || self->chosen_lane >= (int)self->lanes->len)
        self->chosen_lane = -1;
    gtk_drawing_area_set_content_height(GTK_DRAWING_AREA(self->lanes_area),
                                        (int)self->lanes->len * LANE_HEIGHT);
    gtk_widget_queue_draw(self->ruler);
    gtk_widget_queue_draw(self->lanes_area);
}

static void draw_playhead(EditorTimeline *self, cairo_t *cr, double offset, int height)
{
    cairo_rectangle(
        cr, round(offset + timeline_x_of(self, editor_document_seconds(self->document))) - 1, 0, 2,
        height);
    pen_fill(cr, theme_get()->accent);
}

static void draw_ruler(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cr, int width, int height,
                       void *data)
{
    EditorTimeline *self = data;
    double least = LEAST_TICK_SPACING / pixels_a_second(self);
    double step = pow(10, floor(log10(least)));
    step *= least > 5 * step ? 10 : least > 2 * step ? 5 : 2;
    for (int i = 0; timeline_x_of(self, i * step) < width; i++) {
        char number[G_ASCII_DTOSTR_BUF_SIZE];
        g_autofree char *label = g_strconcat(format_number(number, i * step), i ? "" : " s", NULL);
        float x = (float)round(timeline_x_of(self, i * step));
        cairo_rectangle(cr, x, height - 8, 1, 8);
        pen_fill(cr, theme_get()->faint_text);
        pen_text(cr, label, TEXT_SMALL, GRAPHENE_RECT_INIT(x - 22, 0, 45, (float)height - 6), 0.5,
                 theme_get()->faint_text);
    }
    draw_playhead(self, cr, 0, height);
}

static void draw_lane(EditorTimeline *self, cairo_t *cr, int index)
{
    const lane *track = &g_array_index(self->lanes, lane, index);
    g_autofree char *name = g_strconcat(track->node, ".", track->input->id, NULL);
    float top = (float)(index * LANE_HEIGHT);
    double last_x = -INFINITY;
    pen_text(cr, name, TEXT_PLAIN, GRAPHENE_RECT_INIT(10, top, LANE_NAME_WIDTH - 14, LANE_HEIGHT),
             0, theme_get()->faint_text);
    for (size_t i = 0; i < track->key_count; i++) {
        double x = lanes_offset(self) + timeline_x_of(self, key_time(self, track, i));
        bool is_chosen = index == self->chosen_lane &&
                         fabs(key_time(self, track, i) - self->chosen_seconds) < 1e-4;
        if (fabs(x - last_x) < 2 && !is_chosen)
            continue;
        pen_diamond(cr, last_x = x, top + LANE_HEIGHT / 2.0, is_chosen ? 8 : 6);
        pen_fill(cr, is_chosen ? theme_get()->selection : theme_get()->key);
    }
}

static void draw_lanes(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cr, int width G_GNUC_UNUSED,
                       int height, void *data)
{
    EditorTimeline *self = data;
    pen_color(cr, theme_get()->ground);
    cairo_paint(cr);
    draw_playhead(self, cr, lanes_offset(self), height);
    for (guint i = 0; i < self->lanes->len; i++)
        draw_lane(self, cr, (int)i);
}

static void choose_key_at(EditorTimeline *self, double x, double y)
{
    int index = (int)(y / LANE_HEIGHT);
    const lane *track =
        index < (int)self->lanes->len ? &g_array_index(self->lanes, lane, index) : NULL;
    double reach = KEY_REACH;
    for (size_t i = 0; track && i < track->key_count; i++) {
        double distance = fabs(timeline_x_of(self, key_time(self, track, i)) - x);
        if (distance < reach) {
            reach = distance;
            self->chosen_lane = index;
            self->chosen_seconds = key_time(self, track, i);
        }
    }
}

static void on_drag(EditorTimeline *self, double dx)
{
    int frame = frame_at(self, self->press_x + dx);
    double seconds = frame / sheen_graph_settings(graph_of(self)).fps;
    const lane *track =
        self->chosen_lane < 0 ? NULL : &g_array_index(self->lanes, lane, self->chosen_lane);
    self->has_dragged |= fabs(dx) >= 3;
    if (track && self->has_dragged &&
        sheen_graph_move_key(graph_of(self), track->node, track->input->id, self->chosen_seconds,
                             seconds)) {
        self->chosen_seconds = seconds;
        editor_document_commit(self->document, self->gesture);
    }
    editor_document_set_frame(self->document, track ? frame_of(self, self->chosen_seconds) : frame);
    gtk_widget_queue_draw(self->lanes_area);
}

static void on_press(EditorTimeline *self, double x, double y, GtkEventController *drag)
{
    GtkWidget *area = gtk_event_controller_get_widget(drag);
    gtk_widget_grab_focus(area);
    self->press_x = area == self->ruler ? x : x - lanes_offset(self);
    self->chosen_lane = -1;
    self->has_dragged = false;
    self->gesture = editor_gesture_new();
    if (area == self->lanes_area)
        choose_key_at(self, self->press_x, y);
    on_drag(self, 0);
}

static void on_release(EditorTimeline *self)
{
    self->gesture = 0;
}

void timeline_delete_key(EditorTimeline *self)
{
    if (self->chosen_lane < 0)
        return;
    const lane *track = &g_array_index(self->lanes, lane, self->chosen_lane);
    sheen_graph_toggle_key(graph_of(self), track->node, track->input, self->chosen_seconds);
    self->chosen_lane = -1;
    editor_document_commit(self->document, 0);
}

void timeline_go_to_key(EditorTimeline *self, int direction)
{
    int now = editor_document_frame(self->document);
    int nearest = G_MAXINT;
    for (guint i = 0; i < self->lanes->len; i++) {
        const lane *track = &g_array_index(self->lanes, lane, i);
        for (size_t j = 0; j < track->key_count; j++) {
            int distance = (frame_of(self, key_time(self, track, j)) - now) * direction;
            if (distance > 0 && distance < nearest) {
                nearest = distance;
                self->chosen_lane = (int)i;
                self->chosen_seconds = key_time(self, track, j);
            }
        }
    }
    if (nearest < G_MAXINT)
        editor_document_set_frame(self->document, now + nearest * direction);
}

static void lane_clear(void *data)
{
    g_free(((lane *)data)->node);
}

void timeline_make_tracks(EditorTimeline *self)
{
    self->lanes = g_array_new(FALSE, FALSE, sizeof(lane));
    g_array_set_clear_func(self->lanes, lane_clear);
    self->ruler = drawing_area_new("Time", draw_ruler, self);
    self->lanes_area = drawing_area_new("Keys", draw_lanes, self);
    g_object_set(self->ruler, "vexpand", FALSE, "content-height", RULER_HEIGHT, NULL);
    widget_on_drag(self->ruler, G_CALLBACK(on_press), G_CALLBACK(on_drag), G_CALLBACK(on_release),
                   self);
    widget_on_drag(self->lanes_area, G_CALLBACK(on_press), G_CALLBACK(on_drag),
                   G_CALLBACK(on_release), self);
}
