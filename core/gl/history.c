/* Frame n reads what frame n - 1 left, so each memory has two textures that swap at every step.
 * They are kept out of the target pool, which may drop a result at any time. */
#include "gl/player.h"

#include "support/files.h"
#include "support/hash.h"
#include "support/limits.h"

#include <math.h>

typedef struct held_memory {
    gpu_texture *shown, *next;
} held_memory;

static void held_memory_clear(void *data)
{
    g_clear_pointer(&((held_memory *)data)->shown, gpu_texture_free);
    g_clear_pointer(&((held_memory *)data)->next, gpu_texture_free);
}

void history_init(history *self)
{
    *self = (history){.memories = g_array_new(FALSE, TRUE, sizeof(held_memory)), .frame = -1};
    g_array_set_clear_func(self->memories, held_memory_clear);
}

void history_clear(history *self)
{
    g_array_unref(self->memories);
}

static held_memory *held_at(const sheen_player *player, size_t index)
{
    return &g_array_index(player->history.memories, held_memory, index);
}

static bool fit_texture(sheen_player *player, gpu_texture **texture, texture_shape shape)
{
    if (*texture && memcmp(&(*texture)->shape, &shape, sizeof shape) == 0)
        return true;
    g_clear_pointer(texture, gpu_texture_free);
    player->stats.allocations++;
    return (*texture = gpu_texture_new(shape)) != NULL;
}

/* Copies `result`, which has just been drawn, into one of a memory's textures. */
static bool keep(sheen_player *player, size_t memory, const plan_texture *result,
                 gpu_texture **kept, sheen_report *report)
{
    const playback *play = player->play;
    const texture_slot *slot = &player->slots[result->index];
    texture_shape shape = play->shapes[play->plan->memories[memory]->index];
    if (!fit_texture(player, kept, shape)) {
        g_autoptr(GError) error = NULL;
        input_error(&error, "the device has no room to keep a picture of %dx%d; render smaller",
                    shape.size.width, shape.size.height);
        return playback_fail(play, result->writer->info.owner, error, report);
    }
    if ((*kept)->signature != slot->signature) {
        glCopyImageSubData(slot->texture->name, GL_TEXTURE_2D, 0, 0, 0, 0, (*kept)->name,
                           GL_TEXTURE_2D, 0, 0, 0, 0, shape.size.width, shape.size.height, 1);
        (*kept)->signature = slot->signature;
        (*kept)->has_mipmaps = false;
    }
    return true;
}

static bool run(sheen_player *player, double seconds, sheen_size size, plan_goals goals,
                sheen_report *report)
{
    const sheen_plan *plan = player->play->plan;
    for (size_t i = 0; i < plan->info.memory_count; i++)
        player->slots[plan->memories[i]->index].texture = held_at(player, i)->shown;
    player->play->now.short_cut = player->history.short_cut;
    return player_run(player, seconds, size, goals, report);
}

/* One at a time, since what one starts with may be read from an earlier one. */
static bool start(sheen_player *player, sheen_size size, sheen_report *report)
{
    const sheen_plan *plan = player->play->plan;
    g_array_set_size(player->history.memories, (guint)plan->info.memory_count);
    player->history.has_next = false;
    for (size_t i = 0; i < plan->info.memory_count; i++) {
        plan_goals first = {&plan->firsts[i], 1};
        if (!run(player, 0, size, first, report) ||
            !keep(player, i, plan->firsts[i], &held_at(player, i)->shown, report))
            return false;
    }
    return true;
}

static bool prepare_next(sheen_player *player, sheen_size size, bool draws_frame,
                         sheen_report *report)
{
    const sheen_plan *plan = player->play->plan;
    plan_goals goals = {plan->results, plan->info.memory_count + draws_frame};
    bool sound = run(player, player->history.frame / plan->info.fps, size, goals, report);
    for (size_t i = 0; i < plan->info.memory_count && sound; i++)
        sound = keep(player, i, plan->results[i], &held_at(player, i)->next, report);
    return player->history.has_next = sound;
}

