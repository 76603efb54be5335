/* What the pointer does in the viewer. */
#include "viewer/private.h"

enum { DRAG_THRESHOLD = 3, HIT_COLUMNS = 7, WHEEL_GESTURE_MICROSECONDS = 600000 };

/* A node takes shots if it has a table of them: [seconds, position, normal]. */
static const sheen_input_desc *hits_input(EditorViewer *self)
{
    const sheen_input_desc *input =
        editor_document_input(self->document, editor_document_active_node(self->document), "hits");
    return input && input->type == SHEEN_TABLE && input->columns == HIT_COLUMNS ? input : NULL;
}

static void shoot(EditorViewer *self, const sheen_hit *hit)
{
    const char *node = editor_document_active_node(self->document);
    const render_result *scene = viewer_scene(self);
    const float *parent = scene ? g_hash_table_lookup(scene->spaces, self->active_path) : NULL;
    if (!parent) {
        editor_document_notify(self->document, "Wire \"%s\" into the scene first", node);
        return;
    }
    mat4s to_world;
    memcpy(&to_world, parent, sizeof to_world);
    vec3s position =
        glms_mat4_mulv3(glms_mat4_inv(to_world),
                        (vec3s){{hit->position[0], hit->position[1], hit->position[2]}}, 1);
    vec3s normal = glms_vec3_normalize(
        glms_mat4_mulv3(glms_mat4_transpose(to_world),
                        (vec3s){{hit->normal[0], hit->normal[1], hit->normal[2]}}, 0));
    float row[HIT_COLUMNS] = {(float)editor_document_seconds(self->document)};
    for (int i = 0; i < 3; i++) {
        row[1 + i] = roundf(position.raw[i] * 1000) / 1000;
        row[4 + i] = roundf(normal.raw[i] * 1000) / 1000;
    }
    if (isfinite(glms_vec3_norm(position)))
        sheen_graph_append_row(editor_document_graph(self->document), node, hits_input(self), row);
    editor_document_commit(self->document, 0);
}

static void on_picked(EditorViewer *self, const sheen_hit *hit)
{
    g_autofree char *node = hit ? editor_document_node_for(self->document, hit->node) : NULL;
    if (!self->is_shooting)
        editor_document_select_only(self->document,
                                    editor_document_node_type(self->document, node) ? node : NULL);
    else if (hit && hits_input(self))
        shoot(self, hit);
}

static GdkModifierType modifiers_of(void *controller)
{
    return gtk_event_controller_get_current_event_state(controller);
}

static void on_press(EditorViewer *self, double x, double y, GtkGestureSingle *gesture)
{
    rig handles = {0};
    gtk_widget_grab_focus(self->area);
    self->pointer = self->press = self->last_pointer = (vec2s){{(float)x, (float)y}};
    self->button = gtk_gesture_single_get_current_button(gesture);
    self->has_dragged = false;
    self->gesture = editor_gesture_new();
    self->wheel_time = 0;
    self->hovered = self->button == GDK_BUTTON_PRIMARY && rig_find(self, &handles)
                        ? rig_grip_at(&handles, self->press)
                        : (grip){0};
    if (!viewer_scene(self) || modifiers_of(gesture) & GDK_ALT_MASK)
        self->drag = DRAG_PICTURE;
    else if (self->hovered.input &&
             viewer_read(self, handles.node, self->hovered.input, &self->start_value))
        self->drag = DRAG_HANDLE;
    else
        self->drag = self->button == GDK_BUTTON_SECONDARY || modifiers_of(gesture) & GDK_SHIFT_MASK
                         ? DRAG_TRUCK
                         : DRAG_ORBIT;
}

