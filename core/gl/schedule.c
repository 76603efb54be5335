/* Decides which passes a frame needs, gives them targets, and runs them.
 *
 * A result is known by its signature, so one that an earlier frame or plan left in the pool is
 * simply found. Going back from the frame, a pass runs only if a missing result calls for it. */
#include "gl/player.h"

#include "support/files.h"
#include "support/hash.h"

gpu_texture *player_take_target(sheen_player *player, texture_shape shape, GError **error)
{
    gpu_texture *target = target_pool_take(&player->targets, shape);
    if (!target)
        input_error(error,
                    "the device has too little memory for a target of %dx%d; render smaller, or "
                    "with fewer samples",
                    shape.size.width, shape.size.height);
    return target;
}

static void find_results(sheen_player *player)
{
    const playback *play = player->play;
    bool is_paused = play->now.clock.seconds == player->last_seconds;
    for (guint i = 0; i < play->plan->textures->len; i++) {
        const plan_texture *texture = play->plan->textures->pdata[i];
        const plan_pass *writer = texture->writer;
        if (!writer)
            continue;
        uint64_t signature =
            writer->kind == PASS_SHADOWS
                ? hash_mix(play->scenes[writer->scene->index].shadow_signature, writer->light_kind)
                : frame_signature(&play->now, texture->expr);
        texture_slot *slot = &player->slots[i];
        signature = hash_mix(hash_mix(signature, slot->edition), play->plan->disabled) | 1;
        *slot = (texture_slot){
            .signature = signature,
            .edition = slot->edition,
            .is_settled = !slot->edition &&
                          (is_paused || !writer->info.animated || signature == slot->signature),
        };
        if (player_optimises(player, SHEEN_KEEP_RESULTS))
            slot->texture = target_pool_find(&player->targets, signature, play->shapes[i]);
    }
}

static bool must_run(const sheen_player *player, const plan_pass *pass)
{
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        const texture_slot *slot =
            pass->writes[channel] ? &player->slots[pass->writes[channel]->index] : NULL;
        if (slot && slot->is_needed && !slot->texture)
            return true;
    }
    return false;
}

/* Two slots can hold one target, when different nodes come to the same result. */
static void set_needed(sheen_player *player, const plan_texture *texture, bool is_needed)
{
    texture_slot *slot = &player->slots[texture->index];
    if (texture->writer && slot->texture && slot->is_needed != is_needed)
        slot->texture->locks += is_needed ? 1 : -1;
    slot->is_needed = is_needed;
}

static void find_needs(sheen_player *player, plan_goals goals)
{
    const GPtrArray *passes = player->play->plan->passes;
    for (size_t i = 0; i < goals.count; i++)
        set_needed(player, goals.textures[i], true);
    for (guint i = passes->len; i-- > 0;) {
        const plan_pass *pass = passes->pdata[i];
        bool runs = must_run(player, pass);
        for (guint j = 0; j < pass->reads->len && runs; j++)
            set_needed(player, pass->reads->pdata[j], true);
    }
}

static bool take_targets(sheen_player *player, const plan_pass *pass, GError **error)
{
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        const plan_texture *texture = pass->writes[channel];
        if (!texture)
            continue;
        texture_slot *slot = &player->slots[texture->index];
        set_needed(player, texture, false);
        slot->texture = player_take_target(player, player->play->shapes[texture->index], error);
        slot->is_needed = true;
        if (!slot->texture)
            return false;
    }
    return true;
}

static void keep_results(sheen_player *player, const plan_pass *pass)
{
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        if (!pass->writes[channel])
            continue;
        const texture_slot *slot = &player->slots[pass->writes[channel]->index];
        slot->texture->signature = slot->signature;
        slot->texture->is_wanted = slot->is_settled && player_optimises(player, SHEEN_KEEP_RESULTS);
        slot->texture->has_mipmaps = pass->writes[channel]->drawn_levels > 0;
    }
}

static bool run_pass(sheen_player *player, const plan_pass *pass, GError **error)
{
    gpu_texture *copied = player_copied_source(player, pass);
    if (copied) {
        player->slots[pass->writes[0]->index].texture = copied;
        copied->locks++;
        return true;
    }
    if (!player_upload_files(player, pass, error) || !take_targets(player, pass, error))
        return false;
    if (pass->kind == PASS_IMAGE)
        player_run_image_pass(player, pass);
    else if (pass->kind == PASS_SHADOWS)
        player_run_shadow_pass(player, pass);
    else if (!player_run_view_pass(player, pass, error))
        return false;

    GLenum code = glGetError();
    if (code == GL_OUT_OF_MEMORY)
        return input_error(error,
                           "the device ran out of memory; render smaller, or with fewer samples");
    if (code != GL_NO_ERROR)
        return input_error(error, "the driver failed with GL error 0x%x", code);
    keep_results(player, pass);
    player->stats.passes_run++;
    return true;
}

static double finished_ms(const sheen_player *player)
{
    if (!player->is_profiling)
        return 0;
    glFinish();
    return (double)g_get_monotonic_time() / 1000;
}

bool player_run_passes(sheen_player *player, plan_goals goals, sheen_report *report)
{
    const GPtrArray *passes = player->play->plan->passes;
    find_results(player);
    find_needs(player, goals);
    for (guint i = 0; i < passes->len; i++) {
        const plan_pass *pass = passes->pdata[i];
        player->pass_ms[i] = 0;
        if (must_run(player, pass)) {
            g_autoptr(GError) error = NULL;
            double start = finished_ms(player);
            bool has_run = run_pass(player, pass, &error);
            player_drop_files(player, pass);
            if (!has_run) {
                /* Errors left behind would be blamed on the next frame. */
                while (glGetError() != GL_NO_ERROR)
                    continue;
                return playback_fail(player->play, pass->info.owner, error, report);
            }
            player->pass_ms[i] = finished_ms(player) - start;
        }
        for (guint j = 0; j < pass->reads->len; j++) {
            const plan_texture *read = pass->reads->pdata[j];
            if (read->last_reader == i && !read->is_kept)
                set_needed(player, read, false);
        }
    }
    return true;
}
