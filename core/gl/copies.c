/* Copies parts of a view's canvas. A GPU that prefers compute shaders takes 15 times as long over a
 * blit, so it gets a shader. */
#include "gl/stages.h"

#include "copy.comp.h"

/* As in the shader. */
enum { LOCATION_SOURCE, LOCATION_RECT, LOCATION_SAMPLE_COUNT };

static void copy_by_shader(device *gpu, gpu_texture *source, const gpu_texture *copy,
                           pixel_rect rect)
{
    bool is_multisampled = source->sample_count > 1;
    GLuint *program = &gpu->copy_programs[is_multisampled];
    const char *const texts[] = {"#version 430 core\n",
                                 is_multisampled ? "#define SHEEN_MULTISAMPLED\n" : "", copy_comp};
    if (!*program)
        *program = glCreateShaderProgramv(GL_COMPUTE_SHADER, G_N_ELEMENTS(texts), texts);
    glUseProgram(*program);
    glUniform1i(LOCATION_SOURCE, UNIT_SCRATCH);
    glUniform4i(LOCATION_RECT, rect.left, rect.bottom, rect.right, rect.top);
    glUniform1i(LOCATION_SAMPLE_COUNT, source->sample_count);
    device_bind_texture(gpu, UNIT_SCRATCH, source, SHEEN_CLAMP, SHEEN_NEAREST);
    gpu_texture_bind_image(copy, 0, 0);
    device_compute(gpu, (sheen_size){rect.right - rect.left, rect.top - rect.bottom});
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

void canvas_copy(sheen_player *player, const canvas *from, sheen_channel channel,
                 const gpu_texture *copy, pixel_rect rect)
{
    gpu_texture *source = from->channels[channel];
    if (player->device.prefers_compute && player_optimises(player, SHEEN_SUIT_DEVICE) &&
        channel != SHEEN_CHANNEL_DEPTH && source->shape.layout == LAYOUT_FLAT)
        copy_by_shader(&player->device, source, copy, rect);
    else
        blit(&player->device, channel, copy, rect);
}
