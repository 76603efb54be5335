/* Dragging nodes, comment frames and the bends of wires. */
#include "canvas/private.h"

#include <math.h>

typedef struct carried {
    float *x, *y; /* in the diagram */
    point start;
} carried;

typedef struct move {
    GArray *carried; /* the first is what snaps to the grid */
    GPtrArray *boxes, *bent_cables;
    box *grabbed;
    bool moves_frames;
} move;

float canvas_snap(EditorCanvas *self, float value)
{
    g_autoptr(GVariant) is_on =
        g_action_group_get_action_state(G_ACTION_GROUP(self->actions), "snap");
    bool is_inverted = self->tool && self->modifiers & GDK_CONTROL_MASK;
    return g_variant_get_boolean(is_on) != is_inverted ? roundf(value / GRID_STEP) * GRID_STEP
                                                       : roundf(value);
}

static move *move_new(void)
{
    move *self = g_new(move, 1);
    *self = (move){g_array_new(FALSE, FALSE, sizeof(carried)), g_ptr_array_new(), g_ptr_array_new(),
                   NULL, false};
    return self;
}

static void move_free(void *data)
{
    move *self = data;
    g_array_unref(self->carried);
    g_ptr_array_unref(self->boxes);
    g_ptr_array_unref(self->bent_cables);
    g_free(self);
}

static void carry(move *self, float *x, float *y)
{
    g_array_append_vals(self->carried, &(carried){x, y, {*x, *y}}, 1);
}

static void carry_box(move *self, box *node)
{
    carry(self, &node->bounds.origin.x, &node->bounds.origin.y);
    g_ptr_array_add(self->boxes, node);
}

static void carry_bends_in(move *self, cable *owner, rect region)
{
    guint before = self->carried->len;
    for (size_t i = 0; i < owner->wire.bend_count; i++) {
        float *bend = owner->wire.bends[i];
        if (graphene_rect_contains_point(&region, &(point){bend[0], bend[1]}))
            carry(self, &bend[0], &bend[1]);
    }
    if (self->carried->len > before)
        g_ptr_array_add(self->bent_cables, owner);
}

/* The wire that a lone, unwired node lies on and could be put into. */
static const cable *cable_under(EditorCanvas *self, const move *state)
{
    const box *node = state->boxes->len == 1 ? state->grabbed : NULL;
    if (!node || !node->type || !node->type->output_count || node->cables_in->len ||
        node->cables_out->len)
        return NULL;
    rect bounds = node->bounds;
    point top = {bounds.origin.x + bounds.size.width / 2, bounds.origin.y};
    point where;
    size_t leg = 0;
    const cable *nearest = NULL;
    float nearest_distance = INFINITY;
    point pointer = canvas_from_screen(self, self->pointer);
    for (guint i = 0; i < self->diagram->cables->len; i++) {
        const cable *candidate = self->diagram->cables->pdata[i];
        bool fits = sheen_node_type_best_input(node->type, candidate->from->type) &&
                    sheen_node_type_best_output(node->type, candidate->to->type);
        if (fits &&
            cable_crosses(candidate, top, (point){top.x, top.y + bounds.size.height}, &where,
                          &leg) &&
            fabsf(where.y - pointer.y) < nearest_distance) {
            nearest = candidate;
            nearest_distance = fabsf(where.y - pointer.y);
        }
    }
    return nearest;
}

static void drag(EditorCanvas *self)
{
    const move *state = self->tool_state;
    point at = canvas_from_screen(self, self->pointer);
    point lead = g_array_index(state->carried, carried, 0).start;
    point shift = {canvas_snap(self, lead.x + at.x - self->anchor.x) - lead.x,
                   canvas_snap(self, lead.y + at.y - self->anchor.y) - lead.y};
    for (guint i = 0; i < state->carried->len; i++) {
        const carried *item = &g_array_index(state->carried, carried, i);
        *item->x = item->start.x + shift.x;
        *item->y = item->start.y + shift.y;
    }
    self->lit_cable = cable_under(self, state);
    canvas_invalidate(self);
}

static void drop(EditorCanvas *self)
{
    const move *state = self->tool_state;
    sheen_graph *graph = canvas_graph(self);
    for (guint i = 0; i < state->boxes->len; i++)
        box_store_place(state->boxes->pdata[i], graph);
    for (guint i = 0; i < state->bent_cables->len; i++)
        sheen_graph_set_bends(graph, &((const cable *)state->bent_cables->pdata[i])->wire);
    if (state->moves_frames)
        frames_write(graph, self->diagram->frames);
    if (self->lit_cable && sheen_graph_insert_node(graph, canvas_registry(self),
                                                   &self->lit_cable->wire, state->grabbed->id))
        layout_make_room(graph, self->lit_cable, state->grabbed);
    editor_document_commit(self->document, 0);
}

