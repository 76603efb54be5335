/* Draws windows, each with the view nested in it.
 *
 * The stencil counts how many windows a sample is seen through. Opening a window raises the count
 * where the window shows, and empties the depth there. After the nested view, the window's surface
 * is blended over it, takes its own depth, and lowers the count again. */
#include "gl/stages.h"

#include "support/files.h"
#include "support/limits.h"

/* Enough for a window to show on the wall or the floor that it lies in. */
static const float WINDOW_PULL = 1.0F / 32;

static uint64_t near_to_far(drawing job, const placed_draw *window)
{
    return sort_key_from_distance(
        drawing_distance(job, glms_vec3_center(window->bounds.min, window->bounds.max)));
}

static void draw_surface(drawing job, const placed_draw *window, const plan_shader *shader,
                         sheen_channel channel, pipeline state)
{
    if (!job.canvas->channels[channel] && !state.writes_depth)
        return;
    state.tests_stencil = true;
    drawing_begin(job, channel, state);
    drawing_use_shader(job, shader);
    drawing_draw_one(job, window, GL_BACK);
}

static void draw_closed(drawing job, const placed_draw *window)
{
    pipeline state = {.depth_test = GL_LEQUAL, .pull = WINDOW_PULL};
    draw_surface(job, window, job.scene->plan->depth_shader, SHEEN_CHANNEL_MASK, state);
    state.writes_depth = true;
    draw_surface(job, window, window->item->closed_shader, SHEEN_CHANNEL_COLOR, state);
}

static view nested_view(drawing job, const placed_draw *window, pixel_rect rect)
{
    sheen_value expr = window->item->expr;
    const closure *function = expr->detail;
    mat4s inner_to_world = GLMS_MAT4_IDENTITY_INIT;
    if (function->aim)
        function->aim((const float *)&window->to_world, window->plane.raw,
                      (float *)&inner_to_world);
    view inner = view_through(job.view, inner_to_world, window->plane,
                              player_optimises(job.player, SHEEN_CULL) ? rect : job.view->rect);
    sheen_vec4 veil = frame_number(&job.player->play->now, expr->args[WINDOW_BACKGROUND]);
    float alpha = glm_clamp_zo(veil.w);
    inner.uniforms.veil = glms_vec4(glms_vec3_scale(vec3_from(veil), alpha), alpha);
    return inner;
}

static drawing nested_drawing(drawing job, const placed_draw *window, const view *inner)
{
    return (drawing){job.player, job.canvas, &job.player->play->scenes[window->item->inner->index],
                     inner};
}

static bool is_open(drawing job, const placed_draw *window)
{
    sheen_value nesting = window->item->expr->args[WINDOW_NESTING];
    return (float)job.view->nesting < roundf(frame_number(&job.player->play->now, nesting).x);
}

static bool capture(backdrop *copy, drawing job, const blur_shaders *shaders, bool is_blurred,
                    const placed_draw *reader)
{
    return backdrop_take_depths(copy, job, true) && backdrop_copy(copy, job) &&
           (!is_blurred || backdrop_blur(copy, job, shaders, reader));
}

static void draw_over_nested_view(drawing job, const placed_draw *window, const view *inner)
{
    view outer = *job.view;
    outer.uniforms.nested_bounds = inner->uniforms.backdrop_bounds;
    job.view = &outer;
    draw_surface(job, window, window->item->mask_shader, SHEEN_CHANNEL_MASK,
                 (pipeline){.blend = BLEND_MULTIPLY, .stencil = 1});
    bool is_finished_here = job.canvas->is_direct && outer.nesting == 0;
    draw_surface(job, window, window->item->shader, SHEEN_CHANNEL_COLOR,
                 (pipeline){.blend = BLEND_THROUGH,
                            .depth_test = GL_ALWAYS,
                            .writes_depth = true,
                            .stencil = 1,
                            .stencil_op = is_finished_here ? GL_KEEP : GL_DECR});
    if (is_finished_here)
        draw_finish(job, job.canvas->channels[SHEEN_CHANNEL_COLOR], inner->rect,
                    (pipeline){.tests_stencil = true, .stencil = 1, .stencil_op = GL_DECR});
}

