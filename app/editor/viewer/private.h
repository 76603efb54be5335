/* The viewer's insides, for the files that implement it. */
#pragma once

#include "pen.h"
#include "viewer/viewer.h"
#include "widgets.h"

#include <cglm/struct.h>

typedef enum handle_mode { HANDLES_MOVE, HANDLES_TURN, HANDLES_SCALE } handle_mode;

enum { AXIS_FREE = 3 };

/* One part of the handles. */
typedef struct grip {
    const char *input; /* that it changes; NULL for none */
    int axis;          /* 0 to 2, or AXIS_FREE */
} grip;

typedef enum drag_kind { DRAG_NONE, DRAG_ORBIT, DRAG_TRUCK, DRAG_PICTURE, DRAG_HANDLE } drag_kind;

struct _EditorViewer {
    GtkBox parent;
    EditorDocument *document;
    EditorRenderer *renderer;
    GSimpleActionGroup *actions;
    GtkWidget *area, *title, *back_button, *notice, *handle_buttons;
    cairo_surface_t *scaled; /* the frame as it shows, if that is smaller */
    char *active_path;       /* of the active node, or NULL */

    float zoom; /* pixels of the screen to one of the frame; 0 fits it */
    vec2s pan;
    vec2s pointer, press, last_pointer;
    bool has_pointer, has_dragged;
    guint button;

    drag_kind drag;
    guint64 gesture;
    gint64 wheel_time;
    grip hovered;
    vec3s start_value; /* of the grip's input, when the drag began */
    bool is_shooting;  /* the pick that is awaited is for a splat */
};

/* Where the frame shows in the area. Empty if there is none. */
graphene_rect_t viewer_picture_bounds(EditorViewer *self);
/* The screen uv of a point of the area. */
vec2s viewer_uv(EditorViewer *self, vec2s at);
void viewer_draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data);
void viewer_add_pointer_handling(EditorViewer *self);

/* The last frame if it shows a scene of the user's; otherwise NULL. */
const render_result *viewer_scene(EditorViewer *self);

/* A vector input at this frame. False if it has none of that name, or it is wired. */
bool viewer_read(EditorViewer *self, const char *path, const char *input, vec3s *value);
/* Does not commit. */
void viewer_write(EditorViewer *self, const char *path, const char *input, vec3s value);

/* The camera (camera.c). Amounts are in pixels of the area; each commits with `gesture`. */

void camera_orbit(EditorViewer *self, vec2s by);
void camera_truck(EditorViewer *self, vec2s by);
void camera_dolly(EditorViewer *self, float factor);

/* Handles (handles.c, handles_drag.c), for a node with inputs named position, rotation, scale,
 * target, direction, size or intensity. */

typedef struct rig {
    const char *node; /* its path */
    handle_mode mode;
    mat4s to_clip; /* from the space that its inputs are in */
    graphene_rect_t picture;
    vec3s position, target;
    bool has_target;
    vec3s axes[3];     /* as long as they show */
    const char *input; /* what the axes change in this mode; may be NULL */
} rig;

bool rig_find(EditorViewer *self, rig *handles);
vec2s rig_project(const rig *handles, vec3s at);
grip rig_grip_at(const rig *handles, vec2s at);
void rig_draw(const rig *handles, cairo_t *cr, grip lit);
void rig_drag(EditorViewer *self, const rig *handles, bool snaps);
mat4s rotation_matrix(vec3s degrees);