static bool step(sheen_player *player, sheen_size size, sheen_report *report)
{
    history *self = &player->history;
    if (!self->has_next && !prepare_next(player, size, false, report))
        return false;
    for (guint i = 0; i < self->memories->len; i++)
        *held_at(player, i) = (held_memory){held_at(player, i)->next, held_at(player, i)->shown};
    self->has_next = false;
    self->frame++;
    return true;
}

static uint64_t hash_loops(const sheen_plan *plan, sheen_size size)
{
    uint64_t hash = frame_hash_loops(&plan->pool, plan_clock(plan, 0, size));
    for (size_t i = 0; i < plan->info.memory_count; i++)
        hash = hash_mix(hash, plan->memories[i]->is_mipmapped);
    return hash_mix(hash, plan->disabled & ~(uint32_t)SHEEN_KEEP_RESULTS);
}

static uint64_t hash_lineage(const sheen_plan *plan, sheen_size size)
{
    uint64_t hash = hash_bytes(0, &size, sizeof size);
    for (size_t i = 0; i < plan->info.memory_count; i++)
        hash = hash_text(hash, plan->memories[i]->expr->node);
    return hash;
}

static bool leads_to(const history *self, uint64_t loops, double wanted)
{
    return self->loops == loops && self->frame >= 0 && self->frame <= wanted;
}

double sheen_player_frames_behind(const sheen_player *player, double seconds, sheen_size size)
{
    const sheen_plan *plan = player->play->plan;
    const history *self = &player->history;
    double wanted = plan->info.memory_count ? frame_index_at(seconds, plan->info.fps) : 0;
    bool is_on_the_way = !self->short_cut && leads_to(self, hash_loops(plan, size), wanted);
    return is_on_the_way ? wanted - self->frame : wanted;
}

void sheen_player_limit_run_up(sheen_player *player, unsigned frames)
{
    player->history.run_up_limit = frames;
}

/* Leaves the history at a frame from which `wanted` can be reached within the limit. */
static bool set_out(sheen_player *player, double wanted, sheen_size size, sheen_report *report)
{
    history *self = &player->history;
    uint64_t loops = hash_loops(player->play->plan, size);
    uint64_t lineage = hash_lineage(player->play->plan, size);
    double earliest = self->run_up_limit ? fmax(wanted - self->run_up_limit, 0) : 0;
    if (leads_to(self, loops, wanted) && self->frame >= earliest &&
        (self->run_up_limit || !self->short_cut))
        return true;

    bool carries_on = earliest > 0 && self->frame >= 0 && self->lineage == lineage;
    self->frame = carries_on && self->frame <= wanted ? fmax(self->frame, earliest) : earliest;
    self->short_cut = earliest > 0 ? ++self->short_cut_count : 0;
    self->loops = loops;
    self->lineage = lineage;
    if (carries_on || start(player, size, report))
        return true;
    self->frame = -1;
    return false;
}

static bool is_within_reach(const sheen_player *player, double wanted, sheen_report *report)
{
    if (wanted - player->history.frame <= MAX_RUN_UP && wanted + 1 > wanted)
        return true;
    const playback *play = player->play;
    g_autoptr(GError) error = NULL;
    input_error(&error,
                "it would have to run up to frame %.0f, which is over the limit of %d frames away",
                wanted, MAX_RUN_UP);
    return playback_fail(play, play->plan->memories[0]->expr->node, error, report);
}

bool history_draw(sheen_player *player, double seconds, sheen_size size, sheen_report *report)
{
    const sheen_plan *plan = player->play->plan;
    double wanted = frame_index_at(seconds, plan->info.fps);
    bool sound = set_out(player, wanted, size, report) && is_within_reach(player, wanted, report);
    while (sound && player->history.frame < wanted)
        sound = step(player, size, report);
    if (!sound)
        return false;
    /* Done together, the frame and what it leaves for the next share their passes. */
    return seconds == wanted / plan->info.fps
               ? prepare_next(player, size, true, report)
               : run(player, seconds, size, plan_frame_goal(plan), report);
}
