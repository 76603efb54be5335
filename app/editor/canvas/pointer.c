/* Gives each press to the tool that it calls for, and pans and zooms. */
#include "canvas/private.h"

#include <math.h>

/* In pixels of the screen, so that things stay easy to hit when they show small. */
enum { SOCKET_REACH = 16, BEND_REACH = 10, DRAG_THRESHOLD = 4, EDGE_ZONE = 12 };

void canvas_start_tool(EditorCanvas *self, const tool *chosen, void *state)
{
    self->tool = chosen;
    self->tool_state = state;
    self->gesture = editor_gesture_new();
}

/* The tool is put away before it acts, since its edit makes a new diagram. */
static void end_tool(EditorCanvas *self, void (*act)(EditorCanvas *self))
{
    const tool *ended = g_steal_pointer(&self->tool);
    bool was_showing = self->unfit_ports || self->hidden_cable || self->lit_cable;
    g_clear_handle_id(&self->edge_scroller, g_source_remove);
    if (act)
        act(self);
    if (ended->free_state)
        ended->free_state(self->tool_state);
    g_clear_pointer(&self->unfit_ports, g_hash_table_unref);
    self->hidden_cable = self->lit_cable = NULL;
    if (was_showing)
        canvas_invalidate(self);
    gtk_widget_queue_draw(self->area);
}

bool canvas_cancel_tool(EditorCanvas *self)
{
    if (!self->tool)
        return false;
    end_tool(self, NULL);
    editor_document_cancel(self->document, self->gesture);
    canvas_rebuild(self);
    return true;
}

static void pan_with_pointer(EditorCanvas *self)
{
    point anchor = canvas_to_screen(self, self->anchor);
    canvas_pan(self, self->pointer.x - anchor.x, self->pointer.y - anchor.y);
}

static void offer_choices(EditorCanvas *self)
{
    const box *node = diagram_box_at(self->diagram, self->anchor);
    if (!node) {
        canvas_open_search(self, NULL);
        return;
    }
    if (!editor_document_is_selected(self->document, node->id))
        editor_document_select_only(self->document, node->id);
    gtk_popover_set_pointing_to(GTK_POPOVER(self->menu),
                                &(GdkRectangle){(int)self->press.x, (int)self->press.y, 1, 1});
    gtk_popover_popup(GTK_POPOVER(self->menu));
}

static const tool pan_tool = {.drag = pan_with_pointer, .keeps_view = true, .edits_live = true};
static const tool pan_or_menu_tool = {
    .drag = pan_with_pointer, .click = offer_choices, .keeps_view = true, .edits_live = true};

/* Each click on a node shows its next output, and then the graph's again. */
static void view_node(EditorCanvas *self, const box *node, const port *row)
{
    size_t index = 0;
    bool is_viewed = node && editor_document_is_viewed(self->document, node->id, &index);
    index = row && row->is_output ? row->index : is_viewed ? index + 1 : 0;
    editor_document_view(self->document, node ? node->id : NULL, index);
}

static int frame_at(EditorCanvas *self, point at, bool *is_corner)
{
    for (guint i = self->diagram->frames->len; i-- > 0;) {
        const comment_frame *frame = &g_array_index(self->diagram->frames, comment_frame, i);
        rect title = frame_title(frame);
        point corner;
        graphene_rect_get_bottom_right(&frame->bounds, &corner);
        *is_corner =
            graphene_point_distance(&corner, &at, NULL, NULL) < fmaxf(24, BEND_REACH / self->zoom);
        if (*is_corner || graphene_rect_contains_point(&title, &at))
            return (int)i;
    }
    return -1;
}

static void press_primary(EditorCanvas *self)
{
    point at = self->anchor;
    size_t bend = 0;
    bool is_corner = false;
    rect map = minimap_bounds(self);
    port *socket =
        diagram_socket_at(self->diagram, at, fmaxf(SOCKET_REACH / self->zoom, BOX_PADDING));
    box *node = socket ? socket->box : diagram_box_at(self->diagram, at);
    port *row = socket || !node || self->zoom < ZOOM_FOR_ROWS ? socket : box_row_at(node, at);
    const cable *bent = diagram_bend_at(self->diagram, at, BEND_REACH / self->zoom, &bend);
    int frame = frame_at(self, at, &is_corner);

    if (graphene_rect_contains_point(&map, &self->press))
        canvas_start_tool(self, &minimap_tool, NULL);
    else if (self->modifiers == (GDK_CONTROL_MASK | GDK_SHIFT_MASK))
        view_node(self, node, row);
    else if (socket)
        start_wiring(self, socket);
    else if (node && !(row && start_changing_value(self, row)))
        start_moving_boxes(self, node);
    else if (!node && bent)
        start_moving_bend(self, bent, bend);
    else if (!node && frame >= 0)
        start_moving_frame(self, frame, is_corner);
    else if (!node)
        start_box_select(self);
}

static void press_twice(EditorCanvas *self)
{
    size_t bend = 0;
    bool is_corner = false;
    const box *node = diagram_box_at(self->diagram, self->anchor);
    const cable *bent =
        diagram_bend_at(self->diagram, self->anchor, BEND_REACH / self->zoom, &bend);
    rect header = node ? box_header(node) : (rect){0};
    if (node && sheen_type_is_instance(node->type_name) && !box_row_at(node, self->anchor))
        canvas_enter(self, node->id);
    else if (node && !graphene_rect_contains_point(&header, &self->anchor))
        press_primary(self);
    else if (node || (!bent && frame_at(self, self->anchor, &is_corner) >= 0))
        canvas_open_rename(self);
    else if (bent)
        canvas_remove_bend(self, bent, bend);
    else
        canvas_open_search(self, NULL);
}

