#include "render/studio.h"

#include "render/preview.h"

#include <math.h>

static const sheen_size THUMBNAIL_SIZE = {320, 180};

/* A draft aims at this time, which leaves the interface its share of a slow machine. */
static const double DRAFT_MS = 30;
enum { SCALE_STEPS = 16, LEAST_SCALE = 2, FIRST_DRAFT_PIXELS = 200000 };

struct studio {
    sheen_assets *assets;
    sheen_context *context;
    /* Thumbnails have a player of their own, so that they push out none of the viewer's results. */
    sheen_player *player, *thumbnail_player;
    /* So have the drafts of plans with feedback, which would make the others start from frame 0. */
    sheen_player *feedback_player;
    sheen_player *shown_player; /* drew the viewer's frame */
    interruption news;
    draft_pace pace;
    double draft_pixels;
    uint64_t shown_signature;
    GHashTable *thumbnail_signatures; /* node -> uint64_t */
};

studio *studio_new(interruption news)
{
    studio *self = g_new(studio, 1);
    *self = (studio){
        .assets = sheen_assets_new(),
        .news = news,
        .draft_pixels = FIRST_DRAFT_PIXELS,
        .thumbnail_signatures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
    };
    return self;
}

void studio_free(studio *self)
{
    sheen_player_free(self->thumbnail_player);
    sheen_player_free(self->feedback_player);
    sheen_player_free(self->player);
    sheen_context_free(self->context);
    sheen_assets_free(self->assets);
    g_hash_table_unref(self->thumbnail_signatures);
    g_free(self);
}

static bool start_gl(studio *self, sheen_report *report)
{
    if (!self->context && (self->context = sheen_context_new(SHEEN_BEST_DEVICE, report))) {
        self->player = sheen_player_new();
        self->thumbnail_player = sheen_player_new();
        self->feedback_player = sheen_player_new();
    }
    return self->context != NULL;
}

static bool draw(sheen_player *player, render_result *result, double seconds)
{
    gint64 start = g_get_monotonic_time();
    bool drawn = sheen_player_draw(player, seconds, result->size, result->report);
    sheen_player_finish(player);
    result->ms = (double)(g_get_monotonic_time() - start) / 1000;
    return drawn;
}

/* Drops the result if the run-up to its frame is interrupted. */
static bool draw_exactly(studio *self, sheen_player *player, render_result **result, double seconds)
{
    render_result *wanted = *result;
    if (!sheen_player_load(player, wanted->plan, wanted->report))
        return false;
    if (run_up_to(player, wanted->plan, seconds, wanted->size, self->news))
        return draw(player, wanted, seconds);
    g_clear_pointer(result, render_result_unref);
    return false;
}

static void read_picture(sheen_player *player, render_result *result, display_channel channel)
{
    g_autofree float *values = result->type ? sheen_player_read_values(player) : NULL;
    result->picture =
        values ? display_encode_values(values, result->size, result->type, &result->range)
               : sheen_player_read(player);
    result->surface = display_make_surface(result->picture, channel);
}

static void note_space(const char *node, const float parent_to_world[16], void *spaces)
{
    if (!g_hash_table_contains(spaces, node))
        g_hash_table_insert(spaces, (char *)node, g_memdup2(parent_to_world, 16 * sizeof(float)));
}

static void read_scene(sheen_player *player, render_result *result, bool is_timed)
{
    result->has_camera = sheen_player_get_camera(player, &result->camera);
    result->spaces = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    sheen_player_visit_spaces(player, note_space, result->spaces);
    size_t pass_count = is_timed ? sheen_plan_get_info(result->plan)->pass_count : 0;
    result->pass_ms = g_new(double, pass_count);
    for (size_t i = 0; i < pass_count; i++)
        result->pass_ms[i] = sheen_player_pass_ms(player, i);
}

/* In a few steps, so that a drag keeps finding its targets and its unchanged passes. */
static sheen_size draft_size(const studio *self, sheen_size full)
{
    double steps = floor(SCALE_STEPS * sqrt(self->draft_pixels / full.width / full.height));
    double scale =
        CLAMP(steps, LEAST_SCALE * MIN(1920.0 / full.width, 1), SCALE_STEPS) / SCALE_STEPS;
    return (sheen_size){(int)ceil(full.width * scale), (int)ceil(full.height * scale)};
}