static void on_drag(EditorViewer *self, double dx, double dy, GtkGesture *gesture)
{
    rig handles;
    self->pointer = glms_vec2_add(self->press, (vec2s){{(float)dx, (float)dy}});
    self->has_dragged |= hypot(dx, dy) >= DRAG_THRESHOLD;
    if (!self->has_dragged)
        return;
    vec2s step = glms_vec2_sub(self->pointer, self->last_pointer);
    self->last_pointer = self->pointer;
    if (self->drag == DRAG_PICTURE)
        self->pan = glms_vec2_add(self->pan, step);
    else if (self->drag == DRAG_HANDLE && rig_find(self, &handles))
        rig_drag(self, &handles, modifiers_of(gesture) & GDK_CONTROL_MASK);
    else if (self->drag == DRAG_ORBIT || self->drag == DRAG_TRUCK)
        (self->drag == DRAG_ORBIT ? camera_orbit : camera_truck)(self, step);
    gtk_widget_queue_draw(self->area);
}

static void on_release(EditorViewer *self)
{
    vec2s uv = viewer_uv(self, self->press);
    if (!self->has_dragged && self->button == GDK_BUTTON_PRIMARY && self->drag != DRAG_HANDLE &&
        viewer_scene(self)) {
        self->is_shooting = hits_input(self) != NULL;
        editor_renderer_pick(self->renderer, uv.x, uv.y, self->is_shooting);
    }
    self->drag = DRAG_NONE;
}

static void on_motion(EditorViewer *self, double x, double y)
{
    rig handles;
    vec2s at = {{(float)x, (float)y}};
    if (self->drag != DRAG_NONE ||
        (self->has_pointer && glms_vec2_distance2(at, self->pointer) == 0))
        return;
    self->pointer = at;
    self->has_pointer = true;
    self->hovered = rig_find(self, &handles) ? rig_grip_at(&handles, at) : (grip){0};
    gtk_widget_set_cursor_from_name(self->area, hits_input(self) ? "crosshair" : NULL);
    editor_renderer_want_values(self->renderer, true);
    widget_focus_gently(self->area);
    gtk_widget_queue_draw(self->area);
}

static void on_leave(EditorViewer *self)
{
    self->has_pointer = false;
    editor_renderer_want_values(self->renderer, false);
    gtk_widget_queue_draw(self->area);
}

static void zoom_picture(EditorViewer *self, float factor)
{
    const render_result *frame = editor_renderer_frame(self->renderer);
    if (!frame)
        return;
    vec2s uv = viewer_uv(self, self->pointer);
    float shown =
        viewer_picture_bounds(self).size.width * (float)gtk_widget_get_scale_factor(self->area);
    self->zoom =
        glm_clamp(factor * shown / (float)sheen_plan_get_info(frame->plan)->size.width, 0.02F, 64);
    graphene_rect_t bounds = viewer_picture_bounds(self);
    vec2s now = viewer_uv(self, self->pointer);
    self->pan = glms_vec2_add(self->pan, (vec2s){{(now.x - uv.x) * bounds.size.width,
                                                  (uv.y - now.y) * bounds.size.height}});
    gtk_widget_queue_draw(self->area);
}

static gboolean on_scroll(EditorViewer *self, double dx G_GNUC_UNUSED, double dy,
                          GtkEventControllerScroll *scroll)
{
    float notches =
        (float)(gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL ? dy
                                                                                      : dy / 20);
    if (!viewer_scene(self) || modifiers_of(scroll) & GDK_CONTROL_MASK) {
        zoom_picture(self, powf(1.25F, -notches));
        return TRUE;
    }
    /* A run of the wheel is one step to undo. */
    if (g_get_monotonic_time() - self->wheel_time > WHEEL_GESTURE_MICROSECONDS)
        self->gesture = editor_gesture_new();
    self->wheel_time = g_get_monotonic_time();
    camera_dolly(self, powf(1.1F, notches));
    return TRUE;
}

void viewer_add_pointer_handling(EditorViewer *self)
{
    GtkEventController *motion =
        widget_add_controller(self->area, gtk_event_controller_motion_new());
    widget_on_drag(self->area, G_CALLBACK(on_press), G_CALLBACK(on_drag), G_CALLBACK(on_release),
                   self);
    follow(motion, "motion", on_motion, self);
    follow(motion, "leave", on_leave, self);
    follow(widget_add_controller(
               self->area, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL)),
           "scroll", on_scroll, self);
    follow(self->renderer, "picked", on_picked, self);
}
