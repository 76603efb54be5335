#include "scene/draw_index.h"

#include "scene/state.h"
#include "support/sort.h"

enum { BITS_AN_AXIS = 16 };

/* Far enough to hold any scene, and near enough for a plane's equation to stay finite. */
static const box EVERYWHERE = {{{-1e18F, -1e18F, -1e18F}}, {{1e18F, 1e18F, 1e18F}}};

static bool has_bounds(const placed_draw *draw)
{
    return !draw->is_unbounded && isfinite(glms_vec3_distance2(draw->bounds.min, draw->bounds.max));
}

static vec3s centre_of(const placed_draw *draw)
{
    return glms_vec3_center(draw->bounds.min, draw->bounds.max);
}

/* Its place along a Morton curve, on which near points mostly stay near. */
static uint64_t curve_key(vec3s point, box all)
{
    float extent = glms_vec3_max(glms_vec3_sub(all.max, all.min));
    uint64_t key = 0;
    for (int axis = 0; axis < 3; axis++) {
        float along = (point.raw[axis] - all.min.raw[axis]) / extent;
        uint64_t cell = along > 0 ? (uint64_t)(along * ((1 << BITS_AN_AXIS) - 1)) : 0;
        for (int bit = 0; bit < BITS_AN_AXIS; bit++)
            key |= (cell >> bit & 1) << (3 * bit + axis);
    }
    return key;
}

static void put_in_order(GArray *order, const scene_state *scene)
{
    box centres = EMPTY_BOX;
    for (guint i = 0; i < scene->plan->draws->len; i++)
        if (has_bounds(&scene->draws[i]))
            centres = box_with_point(centres, centre_of(&scene->draws[i]));
    g_array_set_size(order, 0);
    for (guint i = 0; i < scene->plan->draws->len; i++) {
        const placed_draw *draw = &scene->draws[i];
        sort_entry entry = {has_bounds(draw) ? curve_key(centre_of(draw), centres) : 0, i};
        if (draw->item->stage == STAGE_OPAQUE)
            g_array_append_val(order, entry);
    }
    sort_entries(order, 0);
}

void draw_index_update(draw_index *self, const scene_state *scene)
{
    if (self->order && self->geometry_signature == scene->geometry_signature)
        return;
    if (!self->order)
        self->order = g_array_new(FALSE, FALSE, sizeof(sort_entry));
    self->geometry_signature = scene->geometry_signature;
    put_in_order(self->order, scene);
    box *leaves = box_tree_start(&self->tree, self->order->len);
    for (guint i = 0; i < self->order->len; i++) {
        const placed_draw *draw = &scene->draws[g_array_index(self->order, sort_entry, i).index];
        leaves[i] = has_bounds(draw) ? draw->bounds : EVERYWHERE;
    }
    box_tree_finish(&self->tree);
}

void draw_index_clear(draw_index *self)
{
    g_clear_pointer(&self->order, g_array_unref);
    box_tree_clear(&self->tree);
}

typedef struct search {
    const GArray *order;
    uint32_t tag;
    GArray *found;
} search;

static void add_found(void *context, size_t leaf)
{
    const search *self = context;
    sort_entry entry = {g_array_index(self->order, sort_entry, leaf).index, self->tag};
    g_array_append_val(self->found, entry);
}

void draw_index_find(const draw_index *self, const vec4s *planes, size_t plane_count, uint32_t tag,
                     GArray *found)
{
    box_tree_visit(&self->tree, planes, plane_count, add_found, &(search){self->order, tag, found});
}