/* By small steps, since one slow frame may only have been the driver compiling. */
static void learn_speed(studio *self, sheen_size size, double ms)
{
    double pixels = (double)size.width * size.height;
    if (ms > 1.25 * DRAFT_MS)
        self->draft_pixels = MIN(self->draft_pixels, pixels) * MAX(DRAFT_MS / ms, 0.6);
    else if (ms < 0.6 * DRAFT_MS)
        self->draft_pixels = MIN(MAX(self->draft_pixels, pixels) * 1.3, 8 * pixels);
}

static bool draw_draft(studio *self, sheen_player *player, render_result *result, double seconds)
{
    const sheen_plan_info *info = sheen_plan_get_info(result->plan);
    result->size = draft_size(self, info->size);
    if (info->memory_count) {
        draft_pace_plan(&self->pace, info->size, result->size);
        sheen_player_limit_run_up(player, self->pace.reach);
        result->size = self->pace.size;
    }
    if (!sheen_player_load(player, result->plan, result->report) || !draw(player, result, seconds))
        return false;
    learn_speed(self, result->size,
                info->memory_count
                    ? draft_pace_learn(&self->pace, round(seconds * info->fps), result->ms)
                    : result->ms);
    result->is_draft = result->size.width != info->size.width ||
                       sheen_player_frames_behind(player, seconds, result->size) > 0;
    return true;
}

render_result *studio_draw(studio *self, const render_request *request, bool may_draft)
{
    render_result *result = render_result_new(RESULT_FRAME);
    result->files = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    preview wanted = {request->node, request->port, .is_timed = request->is_timed,
                      .files = result->files};
    result->plan = preview_compile(request->graph, request->registry, self->assets, wanted,
                                   &result->type, result->report);
    if (!result->plan || request->is_paused || !start_gl(self, result->report))
        return result;

    const sheen_plan_info *info = sheen_plan_get_info(result->plan);
    uint64_t signature = sheen_plan_signature(result->plan, request->seconds, info->size);
    bool drafts = may_draft && signature != self->shown_signature;
    sheen_player *player = drafts && info->memory_count ? self->feedback_player : self->player;
    result->size = info->size;
    sheen_player_set_profiling(player, request->is_timed);
    if (!(drafts ? draw_draft(self, player, result, request->seconds)
                 : draw_exactly(self, player, &result, request->seconds)))
        return result;
    self->shown_signature = result->is_draft ? 0 : signature;
    self->shown_player = player;
    read_picture(player, result, request->channel);
    read_scene(player, result, request->is_timed);
    return result;
}

render_result *studio_read_values(studio *self, const render_request *request)
{
    render_result *result = render_result_new(RESULT_VALUES);
    preview wanted = {request->node, request->port, .wants_values = true, .ignores_rest = true};
    result->plan = preview_compile(request->graph, request->registry, self->assets, wanted,
                                   &result->type, result->report);
    if (result->plan && self->player) {
        result->size = sheen_plan_get_info(result->plan)->size;
        if (draw_exactly(self, self->player, &result, request->seconds))
            result->values = sheen_player_read_values(self->player);
    }
    return result;
}

render_result *studio_draw_thumbnail(studio *self, const render_request *request, const char *node)
{
    render_result *result = render_result_new(RESULT_THUMBNAIL);
    result->node = g_strdup(node);
    result->size = THUMBNAIL_SIZE;
    result->plan =
        preview_compile(request->graph, request->registry, self->assets,
                        (preview){node, .ignores_rest = true}, &result->type, result->report);
    uint64_t signature =
        result->plan ? sheen_plan_signature(result->plan, request->seconds, result->size) : 0;
    const uint64_t *shown = g_hash_table_lookup(self->thumbnail_signatures, node);
    if (shown && *shown == signature) {
        render_result_unref(result);
        return NULL;
    }
    if (result->plan && start_gl(self, result->report) &&
        draw_exactly(self, self->thumbnail_player, &result, request->seconds))
        read_picture(self->thumbnail_player, result, DISPLAY_RGBA);
    /* What the driver refuses is tried again, since each frame clears the faults. */
    if (result && result->plan && !result->picture)
        g_hash_table_remove(self->thumbnail_signatures, node);
    else if (result)
        g_hash_table_insert(self->thumbnail_signatures, g_strdup(node),
                            g_memdup2(&signature, sizeof signature));
    return result;
}

render_result *studio_pick(studio *self, float u, float v, bool only_opaque)
{
    render_result *result = render_result_new(RESULT_PICK);
    if (self->shown_player &&
        sheen_player_pick(self->shown_player, u, v, only_opaque, &result->hit))
        result->hit.node = result->node = g_strdup(result->hit.node);
    return result;
}