static bool draw_open(drawing job, const placed_draw *window, pixel_rect rect,
                      const backdrop *behind)
{
    const plan_item *item = window->item;
    const plan_shader *black = job.scene->plan->depth_shader;
    draw_surface(job, window, black, SHEEN_CHANNEL_DEPTH,
                 (pipeline){.depth_test = GL_LEQUAL, .pull = WINDOW_PULL, .stencil_op = GL_INCR});
    draw_surface(
        job, window, black, SHEEN_CHANNEL_MASK,
        (pipeline){.depth_test = GL_ALWAYS, .writes_depth = true, .is_at_far = true, .stencil = 1});

    view inner = nested_view(job, window, rect);
    drawing nested = nested_drawing(job, window, &inner);
    backdrop seen = backdrop_of(&inner);
    if (!draw_view(nested, &seen) || (item->needs & NEEDS_NESTED_VIEW &&
                                      !capture(&seen, nested, &job.scene->plan->blur,
                                               item->needs & NEEDS_BLURRED_NESTED_VIEW, NULL)))
        return false;
    backdrop_bind(behind, job, UNIT_BACKDROP);
    backdrop_bind(&seen, job, UNIT_NESTED_VIEW);
    draw_over_nested_view(job, window, &inner);
    backdrop_release(&seen);
    return true;
}

static bool draw_window(drawing job, const placed_draw *window, pixel_rect rect)
{
    uint32_t needs = window->item->needs;
    backdrop behind = backdrop_of(job.view);
    if (needs & NEEDS_BACKDROP &&
        !capture(&behind, job, &job.scene->plan->blur, needs & NEEDS_BLURRED_BACKDROP,
                 needs & NEEDS_FOREGROUND_HIDDEN ? window : NULL))
        return false;
    if (!is_open(job, window)) {
        backdrop_bind(&behind, job, UNIT_BACKDROP);
        draw_closed(job, window);
    } else if (!draw_open(job, window, rect, &behind)) {
        return false;
    }
    backdrop_release(&behind);
    return true;
}

typedef bool (*window_visit)(drawing job, const placed_draw *window, pixel_rect rect);

/* Visits those of a stage that show, near to far, until a visit fails. */
static bool visit_windows(drawing job, draw_stage stage, window_visit visit)
{
    GArray *order = job.player->order;
    guint first = drawing_list(job, stage, near_to_far);
    for (guint i = first; i < order->len; i++) {
        const placed_draw *window = drawing_listed(job, i);
        pixel_rect rect = drawing_extent(job, window).rect;
        bool faces_eye = glms_vec4_dot(window->plane, job.view->uniforms.eye) > 0;
        if (faces_eye && !rect_is_empty(rect) && !visit(job, window, rect))
            return false;
    }
    g_array_set_size(order, first);
    return true;
}

static bool visit_all_windows(drawing job, window_visit visit)
{
    return visit_windows(job, STAGE_WINDOW, visit) && visit_windows(job, STAGE_LATE_WINDOW, visit);
}

static bool count_views(drawing job, const placed_draw *window, pixel_rect rect)
{
    if (!is_open(job, window))
        return true;
    if (++job.player->window_views > MAX_WINDOW_VIEWS)
        return input_error(job.canvas->error,
                           "the views nested in \"%s\" and its like are over the limit of %d a "
                           "frame; let them nest less deeply",
                           window->item->expr->node, MAX_WINDOW_VIEWS);
    view inner = nested_view(job, window, rect);
    return visit_all_windows(nested_drawing(job, window, &inner), count_views);
}

static bool draw_blank(drawing job, const placed_draw *window, pixel_rect rect G_GNUC_UNUSED)
{
    draw_surface(job, window, job.scene->plan->depth_shader, SHEEN_CHANNEL_COLOR,
                 (pipeline){.depth_test = GL_LEQUAL, .writes_depth = true, .pull = WINDOW_PULL});
    return true;
}

void draw_window_blanks(drawing job)
{
    visit_windows(job, STAGE_WINDOW, draw_blank);
}

/* The views are counted first, so that too many are refused without the wait for drawing them. */
bool draw_windows(drawing job)
{
    return (job.view->nesting > 0 || visit_all_windows(job, count_views)) &&
           visit_all_windows(job, draw_window);
}
