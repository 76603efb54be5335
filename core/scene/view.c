#include "scene/view.h"

#include "support/files.h"

/* What lies within this many metres of a window's own plane does not show through it. */
static const float CLIP_MARGIN = 1e-4F;

/* What crosses that plane is clipped this many pixels late. A window wins ties of depth, so it also
 * hides a sliver of what meets it, and there would otherwise be nothing to see in that sliver. */
static const float CLIP_SLACK = 1.0F / 16;

static vec4s matrix_row(mat4s matrix, int row)
{
    return (vec4s){
        {matrix.raw[0][row], matrix.raw[1][row], matrix.raw[2][row], matrix.raw[3][row]}};
}

static void find_planes(view *self)
{
    mat4s to_clip = self->uniforms.world_to_clip;
    const float low[] = {2 * (float)self->rect.left / (float)self->size.width - 1,
                         2 * (float)self->rect.bottom / (float)self->size.height - 1, -1};
    const float high[] = {2 * (float)self->rect.right / (float)self->size.width - 1,
                          2 * (float)self->rect.top / (float)self->size.height - 1, 1};
    vec4s w = matrix_row(to_clip, 3);
    vec4s *plane = self->planes;
    for (int axis = 0; axis < 3; axis++) {
        *plane++ = glms_vec4_sub(matrix_row(to_clip, axis), glms_vec4_scale(w, low[axis]));
        *plane++ = glms_vec4_sub(glms_vec4_scale(w, high[axis]), matrix_row(to_clip, axis));
    }
}

pixel_rect view_rect_with_border(const view *self)
{
    pixel_rect rect = self->rect;
    return (pixel_rect){MAX(rect.left - 1, 0), MAX(rect.bottom - 1, 0),
                        MIN(rect.right + 1, self->size.width),
                        MIN(rect.top + 1, self->size.height)};
}

static void view_finish(view *self)
{
    view_uniforms *uniforms = &self->uniforms;
    mat4s eye_to_world = glms_mat4_inv(self->world_to_eye);
    bool has_perspective = self->projection.m23 != 0;
    uniforms->world_to_clip = glms_mat4_mul(self->projection, self->world_to_eye);
    uniforms->eye_position = eye_to_world.col[3];
    uniforms->eye = eye_to_world.col[has_perspective ? 3 : 2];
    for (int axis = 0; axis < 2; axis++)
        uniforms->clip_to_ray[axis] = glms_vec4_scale(
            eye_to_world.col[axis], has_perspective ? 1 / self->projection.raw[axis][axis] : 0);
    uniforms->clip_to_ray[2] = glms_vec4_negate(eye_to_world.col[2]);

    pixel_rect copied = view_rect_with_border(self);
    vec4s centres = {{(float)copied.left + 0.5F, (float)copied.bottom + 0.5F,
                      (float)copied.right - 0.5F, (float)copied.top - 0.5F}};
    float width = (float)self->size.width;
    float height = (float)self->size.height;
    uniforms->backdrop_bounds = glms_vec4_div(centres, (vec4s){{width, height, width, height}});
    uniforms->lengths =
        (vec4s){{uniforms->lengths.x, CLIP_SLACK * 2 / (self->projection.m11 * height),
                 self->projection.m22, self->projection.m32}};
    self->is_mirrored = space_is_mirrored(self->world_to_eye);
    find_planes(self);
}

view view_new(mat4s world_to_eye, mat4s projection, sheen_size size)
{
    view self = {
        .world_to_eye = world_to_eye,
        .projection = projection,
        .size = size,
        .rect = {0, 0, size.width, size.height},
        .uniforms.clip_plane = {{0, 0, 0, 1}},
    };
    view_finish(&self);
    return self;
}

bool view_from_camera(view *self, sheen_value camera, const frame *now, sheen_size size,
                      GError **error)
{
    vec3s position = vec3_from(frame_number(now, camera->args[CAMERA_POSITION]));
    vec3s target = vec3_from(frame_number(now, camera->args[CAMERA_TARGET]));
    float fov = frame_number(now, camera->args[CAMERA_FOV]).x;
    float top = frame_number(now, camera->args[CAMERA_HEIGHT]).x / 2;
    float near = frame_number(now, camera->args[CAMERA_NEAR]).x;
    float far = frame_number(now, camera->args[CAMERA_FAR]).x;
    if (!(fov >= 0 && fov < 180))
        return input_error(error, "\"fov\" must be at least 0 and below 180");
    if (!(near < far))
        return input_error(error, "\"near\" must be less than \"far\"");
    if (!((fov > 0 ? near : top) > 0))
        return input_error(error, "\"%s\" must be above 0", fov > 0 ? "near" : "height");

    float aspect = (float)size.width / (float)size.height;
    mat4s projection = fov > 0 ? glms_perspective(glm_rad(fov), aspect, near, far)
                               : glms_ortho(-top * aspect, top * aspect, -top, top, near, far);
    *self = view_new(glms_mat4_inv(space_look(position, glms_vec3_sub(target, position))),
                     projection, size);
    return true;
}

