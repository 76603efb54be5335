/* A scene as seen from somewhere: from a camera, a light, or through a window. */
#pragma once

#include "compile/frame.h"
#include "scene/space.h"

/* From the bottom left, with `right` and `top` just outside. */
typedef struct pixel_rect {
    int left, bottom, right, top;
} pixel_rect;

/* The layout of sheen_view in shaders/view.glsl. */
typedef struct view_uniforms {
    mat4s world_to_clip;
    vec4s clip_to_ray[3];
    vec4s eye, eye_position;
    vec4s clip_plane;
    vec4s background, veil;
    vec4s backdrop_bounds;
    /* Pixels to one of the graph's, the clip plane's slack, then the depth's two terms. */
    vec4s lengths;
    vec4s nested_bounds;
} view_uniforms;

enum { VIEW_PLANE_COUNT = 6 };

typedef struct view {
    mat4s world_to_eye, projection;
    sheen_size size;
    pixel_rect rect; /* nothing outside it is drawn */
    int nesting;     /* how many windows it is seen through; also its stencil value */

    /* view_finish() works these out, apart from the clip plane, the colours and the scale. */
    view_uniforms uniforms;
    bool is_mirrored;
    vec4s planes[VIEW_PLANE_COUNT]; /* around what its rectangle shows */
} view;

/* A view of the whole of a target, with nothing clipped away. */
view view_new(mat4s world_to_eye, mat4s projection, sheen_size size);

/* Fails if the camera's range is unusable. */
bool view_from_camera(view *self, sheen_value camera, const frame *now, sheen_size size,
                      GError **error);

/* Looks out from `position` through one face of a cubemap, in GL's order and orientation. */
view view_of_cube_face(vec3s position, int face, float near, float far, sheen_size size);

/* What `outer` shows within `rect` of a scene that appears moved by `inner_to_world`, behind
 * `plane`. */
view view_through(const view *outer, mat4s inner_to_world, vec4s plane, pixel_rect rect);

typedef struct screen_extent {
    pixel_rect rect;     /* within the view's */
    float nearest_depth; /* as stored */
} screen_extent;

/* Whether all of a box lies on or before the window that the view is seen through. */
bool view_clips_box(const view *self, box bounds, mat4s to_world);

/* Where a box can show. */
screen_extent view_project_box(const view *self, box bounds, mat4s to_world);

static inline bool rect_is_empty(pixel_rect rect)
{
    return rect.left >= rect.right || rect.bottom >= rect.top;
}

static inline int rect_area(pixel_rect rect)
{
    return (rect.right - rect.left) * (rect.top - rect.bottom);
}

pixel_rect rect_union(pixel_rect a, pixel_rect b);
/* With its sides moved into `bounds`. */
pixel_rect rect_within(pixel_rect rect, pixel_rect bounds);

/* The view's rectangle and one pixel more, as far as the target goes. */
pixel_rect view_rect_with_border(const view *self);
