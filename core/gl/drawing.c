/* What the stages of a view share. */
#include "gl/stages.h"

static void attach_words(gpu_texture *texture, GLenum attachment, int face)
{
    gpu_texture words = texture ? gpu_texture_as_words(texture) : (gpu_texture){0};
    gpu_texture_attach(texture ? &words : NULL, attachment, face, 0);
}

void drawing_attach(drawing job, int face)
{
    static const GLenum attachments[] = {GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1,
                                         GL_DEPTH_STENCIL_ATTACHMENT};
    gpu_texture *const *channels = job.canvas->channels;
    device_finish_target(&job.player->device);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, job.player->device.framebuffers[FRAMEBUFFER_VIEW]);
    for (unsigned channel = 0; channel < CHANNEL_FRAME; channel++)
        gpu_texture_attach(channels[channel], attachments[channel], face, 0);
    attach_words(job.canvas->is_direct ? channels[CHANNEL_FRAME] : NULL, ATTACHMENT_FRAME, 0);
    attach_words(job.canvas->takes_words ? channels[SHEEN_CHANNEL_COLOR] : NULL, ATTACHMENT_WORDS,
                 face);
}

/* A tiled renderer, which software is too, ends a batch when the buffers change, and the next one
 * finds the depths gone from the cache. So all draws but those that blend colours share one set of
 * buffers, and leave alone the ones that they have nothing for. */
static void choose_buffers(drawing job, bool blends_colors)
{
    const canvas *target = job.canvas;
    bool to_frame = target->is_direct && job.view->nesting == 0;
    GLenum colors = target->takes_words ? ATTACHMENT_WORDS : GL_COLOR_ATTACHMENT0;
    const GLenum buffers[OUTPUT_COUNT] = {
        [OUTPUT_CANVAS] = !to_frame || job.scene->plan->reuses_colors ? colors : GL_NONE,
        [OUTPUT_FRAME] = to_frame ? ATTACHMENT_FRAME : GL_NONE,
        [OUTPUT_MASK] = target->channels[SHEEN_CHANNEL_MASK] ? GL_COLOR_ATTACHMENT1 : GL_NONE,
    };
    if (blends_colors)
        glDrawBuffer(GL_COLOR_ATTACHMENT0);
    else
        glDrawBuffers(OUTPUT_COUNT, buffers);
}

void drawing_aim(drawing job, sheen_channel channel, pipeline state)
{
    static const unsigned outputs[] = {
        [SHEEN_CHANNEL_COLOR] = 1 << OUTPUT_CANVAS | 1 << OUTPUT_FRAME,
        [SHEEN_CHANNEL_MASK] = 1 << OUTPUT_MASK,
        [SHEEN_CHANNEL_DEPTH] = 0,
    };
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, job.player->device.framebuffers[FRAMEBUFFER_VIEW]);
    choose_buffers(job, channel == SHEEN_CHANNEL_COLOR && state.blend != BLEND_REPLACE);
    glViewport(0, 0, job.view->size.width, job.view->size.height);
    device_set_scissor(job.view->rect);
    state.spared_outputs = ~outputs[channel];
    device_set_pipeline(state);
}

void drawing_begin(drawing job, sheen_channel channel, pipeline state)
{
    state.stencil += job.view->nesting;
    state.tests_stencil |= job.view->nesting > 0;
    state.clip_planes = MAX(state.clip_planes, job.view->nesting > 0);
    if (job.canvas)
        drawing_aim(job, channel, state);
    else
        device_set_pipeline(state);
}

const gpu_program *drawing_use_shader(drawing job, const plan_shader *shader)
{
    return player_use_shader(
        job.player, shader,
        (shading){.scene = job.scene, .view = job.view, .size = job.view->size});
}

bool drawing_can_see(drawing job, const placed_draw *draw)
{
    if (draw->is_unbounded)
        return true;
    if (job.view->nesting > 0 && view_clips_box(job.view, draw->own_bounds, draw->to_world))
        return false;
    return !player_optimises(job.player, SHEEN_CULL) ||
           !box_is_outside(draw->bounds, job.view->planes, VIEW_PLANE_COUNT);
}

screen_extent drawing_extent(drawing job, const placed_draw *draw)
{
    screen_extent extent = view_project_box(job.view, draw->own_bounds, draw->to_world);
    extent.rect = draw->is_unbounded ? job.view->rect : extent.rect;
    return extent;
}

guint drawing_list(drawing job, draw_stage stage,
                   uint64_t (*key)(drawing job, const placed_draw *draw))
{
    GArray *order = job.player->order;
    guint first = order->len;
    for (guint i = 0; i < job.scene->plan->draws->len; i++) {
        const placed_draw *draw = &job.scene->draws[i];
        if (draw->item->stage == stage && drawing_can_see(job, draw))
            g_array_append_vals(order, &(sort_entry){key(job, draw), i}, 1);
    }
    sort_entries(order, first);
    return first;
}

const placed_draw *drawing_listed(drawing job, guint position)
{
    return &job.scene->draws[g_array_index(job.player->order, sort_entry, position).index];
}

float drawing_distance(drawing job, vec3s place)
{
    return glms_vec3_distance(glms_vec3(job.view->uniforms.eye_position), place);
}

void drawing_set_mesh(drawing job, const placed_draw *draw, GLenum culled)
{
    device_set_mesh(&job.player->device, draw->mesh, draw->is_mirrored != job.view->is_mirrored,
                    culled);
}

void drawing_draw_one(drawing job, const placed_draw *draw, GLenum culled)
{
    matrix_rows rows = space_rows(draw->to_world);
    device_set_instances(&job.player->device, VERTICES_OBJECTS, &rows, 1);
    drawing_set_mesh(job, draw, culled);
    device_draw_mesh(&job.player->device, 0, draw->mesh->triangle_count, 0, 1);
}