view view_of_cube_face(vec3s position, int face, float near, float far, sheen_size size)
{
    float side = face % 2 ? -1 : 1;
    vec3s direction = GLMS_VEC3_ZERO_INIT;
    direction.raw[face / 2] = side;
    vec3s up = face / 2 == 1 ? (vec3s){{0, 0, side}} : (vec3s){{0, -1, 0}};
    mat4s turn = glms_look(glms_vec3_zero(), direction, up);
    return view_new(glms_translate(turn, glms_vec3_negate(position)),
                    glms_perspective(GLM_PI_2f, 1, near, far), size);
}

view view_through(const view *outer, mat4s inner_to_world, vec4s plane, pixel_rect rect)
{
    view self = *outer;
    vec4s behind = glms_vec4_negate(plane);

    self.world_to_eye = glms_mat4_mul(outer->world_to_eye, inner_to_world);
    self.uniforms.clip_plane = glms_mat4_mulv(glms_mat4_transpose(inner_to_world), behind);
    self.rect = rect;
    self.nesting++;
    view_finish(&self);
    return self;
}

bool view_clips_box(const view *self, box bounds, mat4s to_world)
{
    vec4s plane = self->uniforms.clip_plane;
    plane.w -= CLIP_MARGIN;
    plane = glms_mat4_mulv(glms_mat4_transpose(to_world), plane);
    return box_is_outside(bounds, &plane, 1);
}

static int to_pixel(float clip, int side, int low, int high, float (*rounding)(float))
{
    float pixel = rounding((clip * 0.5F + 0.5F) * (float)side);
    return (int)fminf(fmaxf(pixel, (float)low), (float)high);
}

screen_extent view_project_box(const view *self, box bounds, mat4s to_world)
{
    mat4s to_clip = glms_mat4_mul(self->uniforms.world_to_clip, to_world);
    vec4s corners[8];
    for (int i = 0; i < 8; i++)
        corners[i] = glms_mat4_mulv(to_clip, glms_vec4(box_corner(bounds, i), 1));

    /* The corners beyond the near plane, and the places where edges cross it. */
    box seen = EMPTY_BOX;
    for (int i = 0; i < 8; i++) {
        float depth = corners[i].z + corners[i].w;
        for (int axis = 0; axis < 3 && depth >= 0; axis++) {
            vec4s other = corners[i ^ 1 << axis];
            float other_depth = other.z + other.w;
            vec4s end = other_depth >= 0
                            ? other
                            : glms_vec4_lerp(corners[i], other, depth / (depth - other_depth));
            seen = box_with_point(seen, glms_vec3_divs(glms_vec3(corners[i]), corners[i].w));
            seen = box_with_point(seen, glms_vec3_divs(glms_vec3(end), end.w));
        }
    }
    pixel_rect within = self->rect;
    return (screen_extent){
        {to_pixel(seen.min.x, self->size.width, within.left, within.right, floorf),
         to_pixel(seen.min.y, self->size.height, within.bottom, within.top, floorf),
         to_pixel(seen.max.x, self->size.width, within.left, within.right, ceilf),
         to_pixel(seen.max.y, self->size.height, within.bottom, within.top, ceilf)},
        fmaxf(seen.min.z * 0.5F + 0.5F, 0),
    };
}

pixel_rect rect_union(pixel_rect a, pixel_rect b)
{
    if (rect_is_empty(a) || rect_is_empty(b))
        return rect_is_empty(a) ? b : a;
    return (pixel_rect){MIN(a.left, b.left), MIN(a.bottom, b.bottom), MAX(a.right, b.right),
                        MAX(a.top, b.top)};
}

pixel_rect rect_within(pixel_rect rect, pixel_rect bounds)
{
    return (pixel_rect){
        CLAMP(rect.left, bounds.left, bounds.right), CLAMP(rect.bottom, bounds.bottom, bounds.top),
        CLAMP(rect.right, bounds.left, bounds.right), CLAMP(rect.top, bounds.bottom, bounds.top)};
}
