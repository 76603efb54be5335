/* Draws what no object covers: the sky, or the background. */
#include "gl/stages.h"

/* Below this many pixels, a batch and a variant of the program cost more than they save. */
enum { LEAST_OPEN_SKY = 100000 };

/* The outermost view's plain background can come from clearing instead. */
bool sky_is_drawn(drawing job)
{
    return job.scene->plan->sky || job.view->nesting > 0 || job.canvas->is_direct;
}

static void fill(drawing job, pixel_rect rect, pipeline state)
{
    if (rect_is_empty(rect))
        return;
    drawing_aim(job, SHEEN_CHANNEL_COLOR, state);
    device_set_scissor(rect);
    drawing_use_shader(job, job.scene->plan->sky_shader);
    device_draw_screen(&job.player->device);
}

static bool leaves_open_sky(drawing job, pixel_rect drawn)
{
    return rect_area(job.view->rect) - rect_area(drawn) >= LEAST_OPEN_SKY;
}

/* The whole view, unless enough of it is free of draws. */
static pixel_rect rect_of_draws(drawing job)
{
    pixel_rect drawn = {0};
    for (guint i = 0; i < job.scene->plan->draws->len; i++) {
        drawn = rect_union(drawn, drawing_extent(job, &job.scene->draws[i]).rect);
        if (!leaves_open_sky(job, drawn))
            return job.view->rect;
    }
    return rect_is_empty(drawn) ? job.view->rect : drawn;
}

void draw_open_sky(drawing job)
{
    canvas *target = job.canvas;
    pixel_rect whole = target->skyless = target->drawn = job.view->rect;
    bool gains = job.scene->plan->sky || target->channels[SHEEN_CHANNEL_DEPTH]->sample_count > 1;
    if (!gains || !job.player->device.is_software || !player_optimises(job.player, SHEEN_CULL))
        return;
    target->drawn = rect_of_draws(job);
    pixel_rect rows = {whole.left, target->drawn.bottom, whole.right, target->drawn.top};
    if (!job.scene->plan->sky || !leaves_open_sky(job, rows))
        return;
    target->skyless = rows;
    fill(job, (pixel_rect){whole.left, whole.bottom, whole.right, rows.bottom}, (pipeline){0});
    fill(job, (pixel_rect){whole.left, rows.top, whole.right, whole.top}, (pipeline){0});
    glFlush();
}

void draw_sky(drawing job)
{
    int nesting = job.view->nesting;
    if (sky_is_drawn(job))
        fill(job, nesting > 0 ? job.view->rect : job.canvas->skyless,
             (pipeline){.depth_test = GL_LEQUAL, .tests_stencil = nesting > 0, .stencil = nesting});
}
