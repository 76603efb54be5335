/* Copies parts of a view's canvas, in the way that the device is fastest at. A GPU that prefers
 * compute shaders takes 15 times as long over a blit. Software's blit averages samples with a slow
 * shader, which it also compiles anew in every process. */
#include "gl/stages.h"

#include "copy.glsl.h"

/* A nested view has only some of the samples on its outline, which a blit cannot tell apart. */
static bool shares_pixels(drawing job, sheen_channel channel)
{
    return job.view->nesting > 0 && job.canvas->channels[channel]->sample_count > 1;
}

static void use_copying_shader(drawing job, sheen_channel channel, bool computes)
{
    device *gpu = &job.player->device;
    gpu_texture *source = job.canvas->channels[channel];
    bool is_nested = shares_pixels(job, channel);
    device_use_utility(gpu, (utility){copy_glsl, source->sample_count, is_nested, computes, false});
    if (is_nested) {
        gpu_texture stencils = gpu_texture_as_stencil(job.canvas->channels[SHEEN_CHANNEL_DEPTH]);
        device_bind_texture(gpu, 0, &stencils, SHEEN_CLAMP, SHEEN_NEAREST);
        glUniform1ui(1, (GLuint)job.view->nesting);
    }
    device_bind_texture(gpu, UNIT_SCRATCH, source, SHEEN_CLAMP, SHEEN_NEAREST);
}

static void compute_copy(drawing job, sheen_channel channel, const gpu_texture *copy,
                         pixel_rect rect)
{
    use_copying_shader(job, channel, true);
    glUniform4i(0, rect.left, rect.bottom, rect.right, rect.top);
    gpu_texture_bind_image(copy, 0, 0);
    device_compute(&job.player->device,
                   (sheen_size){rect.right - rect.left, rect.top - rect.bottom});
}

/* Where there is only sky, one sample will do. */
static void draw_copy(drawing job, sheen_channel channel, const gpu_texture *copy, pixel_rect rect)
{
    device *gpu = &job.player->device;
    device_draw_into(gpu, copy, NULL, 0, 0);
    device_set_pipeline((pipeline){0});
    use_copying_shader(job, channel, false);
    pixel_rect inner = job.view->nesting > 0 ? rect : rect_within(job.canvas->drawn, rect);
    device_set_scissor(inner);
    device_draw_screen(gpu);

    const pixel_rect around[] = {{rect.left, rect.bottom, rect.right, inner.bottom},
                                 {rect.left, inner.bottom, inner.left, inner.top},
                                 {inner.right, inner.bottom, rect.right, inner.top},
                                 {rect.left, inner.top, rect.right, rect.top}};
    for (size_t i = 0; i < G_N_ELEMENTS(around); i++) {
        if (rect_is_empty(around[i]))
            continue;
        device_use_utility(gpu, (utility){copy_glsl, job.canvas->channels[channel]->sample_count,
                                          .samples_are_alike = true});
        device_set_scissor(around[i]);
        device_draw_screen(gpu);
    }
}

static void blit(device *gpu, sheen_channel channel, const gpu_texture *copy, pixel_rect rect)
{
    bool is_depth = channel == SHEEN_CHANNEL_DEPTH;
    device_draw_into(gpu, copy, NULL, 0, 0);
    device_set_pipeline((pipeline){.writes_depth = true});
    glBindFramebuffer(GL_READ_FRAMEBUFFER, gpu->framebuffers[FRAMEBUFFER_VIEW]);
    glReadBuffer(GL_COLOR_ATTACHMENT0 + (is_depth ? 0 : channel));
    glBlitFramebuffer(rect.left, rect.bottom, rect.right, rect.top, rect.left, rect.bottom,
                      rect.right, rect.top, is_depth ? GL_DEPTH_BUFFER_BIT : GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
}

void canvas_copy(drawing job, sheen_channel channel, const gpu_texture *copy, pixel_rect rect)
{
    if (rect_is_empty(rect))
        return;
    device *gpu = &job.player->device;
    const gpu_texture *source = job.canvas->channels[channel];
    bool may_shade = player_optimises(job.player, SHEEN_SUIT_DEVICE) &&
                     channel != SHEEN_CHANNEL_DEPTH && source->shape.layout == LAYOUT_FLAT;
    if (may_shade && gpu->prefers_compute)
        compute_copy(job, channel, copy, rect);
    else if (shares_pixels(job, channel) ||
             (may_shade && gpu->is_software && source->sample_count > 1))
        draw_copy(job, channel, copy, rect);
    else
        blit(gpu, channel, copy, rect);
}
