/* The last stage of a view: draws that blend or read the backdrop, from far to near. */
#include "gl/stages.h"

static uint64_t far_to_near(drawing job, const placed_draw *draw)
{
    return ~sort_key_from_distance(drawing_distance(job, glms_vec3(draw->to_world.col[3])));
}

static void draw_blended(drawing job, const placed_draw *draw)
{
    blending blend = (blending)draw->item->detail.blend;
    if (blend != BLEND_REPLACE && job.view->nesting == 0)
        job.canvas->unfinished = rect_union(job.canvas->unfinished, drawing_extent(job, draw).rect);
    drawing_begin(job, SHEEN_CHANNEL_COLOR, (pipeline){.blend = blend, .depth_test = GL_LEQUAL});
    drawing_use_shader(job, draw->item->shader);
    if (draw->item->detail.two_sided)
        drawing_draw_one(job, draw, GL_FRONT);
    drawing_draw_one(job, draw, GL_BACK);
}

static void swap_canvas(backdrop *behind, drawing job)
{
    gpu_texture *colors = job.canvas->channels[SHEEN_CHANNEL_COLOR];
    job.canvas->channels[SHEEN_CHANNEL_COLOR] = behind->colors;
    behind->colors = colors;
    drawing_attach(job, 0);
}

static bool may_trade(drawing job)
{
    const gpu_texture *colors = job.canvas->channels[SHEEN_CHANNEL_COLOR];
    return colors && colors->sample_count == 1 && colors->shape.layout == LAYOUT_FLAT &&
           job.view->nesting == 0 && player_optimises(job.player, SHEEN_COPY_CHANGES);
}

/* The canvas is needed only where there is still something to draw. So it becomes the backdrop
 * itself, and a copy of that part takes its place. */
static bool trade_canvas_for_backdrop(backdrop *behind, drawing job, guint first)
{
    behind->uncopied = (pixel_rect){0};
    for (guint i = first; i < job.player->order->len; i++)
        behind->uncopied =
            rect_union(behind->uncopied, drawing_extent(job, drawing_listed(job, i)).rect);
    if (!backdrop_copy(behind, job))
        return false;
    swap_canvas(behind, job);
    return true;
}

static bool refresh_backdrop(backdrop *behind, drawing job, guint first, const placed_draw *reader)
{
    bool trades = !behind->colors && may_trade(job);
    if (!backdrop_take_depths(behind, job, false) ||
        !(trades ? trade_canvas_for_backdrop(behind, job, first) : backdrop_copy(behind, job)))
        return false;

    uint32_t needs = reader->item->needs;
    if (needs & NEEDS_BLURRED_BACKDROP &&
        !backdrop_blur(behind, job, &job.scene->plan->blur,
                       needs & NEEDS_FOREGROUND_HIDDEN ? reader : NULL))
        return false;
    backdrop_bind(behind, job, UNIT_BACKDROP);
    return true;
}

bool draw_sorted(drawing job, backdrop *behind)
{
    guint first = drawing_list(job, STAGE_SORTED, far_to_near);
    for (guint i = first; i < job.player->order->len; i++) {
        const placed_draw *draw = drawing_listed(job, i);
        if (draw->item->needs & NEEDS_BACKDROP && !refresh_backdrop(behind, job, first, draw))
            return false;
        draw_blended(job, draw);
        behind->uncopied = rect_union(behind->uncopied, drawing_extent(job, draw).rect);
    }
    g_array_set_size(job.player->order, first);
    /* Unless the frame has all that was drawn, the whole picture is needed as the canvas again. */
    if (behind->colors && may_trade(job) && !job.canvas->is_direct) {
        if (!backdrop_copy(behind, job))
            return false;
        swap_canvas(behind, job);
    }
    return true;
}
