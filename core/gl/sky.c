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

static int area_beyond(pixel_rect whole, pixel_rect rows)
{
    return (whole.top - rows.top + rows.bottom - whole.bottom) * (whole.right - whole.left);
}

/* All the rows, unless enough of them are free of draws. */
static pixel_rect rows_with_draws(drawing job)
{
    pixel_rect whole = job.view->rect;
    pixel_rect drawn = {0};
    for (guint i = 0; i < job.scene->plan->draws->len; i++) {
        drawn = rect_union(drawn, drawing_extent(job, &job.scene->draws[i]).rect);
        if (area_beyond(whole, drawn) < LEAST_OPEN_SKY)
            return whole;
    }
    return rect_is_empty(drawn) ? whole
                                : (pixel_rect){whole.left, drawn.bottom, whole.right, drawn.top};
}

void draw_open_sky(drawing job)
{
    pixel_rect whole = job.canvas->skyless = job.view->rect;
    if (!job.scene->plan->sky || !job.player->device.is_software ||
        !player_optimises(job.player, SHEEN_CULL))
        return;
    pixel_rect rows = job.canvas->skyless = rows_with_draws(job);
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
