/* Where the parts of a diagram are, and which one is at a point. */
#include "canvas/diagram.h"

#include <math.h>

enum { LABEL_WIDTH = 64, CURVE_STEPS = 24, LOOP_CLEARANCE = 24, LOOP_TURN = 48 };

bool port_has_socket(const port *self)
{
    return (!port_is_setting(self) || self->is_wired || self->box->diagram->is_subgraph) &&
           (self->is_shown || self->is_wired || (self->is_output && self->index == 0));
}

point port_socket(const port *self)
{
    rect bounds = self->box->bounds;
    return (point){bounds.origin.x + (self->is_output ? bounds.size.width : 0),
                   bounds.origin.y + self->top + ROW_HEIGHT / 2.0F};
}

rect port_row(const port *self)
{
    rect bounds = self->box->bounds;
    return GRAPHENE_RECT_INIT(bounds.origin.x + BOX_PADDING, bounds.origin.y + self->top + 2,
                              bounds.size.width - 2 * BOX_PADDING, ROW_HEIGHT - 4);
}

rect port_cell(const port *self, unsigned index, unsigned count)
{
    rect cell = port_row(self);
    cell.size.width = (cell.size.width - LABEL_WIDTH) / (float)count;
    cell.origin.x += LABEL_WIDTH + cell.size.width * (float)index;
    cell.size.width -= index + 1 < count ? 1 : 0;
    return cell;
}

rect box_header(const box *self)
{
    return (rect){self->bounds.origin, {self->bounds.size.width, HEADER_HEIGHT}};
}

rect frame_title(const comment_frame *self)
{
    return (rect){self->bounds.origin, {self->bounds.size.width, 1.5F * HEADER_HEIGHT}};
}

void curve_between(point from, point to, point curve[4])
{
    float pull = fmaxf(fabsf(to.x - from.x) * 0.45F, fminf(fabsf(to.y - from.y) * 0.4F, 50));
    curve[0] = from;
    curve[1] = (point){from.x + pull, from.y};
    curve[2] = (point){to.x - pull, to.y};
    curve[3] = to;
}

/* The height at which a wire can run back over both its boxes, and over any others in its way. */
static float height_of_way_back(const cable *self)
{
    const GPtrArray *boxes = self->from->box->diagram->boxes;
    float left = self->to->box->bounds.origin.x;
    float width = port_socket(self->from).x - left;
    float y = fminf(self->from->box->bounds.origin.y, self->to->box->bounds.origin.y);
    for (float tried = INFINITY; y < tried;) {
        tried = y;
        rect lane = GRAPHENE_RECT_INIT(left, y - LOOP_CLEARANCE - 4, width, 8);
        for (guint i = 0; i < boxes->len; i++)
            if (rects_overlap(((const box *)boxes->pdata[i])->bounds, lane))
                y = fminf(y, ((const box *)boxes->pdata[i])->bounds.origin.y);
    }
    return y - LOOP_CLEARANCE;
}

static size_t way_back(const cable *self, point curves[MOST_CURVES][4])
{
    point from = port_socket(self->from);
    point to = port_socket(self->to);
    float y = height_of_way_back(self);
    const point way[][4] = {
        {from, {from.x + LOOP_TURN, from.y}, {from.x + LOOP_TURN, y}, {from.x, y}},
        {{from.x, y}, {from.x, y}, {to.x, y}, {to.x, y}},
        {{to.x, y}, {to.x - LOOP_TURN, y}, {to.x - LOOP_TURN, to.y}, to},
    };
    memcpy(curves, way, sizeof way);
    return G_N_ELEMENTS(way);
}

size_t cable_curves(const cable *self, point curves[MOST_CURVES][4])
{
    const sheen_wire *wire = &self->wire;
    point from = port_socket(self->from);
    if (self->closes_loop && !wire->bend_count && port_socket(self->to).x < from.x)
        return way_back(self, curves);
    for (size_t i = 0; i <= wire->bend_count; from = curves[i++][3])
        curve_between(from,
                      i < wire->bend_count ? (point){wire->bends[i][0], wire->bends[i][1]}
                                           : port_socket(self->to),
                      curves[i]);
    return wire->bend_count + 1;
}

rect curve_bounds(const point curve[4])
{
    float left = fminf(curve[0].x, curve[2].x) - 4;
    float top = fminf(curve[0].y, curve[3].y) - 4;
    return GRAPHENE_RECT_INIT(left, top, fmaxf(curve[1].x, curve[3].x) + 4 - left,
                              fmaxf(curve[0].y, curve[3].y) + 4 - top);
}

static point curve_at(const point curve[4], float t)
{
    float s = 1 - t;
    const float weights[] = {s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t};
    point at = {0, 0};
    for (int i = 0; i < 4; i++)
        at = (point){at.x + weights[i] * curve[i].x, at.y + weights[i] * curve[i].y};
    return at;
}

