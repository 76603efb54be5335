/* Places a scene's draws. */
#include "scene/state.h"

#include "support/files.h"
#include "support/hash.h"
#include "support/limits.h"
#include "support/sort.h"

void scene_state_init(scene_state *scene, const plan_scene *plan)
{
    *scene = (scene_state){
        .plan = plan,
        .spaces = g_new(mat4s, plan->spaces->len),
        .draws = g_new0(placed_draw, plan->draws->len),
        .layers = g_new0(placed_layer, plan->layers->len),
        .light_uniforms = g_malloc0(sizeof(vec4s) + plan->lights->len * sizeof(light_uniforms)),
        .shadow_fits = g_new0(shadow_fit, plan->lights->len),
    };
    for (guint i = 0; i < plan->draws->len; i++)
        scene->draws[i].item = plan_item_at(plan->draws, i);
    for (guint i = 0; i < plan->layers->len; i++) {
        scene->layers[i].instances = g_array_new(FALSE, FALSE, sizeof(layer_instance));
        scene->layers[i].runs = g_array_new(FALSE, FALSE, sizeof(layer_run));
    }
}

void scene_state_clear(scene_state *scene)
{
    for (guint i = 0; i < scene->plan->layers->len; i++) {
        g_array_unref(scene->layers[i].instances);
        g_array_unref(scene->layers[i].runs);
    }
    g_free(scene->spaces);
    g_free(scene->draws);
    g_free(scene->layers);
    g_free(scene->light_uniforms);
    g_free(scene->shadow_fits);
}

/* Done every frame, since that is what keeps the meshes in the cache. */
static bool find_meshes(scene_state *scene, playback *play, cache *meshes, sheen_report *report)
{
    for (guint i = 0; i < scene->plan->draws->len; i++) {
        placed_draw *draw = &scene->draws[i];
        sheen_value expr = draw->item->expr->args[DRAW_MESH];
        uint64_t signature = frame_signature(&play->now, expr);
        draw->mesh = cache_get(meshes, signature);
        if (draw->mesh)
            continue;
        g_autoptr(GError) error = NULL;
        draw->mesh = mesh_generate(expr, &play->now, &error);
        if (!draw->mesh)
            return playback_fail(play, expr->node, error, report);
        cache_put(meshes, signature, draw->mesh, mesh_bytes(draw->mesh));
    }
    return true;
}

static void place_spaces(scene_state *scene, const frame *now)
{
    scene->spaces[WORLD_SPACE] = glms_mat4_identity();
    for (guint i = WORLD_SPACE + 1; i < scene->plan->spaces->len; i++) {
        const plan_space *space = &g_array_index(scene->plan->spaces, plan_space, i);
        const sheen_value *args = space->group->args;
        scene->spaces[i] =
            glms_mat4_mul(scene->spaces[space->parent],
                          space_transform(vec3_from(frame_number(now, args[GROUP_POSITION])),
                                          vec3_from(frame_number(now, args[GROUP_ROTATION])),
                                          vec3_from(frame_number(now, args[GROUP_SCALE]))));
    }
}

static bool place_window(placed_draw *window, const frame *now, GError **error)
{
    const mesh *shape = window->mesh;
    if (!shape->is_flat)
        return input_error(error, "its mesh is not flat; give it a plane or another flat mesh");
    if (frame_number(now, window->item->expr->args[WINDOW_NESTING]).x > MAX_WINDOW_NESTING)
        return input_error(error, "its views nest beyond the limit of %d", MAX_WINDOW_NESTING);
    window->plane = space_plane(window->to_world, shape->flat_point, shape->flat_normal);
    return true;
}

static uint64_t batch_key(const placed_draw *draw, const frame *now)
{
    const uint64_t parts[] = {draw->item->shader->program->hash,
                              frame_signature(now, draw->item->expr), draw->is_mirrored};
    return hash_bytes(0, parts, sizeof parts);
}

static void find_bounds(placed_draw *draw, const frame *now)
{
    sheen_value offset = draw->item->expr->args[DRAW_OFFSET];
    box own = mesh_bounds(draw->mesh);
    draw->is_unbounded = offset && !expr_is_per_frame(offset);
    if (draw->is_unbounded) {
        float reach = fabsf(frame_number(now, draw->item->expr->args[DRAW_REACH]).x);
        own = (box){glms_vec3_subs(own.min, reach), glms_vec3_adds(own.max, reach)};
    } else if (offset) {
        own = box_transformed(own, glms_translate_make(vec3_from(frame_number(now, offset))));
    }
    draw->own_bounds = own;
    draw->bounds = box_transformed(own, draw->to_world);
}

/* Of all that decides where its surface is. */
static uint64_t shape_signature(const placed_draw *draw, const frame *now)
{
    const sheen_value *args = draw->item->expr->args;
    const uint64_t parts[] = {frame_signature(now, args[DRAW_MESH]),
                              frame_signature(now, args[DRAW_OFFSET]),
                              frame_signature(now, args[DRAW_COVERAGE]),
                              frame_signature(now, args[DRAW_REACH]),
                              draw->item->stage,
                              draw->item->detail.two_sided};
    return hash_bytes(hash_bytes(0, parts, sizeof parts), &draw->to_world, sizeof(mat4s));
}

static void find_batches(scene_state *scene, playback *play)
{
    g_array_set_size(play->sorted, scene->plan->draws->len);
    for (guint i = 0; i < play->sorted->len; i++)
        g_array_index(play->sorted, sort_entry, i) =
            (sort_entry){batch_key(&scene->draws[i], &play->now), i};
    sort_entries(play->sorted, 0);
    const sort_entry *entries = &g_array_index(play->sorted, sort_entry, 0);
    for (guint i = 0, batch = 0; i < play->sorted->len; i++) {
        batch += i > 0 && entries[i].key != entries[i - 1].key;
        scene->draws[entries[i].index].batch = batch;
    }
}

static bool place_draws(scene_state *scene, playback *play, sheen_report *report)
{
    scene->geometry_signature = 0;
    for (guint i = 0; i < scene->plan->draws->len; i++) {
        placed_draw *draw = &scene->draws[i];
        draw->to_world = scene->spaces[draw->item->space];
        find_bounds(draw, &play->now);
        draw->is_mirrored = space_is_mirrored(draw->to_world);
        g_autoptr(GError) error = NULL;
        if (plan_item_is_window(draw->item) && !place_window(draw, &play->now, &error))
            return playback_fail(play, draw->item->expr->node, error, report);
        scene->geometry_signature =
            hash_mix(scene->geometry_signature, shape_signature(draw, &play->now));
    }
    find_batches(scene, play);
    return true;
}

bool scene_state_update(scene_state *scene, playback *play, cache *meshes, sheen_report *report)
{
    if (!find_meshes(scene, play, meshes, report))
        return false;
    uint64_t signature = frame_signature(&play->now, scene->plan->expr) | 1;
    if (signature == scene->signature)
        return true;

    scene->signature = 0;
    place_spaces(scene, &play->now);
    if (!place_draws(scene, play, report))
        return false;
    scene_place_layers(scene, play);
    scene_place_lights(scene, &play->now);
    scene->signature = signature;
    return true;
}
