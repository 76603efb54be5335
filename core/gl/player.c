/* A player's life, and the loading of plans into it. */
#include "gl/player.h"

#include "support/hash.h"
#include "support/sort.h"

#include <math.h>

/* Undo and switching between previews should find their programs and files still there. */
enum { SPARE_PROGRAMS = 512, SPARE_FILE_BYTES = 256 << 20, SPARE_MESH_BYTES = 64 << 20 };

sheen_player *sheen_player_new(void)
{
    sheen_player *player = g_new0(sheen_player, 1);
    device_init(&player->device);
    target_pool_init(&player->targets);
    cache_init(&player->programs, (GDestroyNotify)gpu_program_free);
    cache_init(&player->files, (GDestroyNotify)gpu_texture_free);
    cache_init(&player->meshes, (GDestroyNotify)mesh_free);
    cache_init(&player->reels, (GDestroyNotify)reel_free);
    history_init(&player->history);
    player->last_seconds = NAN;
    player->order = g_array_new(FALSE, FALSE, sizeof(sort_entry));
    player->instances = g_array_new(FALSE, FALSE, sizeof(matrix_rows));
    player->batch_ranks = g_array_new(FALSE, TRUE, sizeof(uint32_t));
    player->values = g_array_new(FALSE, FALSE, sizeof(sheen_vec4));
    player->tile_depths = g_array_new(FALSE, FALSE, sizeof(vec4s));
    return player;
}

static void unload(sheen_player *player)
{
    g_clear_pointer(&player->play, playback_free);
    g_clear_pointer(&player->linked, g_free);
    g_clear_pointer(&player->slots, g_free);
    g_clear_pointer(&player->pass_ms, g_free);
}

void sheen_player_free(sheen_player *player)
{
    if (!player)
        return;
    unload(player);
    g_array_unref(player->order);
    g_array_unref(player->instances);
    g_array_unref(player->batch_ranks);
    g_array_unref(player->values);
    g_array_unref(player->tile_depths);
    history_clear(&player->history);
    cache_clear(&player->meshes);
    cache_clear(&player->reels);
    cache_clear(&player->files);
    cache_clear(&player->programs);
    target_pool_clear(&player->targets);
    device_clear(&player->device);
    g_free(player);
}

const char *sheen_player_renderer(const sheen_player *player G_GNUC_UNUSED)
{
    return (const char *)glGetString(GL_RENDERER);
}

static gpu_program *find_program(sheen_player *player, const plan_program *source, bool is_suited,
                                 program_blame *blame, GError **error)
{
    uint64_t key = hash_mix(source->hash, is_suited);
    gpu_program *program = cache_get(&player->programs, key);
    if (program)
        return program;
    program = is_suited ? gpu_program_link_for(&player->device, source, blame, error)
                        : gpu_program_link(&source->info, blame, error);
    player->stats.programs_linked += program != NULL;
    return program ? cache_put(&player->programs, key, program, 1) : NULL;
}

bool sheen_player_load(sheen_player *player, sheen_plan *plan, sheen_report *report)
{
    g_autofree gpu_program **linked = g_new0(gpu_program *, plan->programs->len);
    g_autofree texture_slot *slots = g_new0(texture_slot, plan->textures->len);
    g_autoptr(GError) error = NULL;
    const char *node = NULL;
    bool is_suited = !(plan->disabled & SHEEN_SUIT_DEVICE);
    for (guint i = 0; i < plan->programs->len && !error; i++) {
        const plan_program *source = plan->programs->pdata[i];
        program_blame blame = {plan->pool.sources, source->node};
        linked[i] = find_program(player, source, is_suited, &blame, &error);
        node = blame.node;
    }
    for (guint i = 0; i < plan->textures->len && !error; i++) {
        const plan_texture *source = plan->textures->pdata[i];
        node = source->writer ? NULL : source->expr->node;
        if (!source->size)
            slots[i] = player_find_file(player, plan, source, &error);
    }
    if (error) {
        sheen_report_add(report, SHEEN_ERROR, plan->path, node, "%s", error->message);
        return false;
    }

    playback *play = playback_new(plan);
    play->is_software = player->device.is_software;
    unload(player);
    player->play = play;
    player->linked = g_steal_pointer(&linked);
    player->slots = g_steal_pointer(&slots);
    player->pass_ms = g_new0(double, plan->passes->len);
    cache_trim(&player->programs, SPARE_PROGRAMS);
    cache_trim(&player->files, SPARE_FILE_BYTES);
    cache_trim(&player->reels, 0);
    return true;
}

bool player_run(sheen_player *player, double seconds, sheen_size size, plan_goals goals,
                sheen_report *report)
{
    player->window_views = 0;
    bool drawn = playback_advance(player->play, seconds, size, player->device.max_side,
                                  &player->meshes, report) &&
                 player_advance_footage(player, report) && player_run_passes(player, goals, report);
    player->last_seconds = seconds;
    target_pool_end_frame(&player->targets);
    cache_trim(&player->meshes, SPARE_MESH_BYTES);
    return drawn;
}

bool sheen_player_draw(sheen_player *player, double seconds, sheen_size size, sheen_report *report)
{
    g_return_val_if_fail(player->play, false);
    plan_goals goal = plan_frame_goal(player->play->plan);
    bool drawn = player->play->plan->info.memory_count
                     ? history_draw(player, seconds, size, report)
                     : player_run(player, seconds, size, goal, report);
    player->frame = drawn ? player->slots[goal.textures[0]->index].texture : NULL;
    return drawn;
}

void sheen_player_finish(sheen_player *player G_GNUC_UNUSED)
{
    glFinish();
}

sheen_player_stats sheen_player_get_stats(const sheen_player *player)
{
    sheen_player_stats stats = player->stats;
    stats.draw_calls = player->device.draw_calls;
    stats.allocations += player->device.allocations + player->targets.allocations;
    stats.target_bytes = player->targets.bytes;
    return stats;
}

void sheen_player_set_profiling(sheen_player *player, bool on)
{
    player->is_profiling = on;
}

double sheen_player_pass_ms(const sheen_player *player, size_t pass)
{
    return player->pass_ms[pass];
}
