/* Where the active node's handles are, and how they look. */
#include "viewer/private.h"

enum { HANDLE_PIXELS = 70, GRIP_REACH = 9, RING_STEPS = 48 };

static const paint axis_paints[] = {0xff5468ff, 0x8bdc3cff, 0x4aa0ffff, 0xffffffff};

mat4s rotation_matrix(vec3s degrees)
{
    return glms_euler_zyx(glms_vec3_scale(degrees, GLM_PIf / 180));
}

vec2s rig_project(const rig *handles, vec3s at)
{
    vec4s clip = glms_mat4_mulv(handles->to_clip, glms_vec4(at, 1));
    graphene_rect_t picture = handles->picture;
    float w = fmaxf(clip.w, 1e-3F);
    return (vec2s){{picture.origin.x + picture.size.width * (0.5F + clip.x / w / 2),
                    picture.origin.y + picture.size.height * (0.5F - clip.y / w / 2)}};
}

static const char *first_input(EditorViewer *self, const rig *handles)
{
    static const char *const inputs[][4] = {
        [HANDLES_MOVE] = {"position"},
        [HANDLES_TURN] = {"rotation", "target", "direction"},
        [HANDLES_SCALE] = {"scale", "size", "intensity"},
    };
    vec3s unused;
    for (const char *const *input = inputs[handles->mode]; *input; input++)
        if (viewer_read(self, handles->node, *input, &unused))
            return *input;
    return NULL;
}

/* Scale runs along the node's own axes; the others along those of the space that it is in. */
static void find_axes(EditorViewer *self, rig *handles, float w)
{
    mat4s rows = glms_mat4_transpose(handles->to_clip);
    float length = HANDLE_PIXELS * 2 * w / handles->picture.size.height /
                   glms_vec3_norm(glms_vec3(rows.col[1]));
    vec3s rotation = GLMS_VEC3_ZERO_INIT;
    if (handles->mode == HANDLES_SCALE)
        viewer_read(self, handles->node, "rotation", &rotation);
    for (int i = 0; i < 3; i++)
        handles->axes[i] = glms_vec3_scale(glms_vec3(rotation_matrix(rotation).col[i]), length);
}

typedef struct placed_search {
    const sheen_graph *subgraph;
    const char *node;
} placed_search;

static void note_placed(const sheen_wire *wire, void *context)
{
    placed_search *search = context;
    if (g_strcmp0(wire->port, "position") == 0 && g_str_equal(wire->input, "position") &&
        g_str_equal(sheen_graph_node_type(search->subgraph, wire->from), SHEEN_SUBGRAPH_IN))
        search->node = wire->to;
}

/* An instance's position is in the space of the node that its socket places. */
static const float *space_of(EditorViewer *self, const render_result *scene, const char *path)
{
    g_autofree char *prefix = g_strconcat(path, "/", NULL);
    placed_search search = {.subgraph = sheen_graph_locate(editor_document_graph(self->document),
                                                           prefix, &(const char *){NULL})};
    if (search.subgraph)
        sheen_graph_visit_wires(search.subgraph, note_placed, &search);
    g_autofree char *inner = search.node ? g_strconcat(prefix, search.node, NULL) : NULL;
    return inner ? space_of(self, scene, inner) : g_hash_table_lookup(scene->spaces, path);
}

bool rig_find(EditorViewer *self, rig *handles)
{
    const render_result *scene = viewer_scene(self);
    const char *node = self->active_path;
    const float *parent = scene && node ? space_of(self, scene, node) : NULL;
    g_autoptr(GVariant) mode =
        g_action_group_get_action_state(G_ACTION_GROUP(self->actions), "handles");
    *handles =
        (rig){node, (handle_mode)g_variant_get_int32(mode), .picture = viewer_picture_bounds(self)};
    if (!parent || !viewer_read(self, node, "position", &handles->position))
        return false;

    mat4s matrices[2];
    memcpy(&matrices[0], scene->camera.world_to_clip, sizeof(mat4s));
    memcpy(&matrices[1], parent, sizeof(mat4s));
    handles->to_clip = glms_mat4_mul(matrices[0], matrices[1]);
    handles->has_target = viewer_read(self, node, "target", &handles->target);
    handles->input = first_input(self, handles);
    float w = glms_mat4_mulv(handles->to_clip, glms_vec4(handles->position, 1)).w;
    find_axes(self, handles, w);
    vec3s direction;
    if (handles->mode == HANDLES_TURN && !handles->has_target &&
        viewer_read(self, node, "direction", &direction))
        handles->target = glms_vec3_add(
            handles->position, glms_vec3_scale_as(direction, 2 * glms_vec3_norm(handles->axes[0])));
    else if (!handles->has_target)
        handles->target = handles->position;
    return w > 0 && isfinite(glms_vec3_norm(handles->axes[0]));
}

