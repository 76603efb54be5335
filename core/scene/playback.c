/* All that a frame takes before GL is called, and so all that can be checked without it. */
#include "scene/state.h"

#include "support/files.h"
#include "support/sort.h"

playback *playback_new(sheen_plan *plan)
{
    playback *self = g_new(playback, 1);
    *self = (playback){
        .plan = sheen_plan_ref(plan),
        .scenes = g_new(scene_state, plan->scenes->len),
        .shapes = g_new(texture_shape, plan->textures->len),
        .sorted = g_array_new(FALSE, FALSE, sizeof(sort_entry)),
        .scratch = g_byte_array_new(),
    };
    frame_init(&self->now, &plan->pool);
    for (guint i = 0; i < plan->scenes->len; i++)
        scene_state_init(&self->scenes[i], plan->scenes->pdata[i]);
    return self;
}

void playback_free(playback *self)
{
    if (!self)
        return;
    for (guint i = 0; i < self->plan->scenes->len; i++)
        scene_state_clear(&self->scenes[i]);
    frame_clear(&self->now);
    g_clear_pointer(&self->volumes, g_array_unref);
    draw_index_clear(&self->opaque_draws);
    g_array_unref(self->sorted);
    g_byte_array_unref(self->scratch);
    g_free(self->shapes);
    g_free(self->scenes);
    sheen_plan_unref(self->plan);
    g_free(self);
}

bool playback_fail(const playback *self, const char *node, const GError *error,
                   sheen_report *report)
{
    sheen_report_add(report, SHEEN_ERROR, self->plan->path, node, "%s", error->message);
    return false;
}

static bool find_shapes(playback *self, int max_side, sheen_report *report)
{
    for (guint i = 0; i < self->plan->textures->len; i++) {
        const plan_texture *texture = self->plan->textures->pdata[i];
        g_autoptr(GError) error = NULL;
        if (!plan_texture_shape(texture, &self->now, max_side, &self->shapes[i], &error))
            return playback_fail(self, texture->writer->info.owner, error, report);
        if (self->is_software)
            self->shapes[i] = plan_texture_in_software(texture, self->shapes[i]);
    }
    return true;
}

static bool check_cameras(const playback *self, sheen_report *report)
{
    for (guint i = 0; i < self->plan->passes->len; i++) {
        const plan_pass *pass = self->plan->passes->pdata[i];
        sheen_value camera = pass->kind == PASS_VIEW ? pass->expr->args[VIEW_CAMERA] : NULL;
        g_autoptr(GError) error = NULL;
        view unused;
        if (camera && !view_from_camera(&unused, camera, &self->now, (sheen_size){1, 1}, &error))
            return playback_fail(self, camera->node, error, report);
    }
    return true;
}

bool playback_advance(playback *self, double seconds, sheen_size size, int max_side, cache *meshes,
                      sheen_report *report)
{
    g_autoptr(GError) error = NULL;
    if (MIN(size.width, size.height) < 1 || MAX(size.width, size.height) > max_side) {
        input_error(&error, "a frame of %dx%d is outside the limit of 1 to %d a side", size.width,
                    size.height, max_side);
        return playback_fail(self, NULL, error, report);
    }
    frame_advance(&self->now, plan_clock(self->plan, seconds, size));
    bool sound = find_shapes(self, max_side, report) && check_cameras(self, report);
    for (guint i = 0; i < self->plan->scenes->len && sound; i++)
        sound = scene_state_update(&self->scenes[i], self, meshes, report);
    return sound;
}

bool sheen_plan_check(sheen_plan *plan, double seconds, sheen_report *report)
{
    cache meshes;
    cache_init(&meshes, (GDestroyNotify)mesh_free);
    playback *play = playback_new(plan);
    bool sound = playback_advance(play, seconds, plan->info.size, SHEEN_MAX_SIDE, &meshes, report);
    playback_free(play);
    cache_clear(&meshes);
    return sound;
}
