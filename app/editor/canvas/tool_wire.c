/* Dragging a wire out of a socket, or off the input that it is plugged into. */
#include "canvas/private.h"

#include <math.h>

enum { SNAP_REACH = 22 };

typedef struct wiring {
    const port *fixed;
    const cable *lifted; /* the wire that has been picked up, or NULL */
    const port *target;
} wiring;

/* An instance's output may not depend on its input. That is judged when the wire is dropped. */
static bool surely_passes_on(const cable *wire)
{
    return !port_is_delayed(wire->to) && !sheen_type_is_instance(wire->to->box->type_name);
}

static GHashTable *find_unfit_ports(const diagram *all, const port *fixed)
{
    GHashTable *unfit = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) cyclic = box_relatives(fixed->box, fixed->is_output, surely_passes_on);
    for (guint i = 0; i < all->boxes->len; i++) {
        const box *node = all->boxes->pdata[i];
        for (guint j = 0; j < node->ports->len; j++) {
            port *other = node->ports->pdata[j];
            bool is_cyclic =
                g_hash_table_contains(cyclic, node) &&
                surely_passes_on(&(cable){.to = other->is_output ? (port *)fixed : other});
            if (other != fixed && (is_cyclic || !ports_fit(fixed, other)))
                g_hash_table_add(unfit, other);
        }
    }
    return unfit;
}

/* Over a node's body, the wire goes to the row under the pointer, or else to what suits it best. */
static const port *target_in_box(const box *node, const port *fixed, point at)
{
    const port *row = box_row_at(node, at);
    if (!node->type || (row && ports_fit(fixed, row)))
        return row;
    if (box_is_output(node) || box_is_end(node))
        return node->ports->pdata[node->ports->len - 1];
    const sheen_input_desc *input =
        fixed->is_output ? sheen_node_type_best_input(node->type, fixed->type) : NULL;
    const sheen_output_desc *output =
        fixed->is_output ? NULL : sheen_node_type_best_output(node->type, fixed->type);
    if (input || output)
        return box_find_port(node, input ? input->id : output->id, output != NULL);
    return row && port_has_socket(row) ? row : NULL;
}

static void drag(EditorCanvas *self)
{
    wiring *state = self->tool_state;
    if (!self->unfit_ports) {
        self->unfit_ports = find_unfit_ports(self->diagram, state->fixed);
        self->hidden_cable = state->lifted;
        canvas_invalidate(self);
    }
    point at = canvas_from_screen(self, self->pointer);
    const port *socket = diagram_socket_at(self->diagram, at, SNAP_REACH / fminf(self->zoom, 1));
    const box *node = socket ? socket->box : diagram_box_at(self->diagram, at);
    if (!node || node == state->fixed->box)
        state->target =
            socket && socket != state->fixed && !g_hash_table_contains(self->unfit_ports, socket)
                ? socket
                : NULL;
    else
        state->target = socket && socket->is_output != state->fixed->is_output
                            ? socket
                            : target_in_box(node, state->fixed, at);
}

static void draw(EditorCanvas *self, cairo_t *cr)
{
    const wiring *state = self->tool_state;
    bool is_unfit = state->target && g_hash_table_contains(self->unfit_ports, state->target);
    point fixed = port_socket(state->fixed);
    point loose = state->target && !is_unfit ? port_socket(state->target)
                                             : canvas_from_screen(self, self->pointer);
    paint color = is_unfit ? theme_get()->error : type_paint(state->fixed->type);
    paint_curve(cr, state->fixed->is_output ? fixed : loose,
                state->fixed->is_output ? loose : fixed);
    pen_stroke(cr, color, 3 / fminf(self->zoom, 1));
    pen_circle(cr, loose.x, loose.y, 6 / fminf(self->zoom, 1));
    pen_fill(cr, color);
}

static void drop(EditorCanvas *self)
{
    const wiring *state = self->tool_state;
    const port *target = state->target;
    if (target && (target->is_output == state->fixed->is_output ||
                   (state->lifted && target == state->lifted->to)))
        return;
    if (target) {
        const port *from = target->is_output ? target : state->fixed;
        const port *to = target->is_output ? state->fixed : target;
        if (!canvas_connect(self,
                            (sheen_wire){from->box->id, from->id, to->box->id, .input = to->id}))
            return;
    }
    if (state->lifted)
        sheen_graph_disconnect(canvas_graph(self), &state->lifted->wire);
    else if (!target && !diagram_box_at(self->diagram, canvas_from_screen(self, self->pointer)))
        canvas_open_search(self, state->fixed);
    editor_document_commit(self->document, 0);
}

static const tool wire_tool = {drag, drop, .draw = draw, .free_state = g_free};

/* Of several wires into one socket, the one that leaves it most nearly towards the pointer. */
static const cable *cable_to_lift(const port *socket, point at)
{
    const cable *best = NULL;
    float best_turn = INFINITY;
    point end = port_socket(socket);
    for (guint i = 0; i < socket->box->cables_in->len; i++) {
        const cable *wire = socket->box->cables_in->pdata[i];
        point start = port_socket(wire->from);
        float turn = fabsf(atan2f(start.y - end.y, end.x - start.x) -
                           atan2f(at.y - end.y, fabsf(end.x - at.x) + 1));
        if (wire->to == socket && turn <= best_turn) {
            best = wire;
            best_turn = turn;
        }
    }
    return best;
}

void start_wiring(EditorCanvas *self, port *socket)
{
    /* A scene's socket takes any number of wires, so with Shift it starts another. */
    bool lifts = !socket->is_output && !(self->modifiers & GDK_SHIFT_MASK);
    const cable *lifted = lifts ? cable_to_lift(socket, self->anchor) : NULL;
    wiring state = {lifted ? lifted->from : socket, lifted, NULL};
    canvas_start_tool(self, &wire_tool, g_memdup2(&state, sizeof state));
}
