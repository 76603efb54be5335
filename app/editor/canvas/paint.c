/* Paints a region of the diagram: the ground, the frames, the wires, and then the boxes. */
#include "canvas/private.h"

#include <math.h>

/* How far a box's decorations, such as an error below it, may reach outside its bounds. */
enum { OVERHANG = 40, LEAST_DOT_SPACING = 18 };

static void paint_ground(EditorCanvas *self, cairo_t *cr, rect region)
{
    pen_color(cr, theme_get()->ground);
    cairo_paint(cr);
    float step = GRID_STEP;
    while (step * self->zoom < LEAST_DOT_SPACING)
        step *= 2;
    long first_column = lroundf(floorf(region.origin.x / step));
    long first_row = lroundf(floorf(region.origin.y / step));
    cairo_save(cr);
    cairo_identity_matrix(cr);
    for (long row = 0; row <= lroundf(region.size.height / step) + 1; row++) {
        for (long column = 0; column <= lroundf(region.size.width / step) + 1; column++) {
            point dot = canvas_to_screen(self, (point){(float)(first_column + column) * step,
                                                       (float)(first_row + row) * step});
            cairo_rectangle(cr, floorf(dot.x) - 1, floorf(dot.y) - 1, 2, 2);
        }
    }
    pen_fill(cr, theme_get()->grid);
    cairo_restore(cr);
}

static void paint_frame(EditorCanvas *self, cairo_t *cr, const comment_frame *frame,
                        bool is_selected)
{
    const theme *colors = theme_get();
    rect title = frame_title(frame);
    point corner;
    pen_rounded(cr, frame->bounds, 12);
    pen_color(cr, paint_faded(colors->accent, 0.08F));
    cairo_fill_preserve(cr);
    pen_stroke(cr, is_selected ? colors->selection : paint_faded(colors->accent, 0.3F),
               1.5 / fminf(self->zoom, 1));
    pen_text(cr, frame->title, TEXT_LARGE, *graphene_rect_inset(&title, 16, 0), 0,
             colors->faint_text);
    graphene_rect_get_bottom_right(&frame->bounds, &corner);
    for (int i = 1; i <= 2; i++) {
        cairo_move_to(cr, corner.x - 5, corner.y - 5.0 - 6 * i);
        cairo_line_to(cr, corner.x - 5.0 - 6 * i, corner.y - 5);
    }
    pen_stroke(cr, paint_faded(colors->accent, 0.5F), 1.5);
}

static void trace_curve(cairo_t *cr, const point curve[4])
{
    cairo_move_to(cr, curve[0].x, curve[0].y);
    cairo_curve_to(cr, curve[1].x, curve[1].y, curve[2].x, curve[2].y, curve[3].x, curve[3].y);
}

void paint_curve(cairo_t *cr, point from, point to)
{
    point curve[4];
    curve_between(from, to, curve);
    trace_curve(cr, curve);
}

/* One that arrives a frame later is dashed. */
static void paint_cable(EditorCanvas *self, cairo_t *cr, const cable *wire, rect region)
{
    static const double dashes[] = {9, 6};
    point curves[MOST_CURVES][4];
    size_t count = cable_curves(wire, curves);
    for (size_t i = 0; i < count; i++)
        if (rects_overlap(curve_bounds(curves[i]), region))
            trace_curve(cr, curves[i]);
    if (!cairo_has_current_point(cr))
        return;

    bool is_lit = wire == self->lit_cable;
    bool is_selected = editor_document_is_selected(self->document, wire->wire.from) ||
                       editor_document_is_selected(self->document, wire->wire.to);
    paint color = is_lit ? theme_get()->text : type_paint(wire->from->type);
    float opacity = wire->from->box->is_muted ? 0.35F : is_selected || is_lit ? 1 : 0.75F;
    cairo_set_dash(cr, dashes, port_is_delayed(wire->to) ? G_N_ELEMENTS(dashes) : 0, 0);
    pen_stroke(cr, paint_faded(color, opacity),
               fmax(is_lit        ? 5
                    : is_selected ? 3.2
                                  : 2.2,
                    1 / self->zoom));
    cairo_set_dash(cr, NULL, 0, 0);
    for (size_t i = 0; i < wire->wire.bend_count; i++) {
        pen_circle(cr, wire->wire.bends[i][0], wire->wire.bends[i][1], 5.5);
        pen_fill(cr, color);
    }
}

void canvas_paint(EditorCanvas *self, cairo_t *cr, rect region)
{
    const diagram *all = self->diagram;
    paint_ground(self, cr, region);
    graphene_rect_inset(&region, -OVERHANG - 2 / self->zoom, -OVERHANG - 2 / self->zoom);
    if (self->zoom < ZOOM_FOR_TITLES) {
        cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
        cairo_set_tolerance(cr, 0.5);
    }
    for (guint i = 0; i < all->frames->len; i++) {
        const comment_frame *frame = &g_array_index(all->frames, comment_frame, i);
        if (rects_overlap(frame->bounds, region))
            paint_frame(self, cr, frame, (int)i == self->selected_frame);
    }
    for (guint i = 0; i < all->cables->len; i++)
        if (all->cables->pdata[i] != self->hidden_cable)
            paint_cable(self, cr, all->cables->pdata[i], region);
    for (guint i = 0; i < all->boxes->len; i++) {
        const box *node = all->boxes->pdata[i];
        if (rects_overlap(node->bounds, region))
            canvas_paint_box(self, cr, node);
    }
}