static void click(EditorCanvas *self)
{
    const move *state = self->tool_state;
    if (state->grabbed && !self->modifiers)
        editor_document_select_only(self->document, state->grabbed->id);
}

static const tool move_tool = {drag, drop, click, .free_state = move_free};

void start_moving_boxes(EditorCanvas *self, box *grabbed)
{
    bool was_selected = editor_document_is_selected(self->document, grabbed->id);
    bool toggles = self->modifiers & GDK_SHIFT_MASK;
    if (was_selected || toggles)
        editor_document_set_selected(self->document, grabbed->id, !(was_selected && toggles));
    else
        editor_document_select_only(self->document, grabbed->id);
    if (was_selected && toggles)
        return;

    move *state = move_new();
    carry_box(state, state->grabbed = grabbed);
    for (const char *const *id = editor_document_selection(self->document); *id; id++)
        if (!g_str_equal(*id, grabbed->id))
            carry_box(state, diagram_find(self->diagram, *id));
    for (guint i = 0; i < self->diagram->cables->len; i++) {
        cable *wire = self->diagram->cables->pdata[i];
        if (editor_document_is_selected(self->document, wire->wire.from) &&
            editor_document_is_selected(self->document, wire->wire.to))
            carry_bends_in(state, wire, GRAPHENE_RECT_INIT(-1e9F, -1e9F, 2e9F, 2e9F));
    }
    canvas_start_tool(self, &move_tool, state);
}

static void carry_contents(EditorCanvas *self, move *state, const comment_frame *frame)
{
    const diagram *all = self->diagram;
    for (guint i = 0; i < all->boxes->len; i++)
        if (graphene_rect_contains_rect(&frame->bounds, &((box *)all->boxes->pdata[i])->bounds))
            carry_box(state, all->boxes->pdata[i]);
    for (guint i = 0; i < all->cables->len; i++)
        carry_bends_in(state, all->cables->pdata[i], frame->bounds);
    for (guint i = 0; i < all->frames->len; i++) {
        rect *inner = &g_array_index(all->frames, comment_frame, i).bounds;
        if (inner != &frame->bounds && graphene_rect_contains_rect(&frame->bounds, inner))
            carry(state, &inner->origin.x, &inner->origin.y);
    }
}

void start_moving_frame(EditorCanvas *self, int frame, bool resizes)
{
    comment_frame *chosen = &g_array_index(self->diagram->frames, comment_frame, frame);
    editor_document_select_only(self->document, NULL);
    self->selected_frame = frame;
    canvas_update_actions(self);
    canvas_invalidate(self);

    move *state = move_new();
    state->moves_frames = true;
    if (resizes) {
        carry(state, &chosen->bounds.size.width, &chosen->bounds.size.height);
    } else {
        carry(state, &chosen->bounds.origin.x, &chosen->bounds.origin.y);
        carry_contents(self, state, chosen);
    }
    canvas_start_tool(self, &move_tool, state);
}

/* Wires that bend at one place share the dot there. */
static rect dot_of(const cable *owner, size_t bend)
{
    return GRAPHENE_RECT_INIT(owner->wire.bends[bend][0] - 0.5F, owner->wire.bends[bend][1] - 0.5F,
                              1, 1);
}

void start_moving_bend(EditorCanvas *self, const cable *owner, size_t bend)
{
    move *state = move_new();
    for (guint i = 0; i < self->diagram->cables->len; i++)
        carry_bends_in(state, self->diagram->cables->pdata[i], dot_of(owner, bend));
    canvas_start_tool(self, &move_tool, state);
}

void canvas_remove_bend(EditorCanvas *self, const cable *owner, size_t bend)
{
    rect dot = dot_of(owner, bend);
    for (guint i = 0; i < self->diagram->cables->len; i++) {
        const sheen_wire *old = &((const cable *)self->diagram->cables->pdata[i])->wire;
        sheen_wire wire = *old;
        wire.bend_count = 0;
        for (size_t j = 0; j < old->bend_count; j++)
            if (!graphene_rect_contains_point(&dot, &(point){old->bends[j][0], old->bends[j][1]}))
                memcpy(wire.bends[wire.bend_count++], old->bends[j], sizeof old->bends[j]);
        if (wire.bend_count < old->bend_count)
            sheen_graph_set_bends(canvas_graph(self), &wire);
    }
    editor_document_commit(self->document, 0);
}
