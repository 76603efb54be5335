/* The last stage of a view: draws that blend or read the backdrop, from far to near. */
#include "gl/stages.h"

typedef struct sorted_stage {
    drawing job;
    guint first; /* of its draws in the player's order */
    backdrop behind;
    pixel_rect uncopied; /* where the backdrop is older than the canvas */
} sorted_stage;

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

/* A direct view needs its canvas only where it still draws. So the canvas itself becomes the
 * backdrop, and a copy of that part takes its place. */
static void trade_canvas_for_backdrop(sorted_stage *self)
{
    drawing job = self->job;
    pixel_rect drawn = {0};
    for (guint i = self->first; i < job.player->order->len; i++)
        drawn = rect_union(drawn, drawing_extent(job, drawing_listed(job, i)).rect);
    backdrop_copy(&self->behind, job, drawn);
    gpu_texture *whole = job.canvas->channels[SHEEN_CHANNEL_COLOR];
    job.canvas->channels[SHEEN_CHANNEL_COLOR] = self->behind.colors;
    self->behind.colors = whole;
    drawing_attach(job, 0);
}

static bool refresh_backdrop(sorted_stage *self, const placed_draw *reader)
{
    drawing job = self->job;
    bool is_first = !self->behind.colors;
    if (is_first && !backdrop_prepare(&self->behind, job, &job.scene->plan->backdrop, false))
        return false;
    if (!player_optimises(job.player, SHEEN_COPY_CHANGES))
        backdrop_copy(&self->behind, job, view_rect_with_border(job.view));
    else if (is_first && job.canvas->is_direct && job.view->nesting == 0)
        trade_canvas_for_backdrop(self);
    else
        backdrop_copy(&self->behind, job, self->uncopied);
    self->uncopied = (pixel_rect){0};

    uint32_t needs = reader->item->needs;
    if (needs & NEEDS_BLURRED_BACKDROP &&
        !backdrop_blur(&self->behind, job, needs & NEEDS_FOREGROUND_HIDDEN ? reader : NULL))
        return false;
    backdrop_bind(&self->behind, job, UNIT_BACKDROP);
    return true;
}

bool draw_sorted(drawing job)
{
    sorted_stage self = {job, drawing_list(job, STAGE_SORTED, far_to_near),
                         .uncopied = view_rect_with_border(job.view)};
    for (guint i = self.first; i < job.player->order->len; i++) {
        const placed_draw *draw = drawing_listed(job, i);
        if (draw->item->needs & NEEDS_BACKDROP && !refresh_backdrop(&self, draw))
            return false;
        draw_blended(job, draw);
        self.uncopied = rect_union(self.uncopied, drawing_extent(job, draw).rect);
    }
    backdrop_release(&self.behind);
    g_array_set_size(job.player->order, self.first);
    return true;
}
