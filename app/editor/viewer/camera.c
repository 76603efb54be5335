/* Orbits, trucks and dollies the camera that the viewer looks through, by editing its node. */
#include "viewer/private.h"

#include "canvas/diagram.h"

static const float RADIANS_A_PIXEL = 0.008F;
/* Short of where a camera's idea of up changes. */
static const float STEEPEST = 1.5F;

typedef struct pose {
    char *node;
    vec3s position, target;
} pose;

static void note_camera(const sheen_wire *wire, void *context)
{
    sheen_wire *wanted = context;
    if (g_str_equal(wire->to, wanted->to) && g_str_equal(wire->input, wanted->input))
        wanted->from = wire->from;
}

/* A view with the default camera gets a node for it. The frame may be older than the graph. */
static char *camera_of(EditorViewer *self, const char *view)
{
    sheen_wire wire = {.input = "camera"};
    sheen_graph *graph = sheen_graph_locate(editor_document_graph(self->document), view, &wire.to);
    g_autoptr(sheen_report) report = sheen_report_new();
    sheen_graph_visit_wires(graph, note_camera, &wire);
    if (!wire.from && type_find_input(editor_document_type_at(self->document, view), wire.input) &&
        (wire.from = sheen_graph_add_node(graph, "camera", report))) {
        layout_unplaced(graph, editor_document_registry(self->document));
        sheen_graph_connect(graph, editor_document_registry(self->document), &wire, report);
    }
    return wire.from ? g_strdup_printf("%.*s%s", (int)(wire.to - view), view, wire.from) : NULL;
}

static bool read_pose(EditorViewer *self, pose *camera)
{
    const render_result *scene = viewer_scene(self);
    if (!scene)
        return false;
    camera->node = scene->camera.camera_node ? g_strdup(scene->camera.camera_node)
                                             : camera_of(self, scene->camera.view_node);
    if (viewer_read(self, camera->node, "position", &camera->position) &&
        viewer_read(self, camera->node, "target", &camera->target))
        return true;
    editor_document_notify(
        self->document,
        "The camera's position or target comes by a wire, so it cannot be moved here");
    self->drag = DRAG_NONE;
    g_free(camera->node);
    return false;
}

static void finish(EditorViewer *self, pose *camera)
{
    viewer_write(self, camera->node, "position", camera->position);
    editor_document_commit(self->document, self->gesture);
    g_free(camera->node);
}

void camera_orbit(EditorViewer *self, vec2s by)
{
    pose camera;
    if (!read_pose(self, &camera))
        return;
    vec3s arm = glms_vec3_sub(camera.position, camera.target);
    float heading = atan2f(arm.x, arm.z) - by.x * RADIANS_A_PIXEL;
    float tilt = glm_clamp(atan2f(arm.y, hypotf(arm.x, arm.z)) + by.y * RADIANS_A_PIXEL, -STEEPEST,
                           STEEPEST);
    vec3s way = {{cosf(tilt) * sinf(heading), sinf(tilt), cosf(tilt) * cosf(heading)}};
    camera.position = glms_vec3_muladds(way, glms_vec3_norm(arm), camera.target);
    finish(self, &camera);
}

void camera_truck(EditorViewer *self, vec2s by)
{
    pose camera;
    if (!read_pose(self, &camera))
        return;
    /* What is at the target's depth follows the pointer. */
    mat4s to_clip;
    memcpy(&to_clip, viewer_scene(self)->camera.world_to_clip, sizeof to_clip);
    graphene_rect_t picture = viewer_picture_bounds(self);
    float w = glms_mat4_mulv(to_clip, glms_vec4(camera.target, 1)).w;
    vec4s in_clip = {
        {-2 * by.x / picture.size.width * w, 2 * by.y / picture.size.height * w, 0, 0}};
    vec3s shift = glms_vec3(glms_mat4_mulv(glms_mat4_inv(to_clip), in_clip));
    camera.position = glms_vec3_add(camera.position, shift);
    viewer_write(self, camera.node, "target", glms_vec3_add(camera.target, shift));
    finish(self, &camera);
}

void camera_dolly(EditorViewer *self, float factor)
{
    pose camera;
    vec3s fov;
    vec3s height;
    if (!read_pose(self, &camera))
        return;
    if (viewer_read(self, camera.node, "fov", &fov) && fov.x == 0 &&
        viewer_read(self, camera.node, "height", &height))
        viewer_write(self, camera.node, "height", glms_vec3_scale(height, factor));
    else
        camera.position =
            glms_vec3_muladds(glms_vec3_sub(camera.position, camera.target), factor, camera.target);
    finish(self, &camera);
}
