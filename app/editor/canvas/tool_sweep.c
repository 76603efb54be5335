/* Drags across empty canvas: selecting with a box, and strokes that cut or bend wires. */
#include "canvas/private.h"

#include <math.h>

static rect swept_box(EditorCanvas *self)
{
    point at = canvas_from_screen(self, self->pointer);
    rect swept = {self->anchor, {at.x - self->anchor.x, at.y - self->anchor.y}};
    return *graphene_rect_normalize(&swept);
}

static void draw_box(EditorCanvas *self, cairo_t *cr)
{
    pen_rounded(cr, swept_box(self), 0);
    pen_color(cr, paint_faded(theme_get()->accent, 0.15F));
    cairo_fill_preserve(cr);
    pen_stroke(cr, theme_get()->accent, 1 / self->zoom);
}

/* Shift adds to the selection, and Ctrl takes from it. */
static void select_swept(EditorCanvas *self)
{
    g_autoptr(GPtrArray) nodes = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (guint i = 0; i < self->diagram->boxes->len; i++) {
        const box *node = self->diagram->boxes->pdata[i];
        bool is_swept = self->has_dragged && rects_overlap(node->bounds, swept_box(self));
        bool is_kept = self->modifiers && editor_document_is_selected(self->document, node->id);
        if (self->modifiers & GDK_CONTROL_MASK ? is_kept && !is_swept : is_kept || is_swept)
            g_ptr_array_add(nodes, (char *)node->id);
    }
    self->selected_frame = -1;
    editor_document_select(self->document, (const char *const *)nodes->pdata);
    canvas_update_actions(self);
    canvas_invalidate(self);
}

static void do_nothing(EditorCanvas *self G_GNUC_UNUSED)
{
}

void start_box_select(EditorCanvas *self)
{
    static const tool select_tool = {do_nothing, select_swept, select_swept, .draw = draw_box};
    canvas_start_tool(self, &select_tool, NULL);
}

static void extend_stroke(EditorCanvas *self)
{
    point at = canvas_from_screen(self, self->pointer);
    g_array_append_val((GArray *)self->tool_state, at);
}

static void draw_stroke(EditorCanvas *self, cairo_t *cr)
{
    const GArray *stroke = self->tool_state;
    for (guint i = 0; i < stroke->len; i++)
        cairo_line_to(cr, g_array_index(stroke, point, i).x, g_array_index(stroke, point, i).y);
    cairo_set_dash(cr, &(double){5 / self->zoom}, 1, 0);
    pen_stroke(cr, theme_get()->text, 1.5 / self->zoom);
}

static bool stroke_crosses(const GArray *stroke, const cable *wire, point *where, size_t *leg)
{
    for (guint i = 1; i < stroke->len; i++)
        if (cable_crosses(wire, g_array_index(stroke, point, i - 1),
                          g_array_index(stroke, point, i), where, leg))
            return true;
    return false;
}

static void cut_crossed(EditorCanvas *self)
{
    point where;
    size_t leg = 0;
    /* From the last, so that the indices in a list of wires stay right. */
    for (guint i = self->diagram->cables->len; i-- > 0;) {
        const cable *wire = self->diagram->cables->pdata[i];
        if (stroke_crosses(self->tool_state, wire, &where, &leg))
            sheen_graph_disconnect(canvas_graph(self), &wire->wire);
    }
    editor_document_commit(self->document, 0);
}

/* Wires from one socket all go through the same dot. */
static void bend_crossed(EditorCanvas *self)
{
    g_autoptr(GHashTable) dots = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    for (guint i = 0; i < self->diagram->cables->len; i++) {
        const cable *crossed = self->diagram->cables->pdata[i];
        sheen_wire wire = crossed->wire;
        point where;
        size_t leg = 0;
        if (wire.bend_count == SHEEN_MAX_BENDS ||
            !stroke_crosses(self->tool_state, crossed, &where, &leg))
            continue;
        if (!g_hash_table_contains(dots, crossed->from))
            g_hash_table_insert(dots, crossed->from, g_memdup2(&where, sizeof where));
        const point *dot = g_hash_table_lookup(dots, crossed->from);
        memmove(wire.bends + leg + 1, wire.bends + leg,
                (wire.bend_count++ - leg) * sizeof wire.bends[0]);
        wire.bends[leg][0] = roundf(dot->x);
        wire.bends[leg][1] = roundf(dot->y);
        sheen_graph_set_bends(canvas_graph(self), &wire);
    }
    editor_document_commit(self->document, 0);
}

static void free_stroke(void *stroke)
{
    g_array_unref(stroke);
}

void start_stroke(EditorCanvas *self, bool cuts)
{
    static const tool cut_tool = {extend_stroke, cut_crossed, .draw = draw_stroke,
                                  .free_state = free_stroke};
    static const tool bend_tool = {extend_stroke, bend_crossed, .draw = draw_stroke,
                                   .free_state = free_stroke};
    GArray *stroke = g_array_new(FALSE, FALSE, sizeof(point));
    canvas_start_tool(self, cuts ? &cut_tool : &bend_tool,
                      g_array_append_val(stroke, self->anchor));
}