static void read_modifiers(EditorCanvas *self, void *controller)
{
    self->modifiers = gtk_event_controller_get_current_event_state(controller) &
                      (GDK_CONTROL_MASK | GDK_SHIFT_MASK | GDK_ALT_MASK);
}

static bool is_second_click(EditorCanvas *self, point at, guint32 time)
{
    int longest = 0;
    g_object_get(gtk_widget_get_settings(self->area), "gtk-double-click-time", &longest, NULL);
    bool is_second = time - self->click_time < (guint32)longest &&
                     graphene_point_near(&at, &self->press, DRAG_THRESHOLD) && !self->has_dragged &&
                     !self->modifiers;
    self->click_time = is_second ? 0 : time;
    return is_second;
}

static void on_press(EditorCanvas *self, double x, double y, GtkGestureSingle *gesture)
{
    guint button = gtk_gesture_single_get_current_button(gesture);
    point at = {(float)x, (float)y};
    read_modifiers(self, gesture);
    bool is_second =
        button == GDK_BUTTON_PRIMARY &&
        is_second_click(self, at,
                        gtk_event_controller_get_current_event_time(GTK_EVENT_CONTROLLER(gesture)));
    canvas_cancel_tool(self);
    gtk_widget_grab_focus(self->area);
    canvas_close_panel(self);
    self->pointer = self->press = at;
    self->anchor = canvas_from_screen(self, at);
    self->has_dragged = false;
    self->has_pointer = true;

    if (button == GDK_BUTTON_MIDDLE || self->modifiers == GDK_ALT_MASK)
        canvas_start_tool(self, &pan_tool, NULL);
    else if (button == GDK_BUTTON_SECONDARY && self->modifiers)
        start_stroke(self, self->modifiers & GDK_CONTROL_MASK);
    else if (button == GDK_BUTTON_SECONDARY)
        canvas_start_tool(self, &pan_or_menu_tool, NULL);
    else if (button == GDK_BUTTON_PRIMARY)
        (is_second ? press_twice : press_primary)(self);
}

static float edge_speed(float position, int length)
{
    float beyond = position < EDGE_ZONE ? EDGE_ZONE - position
                                        : fminf((float)(length - EDGE_ZONE) - position, 0);
    return CLAMP(beyond / 3, -20, 20);
}

static gboolean scroll_at_edges(void *data)
{
    EditorCanvas *self = data;
    float dx = edge_speed(self->pointer.x, gtk_widget_get_width(self->area));
    float dy = edge_speed(self->pointer.y, gtk_widget_get_height(self->area));
    if (dx != 0 || dy != 0) {
        canvas_pan(self, dx, dy);
        self->tool->drag(self);
    }
    return G_SOURCE_CONTINUE;
}

static void on_drag(EditorCanvas *self, double dx, double dy, GtkGesture *gesture)
{
    self->pointer = (point){self->press.x + (float)dx, self->press.y + (float)dy};
    self->has_dragged |= hypot(dx, dy) >= DRAG_THRESHOLD;
    if (!self->tool || !self->tool->drag || !self->has_dragged)
        return;
    read_modifiers(self, gesture);
    if (!self->tool->keeps_view && !self->edge_scroller)
        self->edge_scroller = g_timeout_add(16, scroll_at_edges, self);
    self->tool->drag(self);
    gtk_widget_queue_draw(self->area);
}

static void on_release(EditorCanvas *self)
{
    if (self->tool)
        end_tool(self, self->has_dragged ? self->tool->drop : self->tool->click);
}

static void on_motion(EditorCanvas *self, double x, double y)
{
    bool has_moved = !graphene_point_equal(&self->pointer, &(point){(float)x, (float)y});
    self->pointer = (point){(float)x, (float)y};
    self->has_pointer = true;
    if (has_moved && !self->panel)
        widget_focus_gently(self->area);
}

static void on_leave(EditorCanvas *self)
{
    self->has_pointer = false;
}

/* A wheel zooms. A touchpad pans, or with Ctrl zooms. */
static gboolean on_scroll(EditorCanvas *self, double dx, double dy,
                          GtkEventControllerScroll *scroll)
{
    bool is_wheel = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL;
    read_modifiers(self, scroll);
    if (is_wheel || self->modifiers & GDK_CONTROL_MASK)
        canvas_zoom_at(self, self->pointer,
                       self->zoom * (float)pow(1.15, is_wheel ? -dy : -dy / 20));
    else
        canvas_pan(self, (float)-dx, (float)-dy);
    return TRUE;
}

static void on_pinch_begin(EditorCanvas *self)
{
    self->pinch_zoom = self->zoom;
}

static void on_pinch(EditorCanvas *self, double scale)
{
    canvas_zoom_at(self, self->pointer, self->pinch_zoom * (float)scale);
}

void canvas_add_pointer_handling(EditorCanvas *self)
{
    widget_on_drag(self->area, G_CALLBACK(on_press), G_CALLBACK(on_drag), G_CALLBACK(on_release),
                   self);
    GtkEventController *motion =
        widget_add_controller(self->area, gtk_event_controller_motion_new());
    GtkEventController *scroll = widget_add_controller(
        self->area, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES));
    GtkGesture *pinch = widget_add_controller(self->area, gtk_gesture_zoom_new());
    follow(motion, "motion", on_motion, self);
    follow(motion, "leave", on_leave, self);
    follow(scroll, "scroll", on_scroll, self);
    follow(pinch, "begin", on_pinch_begin, self);
    follow(pinch, "scale-changed", on_pinch, self);
}
