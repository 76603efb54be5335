/* Works out how much memory a plan's targets take. */
#include "plan/plan.h"

#include <math.h>

static uint64_t texture_bytes(const plan_texture *texture, const frame *now)
{
    texture_shape shape;
    bool fits = texture && plan_texture_shape(texture, now, SHEEN_MAX_SIDE, &shape, NULL);
    return fits ? shape_bytes(shape) : 0;
}

/* What a view draws into besides the channels that it leaves behind. */
static uint64_t working_bytes(const plan_pass *pass, const frame *now)
{
    sheen_size size;
    if (pass->kind != PASS_VIEW ||
        !frame_size(now, pass->expr->args[VIEW_SIZE], SHEEN_MAX_SIDE, &size, NULL))
        return 0;
    int samples = (int)fminf(fmaxf(frame_number(now, pass->expr->args[VIEW_SAMPLES]).x, 1), 64);
    uint64_t bytes = 0;
    for (unsigned channel = 0; channel < CHANNEL_FRAME; channel++)
        if (plan_pass_needs_working_target(pass, channel, samples))
            bytes += shape_bytes((texture_shape){
                .format = channel_format(channel), .size = size, .samples = samples});
    bool is_its_own_backdrop = samples > 1 && pass->writes[SHEEN_CHANNEL_COLOR];
    if (pass->scene->needs & NEEDS_BACKDROP && !is_its_own_backdrop)
        bytes += shape_bytes((texture_shape){.format = FORMAT_HALF, .size = size});
    return bytes;
}

uint64_t plan_measure_targets(const sheen_plan *plan)
{
    frame now;
    frame_init(&now, &plan->pool);
    frame_advance(&now, plan_clock(plan, 0, plan->info.size));
    uint64_t held = 0;
    uint64_t most = 0;
    for (guint i = 0; i < plan->passes->len; i++) {
        const plan_pass *pass = plan->passes->pdata[i];
        for (int channel = 0; channel < CHANNEL_COUNT; channel++)
            held += texture_bytes(pass->writes[channel], &now);
        most = MAX(most, held + working_bytes(pass, &now));
        for (guint j = 0; j < pass->reads->len; j++) {
            const plan_texture *read = pass->reads->pdata[j];
            if (read->writer && read->last_reader == i && !read->is_kept)
                held -= texture_bytes(read, &now);
        }
    }
    for (size_t i = 0; i < plan->info.memory_count; i++)
        most += 2 * texture_bytes(plan->memories[i], &now);
    frame_clear(&now);
    return most;
}
