/* What dragging a handle does to its input. Each works from where the drag began. */
#include "viewer/private.h"

/* The point under `at` with the given depth in clip space. */
static vec3s unproject(EditorViewer *self, const rig *handles, vec2s at, float depth)
{
    vec2s uv = viewer_uv(self, at);
    vec4s point = glms_mat4_mulv(glms_mat4_inv(handles->to_clip),
                                 (vec4s){{2 * uv.x - 1, 2 * uv.y - 1, depth, 1}});
    return glms_vec3_divs(glms_vec3(point), point.w);
}

static float depth_of(const rig *handles, vec3s at)
{
    vec4s clip = glms_mat4_mulv(handles->to_clip, glms_vec4(at, 1));
    return clip.z / clip.w;
}

static vec3s ray_at(EditorViewer *self, const rig *handles, vec2s at, vec3s *origin)
{
    *origin = unproject(self, handles, at, -1);
    return glms_vec3_normalize(
        glms_vec3_sub(unproject(self, handles, at, depth_of(handles, handles->position)), *origin));
}

/* How far along the axis from the start it comes nearest to the ray under `at`. */
static float along_axis(EditorViewer *self, const rig *handles, vec3s axis, vec2s at)
{
    vec3s origin;
    vec3s ray = ray_at(self, handles, at, &origin);
    vec3s between = glms_vec3_sub(origin, self->start_value);
    float cosine = glms_vec3_dot(axis, ray);
    return (glms_vec3_dot(between, axis) - cosine * glms_vec3_dot(between, ray)) /
           fmaxf(1 - cosine * cosine, 1e-3F);
}

static float snapped(float value, float unit, bool snaps)
{
    return snaps ? roundf(value / unit) * unit : value;
}

static vec3s moved(EditorViewer *self, const rig *handles, bool snaps)
{
    int axis = self->hovered.axis;
    vec3s value = self->start_value;
    float depth = depth_of(handles, value);
    if (axis == AXIS_FREE) {
        value = glms_vec3_add(value, glms_vec3_sub(unproject(self, handles, self->pointer, depth),
                                                   unproject(self, handles, self->press, depth)));
    } else {
        vec3s way = glms_vec3_normalize(handles->axes[axis]);
        value.raw[axis] += along_axis(self, handles, way, self->pointer) -
                           along_axis(self, handles, way, self->press);
    }
    for (int i = 0; i < 3; i++)
        value.raw[i] = snapped(value.raw[i], 0.1F, snaps && (axis == i || axis == AXIS_FREE));
    return value;
}

/* The degrees about X, Y and Z that give `turn`, as near to `old` as they can be spelt. */
static vec3s degrees_of(mat4s turn, vec3s old)
{
    float y = asinf(glm_clamp(-turn.m02, -1, 1));
    bool is_locked = fabsf(turn.m02) > 0.99999F;
    vec3s first = {{is_locked ? atan2f(-turn.m21, turn.m11) : atan2f(turn.m12, turn.m22), y,
                    is_locked ? 0 : atan2f(turn.m01, turn.m00)}};
    vec3s spellings[] = {first, {{first.x + GLM_PIf, GLM_PIf - y, first.z + GLM_PIf}}};
    for (int i = 0; i < 6; i++) {
        float *angle = &spellings[i / 3].raw[i % 3];
        *angle =
            roundf(100 * (old.raw[i % 3] + remainderf(glm_deg(*angle) - old.raw[i % 3], 360))) /
            100;
    }
    return spellings[glms_vec3_distance2(spellings[1], old) <
                     glms_vec3_distance2(spellings[0], old)];
}

static vec3s turned(EditorViewer *self, const rig *handles, bool snaps)
{
    int axis = self->hovered.axis;
    vec2s centre = rig_project(handles, handles->position);
    vec2s from = glms_vec2_sub(self->press, centre);
    vec2s to = glms_vec2_sub(self->pointer, centre);
    /* The ring runs one way round on the screen or the other, by the side that it is seen from. */
    vec2s first = glms_vec2_sub(
        rig_project(handles, glms_vec3_add(handles->position, handles->axes[(axis + 1) % 3])),
        centre);
    vec2s second = glms_vec2_sub(
        rig_project(handles, glms_vec3_add(handles->position, handles->axes[(axis + 2) % 3])),
        centre);
    float angle = atan2f(glms_vec2_cross(from, to), glms_vec2_dot(from, to)) *
                  (glms_vec2_cross(first, second) < 0 ? -1.0F : 1.0F);
    mat4s turn = glms_rotate_make(snapped(angle, glm_rad(15), snaps),
                                  glms_vec3_normalize(handles->axes[axis]));

    if (g_str_equal(self->hovered.input, "rotation"))
        return degrees_of(glms_mat4_mul(turn, rotation_matrix(self->start_value)),
                          self->start_value);
    vec3s pivot = handles->has_target ? handles->position : glms_vec3_zero();
    return glms_vec3_add(pivot, glms_mat4_mulv3(turn, glms_vec3_sub(self->start_value, pivot), 0));
}

static vec3s scaled(EditorViewer *self, const rig *handles, bool snaps)
{
    int axis = self->hovered.axis;
    vec2s centre = rig_project(handles, handles->position);
    vec2s from = glms_vec2_sub(self->press, centre);
    vec2s to = glms_vec2_sub(self->pointer, centre);
    float factor = axis == AXIS_FREE ? exp2f((to.x - from.x - to.y + from.y) / 100)
                                     : glms_vec2_dot(to, from) / fmaxf(glms_vec2_norm2(from), 1);
    vec3s value = self->start_value;
    for (int i = 0; i < 3; i++)
        value.raw[i] *= axis == i || axis == AXIS_FREE ? snapped(factor, 0.1F, snaps) : 1;
    return value;
}

void rig_drag(EditorViewer *self, const rig *handles, bool snaps)
{
    static vec3s (*const ways[])(EditorViewer *, const rig *, bool) = {
        [HANDLES_MOVE] = moved, [HANDLES_TURN] = turned, [HANDLES_SCALE] = scaled};
    vec3s value;
    /* The mode or the selection may have changed since the press. */
    bool is_same = g_strcmp0(self->hovered.input, handles->input) == 0 ||
                   (handles->mode == HANDLES_MOVE && self->hovered.axis == AXIS_FREE);
    if (!is_same || (handles->mode == HANDLES_TURN && self->hovered.axis == AXIS_FREE) ||
        !viewer_read(self, handles->node, self->hovered.input, &value))
        return;
    value = ways[handles->mode](self, handles, snaps);
    if (isfinite(glms_vec3_norm(value)))
        viewer_write(self, handles->node, self->hovered.input, value);
    editor_document_commit(self->document, self->gesture);
}