/* A ring for turning, and otherwise a line. `step` runs to RING_STEPS. */
static vec2s point_on_axis(const rig *handles, int axis, int step)
{
    float share = (float)step / RING_STEPS;
    vec3s offset = glms_vec3_scale(handles->axes[axis], 0.2F + 0.8F * share);
    if (handles->mode == HANDLES_TURN)
        offset = glms_vec3_add(
            glms_vec3_scale(handles->axes[(axis + 1) % 3], cosf(2 * GLM_PIf * share)),
            glms_vec3_scale(handles->axes[(axis + 2) % 3], sinf(2 * GLM_PIf * share)));
    return rig_project(handles, glms_vec3_add(handles->position, offset));
}

static bool has_axes(const rig *handles)
{
    return handles->input &&
           (handles->mode != HANDLES_SCALE || g_str_equal(handles->input, "scale"));
}

grip rig_grip_at(const rig *handles, vec2s at)
{
    if (handles->mode != HANDLES_TURN &&
        glms_vec2_distance(at, rig_project(handles, handles->position)) < GRIP_REACH + 2)
        return (grip){handles->input, AXIS_FREE};
    if (handles->has_target && handles->mode == HANDLES_MOVE &&
        glms_vec2_distance(at, rig_project(handles, handles->target)) < GRIP_REACH)
        return (grip){"target", AXIS_FREE};
    grip nearest = {0};
    float reach = GRIP_REACH;
    for (int axis = 0; axis < 3 && has_axes(handles); axis++) {
        for (int step = 0; step <= RING_STEPS; step++) {
            float distance = glms_vec2_distance(at, point_on_axis(handles, axis, step));
            nearest = distance < reach ? (grip){handles->input, axis} : nearest;
            reach = fminf(reach, distance);
        }
    }
    return nearest;
}

/* With a dark rim, so that it shows on any picture. */
static void stroke_outlined(cairo_t *cr, paint color, double width)
{
    pen_color(cr, 0x00000080);
    cairo_set_line_width(cr, width + 2);
    cairo_stroke_preserve(cr);
    pen_stroke(cr, color, width);
}

static void draw_axis(const rig *handles, cairo_t *cr, int axis, bool is_lit)
{
    for (int step = 0; step <= RING_STEPS; step++)
        cairo_line_to(cr, point_on_axis(handles, axis, step).x,
                      point_on_axis(handles, axis, step).y);
    stroke_outlined(cr, axis_paints[axis], is_lit ? 4 : 2);
    vec2s tip = point_on_axis(handles, axis, RING_STEPS);
    vec2s way = glms_vec2_sub(tip, point_on_axis(handles, axis, 0));
    cairo_save(cr);
    cairo_translate(cr, tip.x, tip.y);
    cairo_rotate(cr, atan2f(way.y, way.x));
    if (handles->mode == HANDLES_SCALE)
        cairo_rectangle(cr, -5, -5, 10, 10);
    for (int i = -1; i <= 1 && handles->mode == HANDLES_MOVE; i++)
        cairo_line_to(cr, i ? -5 : 9, 6 * i);
    pen_fill(cr, axis_paints[axis]);
    cairo_restore(cr);
}

void rig_draw(const rig *handles, cairo_t *cr, grip lit)
{
    vec2s centre = rig_project(handles, handles->position);
    vec2s target = rig_project(handles, handles->target);
    bool is_target_lit = g_strcmp0(lit.input, "target") == 0 && lit.axis == AXIS_FREE;
    cairo_move_to(cr, centre.x, centre.y);
    cairo_line_to(cr, target.x, target.y);
    if (handles->has_target)
        pen_diamond(cr, target.x, target.y, 7);
    stroke_outlined(cr, theme_get()->selection, is_target_lit ? 3 : 1.5);
    for (int axis = 0; axis < 3 && has_axes(handles); axis++)
        draw_axis(handles, cr, axis, lit.input && lit.axis == axis);
    pen_circle(cr, centre.x, centre.y, handles->mode == HANDLES_TURN ? 2 : 8);
    stroke_outlined(cr, axis_paints[AXIS_FREE],
                    lit.input && lit.axis == AXIS_FREE && !is_target_lit ? 3.5 : 1.5);
}
