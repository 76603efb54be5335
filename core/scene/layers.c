/* Finds the triangles that each layer's volumes may reach. The GPU draws those again, clipped to
 * the volume, so a layer sees the true surface and costs what it covers. */
#include "scene/state.h"

#include "support/hash.h"
#include "support/sort.h"

/* A volume's own space runs from -1 to 1 across it, at its far end, and from 0 to 1 along it. */
typedef struct placed_volume {
    mat4s from_world;
    vec4s source; /* a frustum's apex, or with w = 0 a box's way back */
} placed_volume;

typedef struct collector {
    sheen_volume_sink sink; /* first, so that a callback can get from it to the rest */
    playback *play;
    mat4s space;
} collector;

static void add_volume(sheen_volume_sink *sink, const sheen_volume *volume)
{
    collector *self = (collector *)sink;
    bool is_frustum = volume->fov > 0;
    float spread = is_frustum ? volume->range * tanf(glm_rad(fminf(volume->fov, 179.9F)) / 2) /
                                    fabsf(volume->size[1])
                              : 0.5F;
    const float *at = volume->position;
    const float *along = volume->direction;
    mat4s local =
        space_look((vec3s){{at[0], at[1], at[2]}}, (vec3s){{along[0], along[1], along[2]}});
    local = glms_rotate_z(local, glm_rad(fmodf(volume->roll, 360)));
    local = glms_scale(
        local, (vec3s){{volume->size[0] * spread, volume->size[1] * spread, -volume->range}});
    mat4s to_world = glms_mat4_mul(self->space, local);
    if (!(volume->range > 0) || !isnormal(glms_mat4_det(to_world)))
        return;

    placed_volume placed = {
        .from_world = glms_mat4_inv(to_world),
        .source = is_frustum ? to_world.col[3] : glms_vec4_negate(to_world.col[2]),
    };
    g_array_append_val(self->play->volumes, placed);
}

static void *lend_scratch(sheen_volume_sink *sink, size_t size)
{
    return g_byte_array_set_size(((collector *)sink)->play->scratch, (guint)size)->data;
}

typedef struct pairing {
    placed_layer *layer;
    uint32_t draw;
    layer_instance instance;
    bool is_added;
} pairing;

static void add_run(void *context, size_t first_triangle, size_t triangle_count)
{
    pairing *pair = context;
    GArray *runs = pair->layer->runs;
    if (!pair->is_added)
        g_array_append_val(pair->layer->instances, pair->instance);
    pair->is_added = true;

    layer_run run = {pair->draw, (uint32_t)first_triangle, (uint32_t)triangle_count,
                     pair->layer->instances->len - 1, 1};
    layer_run *last = runs->len ? &g_array_index(runs, layer_run, runs->len - 1) : NULL;
    if (last && last->draw == run.draw && last->first_triangle == run.first_triangle &&
        last->triangle_count == run.triangle_count)
        last->instance_count++;
    else
        g_array_append_val(runs, run);
}

enum { SIDE_COUNT = 6 };

typedef struct sides {
    vec4s planes[SIDE_COUNT];
} sides;

/* In the space that `to_world` leads from. */
static sides sides_of(const placed_volume *volume, mat4s to_world)
{
    mat4s rows = glms_mat4_transpose(glms_mat4_mul(volume->from_world, to_world));
    vec4s extent = rows.col[volume->source.w != 0 ? 2 : 3];
    vec4s margin = glms_vec4_scale(rows.col[3], 1e-3F);
    return (sides){{
        glms_vec4_add(extent, rows.col[0]),
        glms_vec4_sub(extent, rows.col[0]),
        glms_vec4_add(extent, rows.col[1]),
        glms_vec4_sub(extent, rows.col[1]),
        glms_vec4_add(rows.col[2], margin),
        glms_vec4_sub(glms_vec4_add(rows.col[3], margin), rows.col[2]),
    }};
}

static void pair_up(placed_layer *layer, const scene_state *scene, uint32_t index,
                    const placed_volume *volume, size_t side_count)
{
    const placed_draw *draw = &scene->draws[index];
    sides inside = sides_of(volume, draw->to_world);
    vec4s source = volume->source;
    pairing pair = {layer,
                    index,
                    {space_rows(draw->to_world),
                     space_rows(volume->from_world),
                     {source.x, source.y, source.z, source.w}},
                    false};
    mesh_visit_runs(draw->mesh, inside.planes, draw->item->expr->args[DRAW_OFFSET] ? 0 : side_count,
                    add_run, &pair);
}

/* By draw, and for each draw by volume. */
static void pair_all(placed_layer *layer, const scene_state *scene, playback *play)
{
    const placed_volume *volumes = (const placed_volume *)play->volumes->data;
    size_t side_count = play->plan->disabled & SHEEN_CULL ? 0 : SIDE_COUNT;
    draw_index_update(&play->opaque_draws, scene);
    g_array_set_size(play->sorted, 0);
    for (guint i = 0; i < play->volumes->len; i++) {
        sides inside = sides_of(&volumes[i], glms_mat4_identity());
        draw_index_find(&play->opaque_draws, inside.planes, side_count, i, play->sorted);
    }
    sort_entries(play->sorted, 0);

    g_array_set_size(layer->instances, 0);
    g_array_set_size(layer->runs, 0);
    for (guint i = 0; i < play->sorted->len; i++) {
        sort_entry pair = g_array_index(play->sorted, sort_entry, i);
        pair_up(layer, scene, (uint32_t)pair.key, &volumes[pair.index], side_count);
    }
}

static void place_layer(placed_layer *layer, const plan_item *item, const scene_state *scene,
                        playback *play)
{
    sheen_value expr = item->expr->args[LAYER_VOLUMES];
    const closure *function = expr->detail;
    collector volumes = {{add_volume, lend_scratch}, play, scene->spaces[item->space]};
    uint64_t signature =
        hash_bytes(hash_mix(frame_signature(&play->now, expr), scene->geometry_signature),
                   &volumes.space, sizeof(mat4s));
    if (signature == layer->signature)
        return;
    layer->signature = signature;

    sheen_vec4 values[SHEEN_MAX_CLOSURE_VALUES];
    frame_closure_values(&play->now, expr, values);
    g_array_set_size(play->volumes, 0);
    function->place(&volumes.sink, values, function->data);
    pair_all(layer, scene, play);
}

void scene_place_layers(scene_state *scene, playback *play)
{
    if (!play->volumes)
        play->volumes = g_array_new(FALSE, FALSE, sizeof(placed_volume));
    for (guint i = 0; i < scene->plan->layers->len; i++)
        place_layer(&scene->layers[i], plan_item_at(scene->plan->layers, i), scene, play);
}
