#include "render/run_up.h"

#include <math.h>

static const double INSTALMENT_MS = 40;
static const double DRAFT_RUN_UP_MS = 80;
enum { MOST_REACH = 1000 };

bool run_up_to(sheen_player *player, const sheen_plan *plan, double seconds, sheen_size size,
               interruption news)
{
    /* A fault here comes up again when the frame itself is drawn. */
    g_autoptr(sheen_report) unwanted = sheen_report_new();
    double fps = sheen_plan_get_info(plan)->fps;
    double stride = 1;
    for (double behind = 0;
         (behind = sheen_player_frames_behind(player, seconds, size)) > stride;) {
        if (news.is_due(behind, news.context))
            return false;
        gint64 start = g_get_monotonic_time();
        if (!sheen_player_draw(player, (round(seconds * fps) - behind + stride) / fps, size,
                               unwanted))
            break;
        sheen_player_finish(player);
        double ms = (double)(g_get_monotonic_time() - start + 1) / 1000;
        stride = CLAMP(floor(stride * INSTALMENT_MS / ms), 1, 2 * stride);
    }
    return true;
}

void draft_pace_plan(draft_pace *self, sheen_size full, sheen_size ideal)
{
    bool is_near = 2 * ideal.width > self->size.width && ideal.width < 2 * self->size.width;
    if (!is_near || full.width != self->full.width || full.height != self->full.height)
        *self = (draft_pace){full, ideal, INFINITY, LEAST_REACH};
}

double draft_pace_learn(draft_pace *self, double frame, double ms)
{
    double steps = fmin(frame >= self->frame ? frame - self->frame : frame, self->reach);
    double frame_ms = ms / fmax(steps, 1);
    self->reach = (unsigned)CLAMP(DRAFT_RUN_UP_MS / fmax(frame_ms, 0.01), LEAST_REACH,
                                  MIN(2 * self->reach, MOST_REACH));
    self->frame = frame;
    return frame_ms;
}