/* Positive if `c` is to the left of the way from `a` to `b`. */
static float side_of(point a, point b, point c)
{
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static bool lines_cross(point a, point b, point c, point d, point *where)
{
    float c_side = side_of(a, b, c);
    float d_side = side_of(a, b, d);
    if (c_side == d_side || c_side * d_side > 0 || side_of(c, d, a) * side_of(c, d, b) > 0)
        return false;
    graphene_point_interpolate(&c, &d, c_side / (c_side - d_side), where);
    return true;
}

bool cable_crosses(const cable *self, point a, point b, point *where, size_t *leg)
{
    point curves[MOST_CURVES][4];
    size_t count = cable_curves(self, curves);
    rect line = GRAPHENE_RECT_INIT(fminf(a.x, b.x), fminf(a.y, b.y), fabsf(a.x - b.x) + 1,
                                   fabsf(a.y - b.y) + 1);
    for (size_t i = 0; i < count; i++) {
        const point *curve = curves[i];
        *leg = MIN(i, self->wire.bend_count);
        rect bounds = curve_bounds(curve);
        for (int step = 0; step < CURVE_STEPS && rects_overlap(bounds, line); step++)
            if (lines_cross(a, b, curve_at(curve, (float)step / CURVE_STEPS),
                            curve_at(curve, (float)(step + 1) / CURVE_STEPS), where))
                return true;
    }
    return false;
}

rect diagram_bounds(const diagram *self)
{
    rect all = self->boxes->len ? ((const box *)self->boxes->pdata[0])->bounds
                                : GRAPHENE_RECT_INIT(0, 0, BOX_WIDTH, BOX_WIDTH);
    for (guint i = 1; i < self->boxes->len; i++)
        graphene_rect_union(&all, &((const box *)self->boxes->pdata[i])->bounds, &all);
    for (guint i = 0; i < self->frames->len; i++)
        graphene_rect_union(&all, &g_array_index(self->frames, comment_frame, i).bounds, &all);
    return all;
}

point boxes_top_left(const GPtrArray *boxes)
{
    point least = {INFINITY, INFINITY};
    for (guint i = 0; i < boxes->len; i++) {
        point at = ((const box *)boxes->pdata[i])->bounds.origin;
        least = (point){fminf(least.x, at.x), fminf(least.y, at.y)};
    }
    return least;
}

box *diagram_box_at(const diagram *self, point at)
{
    for (guint i = self->boxes->len; i-- > 0;)
        if (graphene_rect_contains_point(&((box *)self->boxes->pdata[i])->bounds, &at))
            return self->boxes->pdata[i];
    return NULL;
}

/* A socket reaches far outwards but only a little into its box, which has other things to hit. */
static float socket_distance(const port *candidate, point at)
{
    point socket = port_socket(candidate);
    float inwards = (at.x - socket.x) * (candidate->is_output ? -1.0F : 1.0F);
    return inwards > BOX_PADDING ? INFINITY : graphene_point_distance(&socket, &at, NULL, NULL);
}

port *diagram_socket_at(const diagram *self, point at, float reach)
{
    port *nearest = NULL;
    const box *under = diagram_box_at(self, at);
    for (guint i = 0; i < self->boxes->len; i++) {
        const box *owner = self->boxes->pdata[i];
        bool is_near = rects_overlap(
            owner->bounds, GRAPHENE_RECT_INIT(at.x - reach, at.y - reach, 2 * reach, 2 * reach));
        for (guint j = 0; j < owner->ports->len && is_near && (!under || under == owner); j++) {
            port *candidate = owner->ports->pdata[j];
            if (port_has_socket(candidate) && socket_distance(candidate, at) < reach) {
                reach = socket_distance(candidate, at);
                nearest = candidate;
            }
        }
    }
    return nearest;
}

port *box_row_at(const box *self, point at)
{
    for (guint i = 0; i < self->ports->len; i++) {
        port *row = self->ports->pdata[i];
        float within = at.y - self->bounds.origin.y - row->top;
        if (row->is_shown && within >= 0 && within < ROW_HEIGHT)
            return row;
    }
    return NULL;
}

cable *diagram_bend_at(const diagram *self, point at, float reach, size_t *bend)
{
    for (guint i = 0; i < self->cables->len; i++) {
        cable *candidate = self->cables->pdata[i];
        for (*bend = 0; *bend < candidate->wire.bend_count; ++*bend)
            if (hypotf(candidate->wire.bends[*bend][0] - at.x,
                       candidate->wire.bends[*bend][1] - at.y) < reach)
                return candidate;
    }
    return NULL;
}
