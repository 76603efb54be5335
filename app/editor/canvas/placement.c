/* Edits that give a graph's nodes their places, or move them out of each other's way. */
#include "canvas/diagram.h"

#include "document/document.h"

#include <math.h>

enum { FURTHEST_STEP = 300 };

void box_store_place(const box *self, sheen_graph *graph)
{
    sheen_graph_set_place(
        graph, self->id,
        (const float[]){roundf(self->bounds.origin.x), roundf(self->bounds.origin.y)});
}

static bool leads_onward(const cable *wire)
{
    return !wire->closes_loop;
}

static void shift_relatives(sheen_graph *graph, const box *start, bool upstream, float distance)
{
    g_autoptr(GHashTable) relatives = box_relatives(start, upstream, leads_onward);
    GHashTableIter each;
    g_hash_table_iter_init(&each, relatives);
    for (void *node = NULL; distance > 0 && g_hash_table_iter_next(&each, &node, NULL);) {
        ((box *)node)->bounds.origin.x += upstream ? -distance : distance;
        box_store_place(node, graph);
    }
}

void layout_make_room(sheen_graph *graph, const cable *wire, const box *node)
{
    if (wire->closes_loop)
        return;
    float left = node->bounds.origin.x - 2 * BOX_GAP;
    float right = node->bounds.origin.x + BOX_WIDTH + 2 * BOX_GAP;
    shift_relatives(graph, wire->from->box, true, port_socket(wire->from).x - left);
    shift_relatives(graph, wire->to->box, false, right - port_socket(wire->to).x);
}

static bool is_free(const GPtrArray *others, rect bounds)
{
    for (guint i = 0; i < others->len; i++)
        if (rects_overlap(((const box *)others->pdata[i])->bounds, bounds))
            return false;
    return true;
}

void layout_step_aside(sheen_graph *graph, const sheen_registry *registry, const char *node)
{
    g_autoptr(diagram) all = diagram_new(graph, registry);
    g_autoptr(GPtrArray) near = g_ptr_array_new();
    box *moved = diagram_find(all, node);
    rect start = moved->bounds;
    rect around = start;
    graphene_rect_inset(&around, -FURTHEST_STEP, -FURTHEST_STEP);
    for (guint i = 0; i < all->boxes->len; i++)
        if (all->boxes->pdata[i] != moved &&
            rects_overlap(((box *)all->boxes->pdata[i])->bounds, around))
            g_ptr_array_add(near, all->boxes->pdata[i]);
    float least = is_free(near, start) ? 0 : FURTHEST_STEP;
    for (guint i = 0; i < near->len; i++) {
        rect other = ((const box *)near->pdata[i])->bounds;
        const point beside[] = {
            {other.origin.x - start.size.width - 2 * BOX_GAP, start.origin.y},
            {other.origin.x + other.size.width + 2 * BOX_GAP, start.origin.y},
            {start.origin.x, other.origin.y - start.size.height - BOX_GAP},
            {start.origin.x, other.origin.y + other.size.height + BOX_GAP},
        };
        for (size_t j = 0; j < G_N_ELEMENTS(beside); j++) {
            float distance = graphene_point_distance(&beside[j], &start.origin, NULL, NULL);
            if (distance < least && is_free(near, (rect){beside[j], start.size})) {
                least = distance;
                moved->bounds.origin = beside[j];
            }
        }
    }
    box_store_place(moved, graph);
}

static bool is_all_placed(const sheen_graph *graph)
{
    float place[2];
    bool is_placed =
        sheen_subgraph_name(graph) || sheen_graph_get_place(graph, SHEEN_OUTPUT_NODE, place);
    for (size_t i = 0; i < sheen_graph_node_count(graph) && is_placed; i++)
        is_placed = sheen_graph_get_place(graph, sheen_graph_node_id(graph, i), place);
    return is_placed;
}

/* Right of everything if it is only the output that needs a place, and otherwise below. */
static point free_place(const diagram *all, const GPtrArray *unplaced)
{
    rect taken = {0};
    guint placed_count = 0;
    for (guint i = 0; i < all->boxes->len; i++) {
        const box *other = all->boxes->pdata[i];
        if (other->is_placed)
            graphene_rect_union(placed_count++ ? &taken : &other->bounds, &other->bounds, &taken);
    }
    const box *first = unplaced->pdata[0];
    if (!box_is_output(first))
        return (point){taken.origin.x,
                       taken.origin.y + taken.size.height + (placed_count ? 3.0F * BOX_GAP : 0)};
    float y = first->cables_in->len
                  ? ((cable *)first->cables_in->pdata[0])->from->box->bounds.origin.y
                  : taken.origin.y;
    return (point){taken.origin.x + taken.size.width + COLUMN_PITCH - BOX_WIDTH, y};
}

static void place_unplaced(sheen_graph *graph, const sheen_registry *registry)
{
    if (is_all_placed(graph))
        return;
    g_autoptr(diagram) all = diagram_new(graph, registry);
    g_autoptr(GPtrArray) unplaced = g_ptr_array_new();
    for (guint i = 0; i < all->boxes->len; i++)
        if (!((box *)all->boxes->pdata[i])->is_placed)
            g_ptr_array_add(unplaced, all->boxes->pdata[i]);
    if (unplaced->len)
        layout_boxes(unplaced, free_place(all, unplaced));
    for (guint i = 0; i < unplaced->len; i++)
        box_store_place(unplaced->pdata[i], graph);
}

void layout_unplaced(sheen_graph *graph, const sheen_registry *registry)
{
    g_autoptr(GPtrArray) types = list_subgraphs(graph);
    place_unplaced(sheen_graph_top(graph), registry);
    for (guint i = 0; i < types->len; i++) {
        const sheen_node_type *type = types->pdata[i];
        if (!type->plugin)
            place_unplaced(sheen_graph_subgraph(graph, type->desc.type), registry);
    }
}
