/* Keeps copies of what a view has drawn so far, for the draws that read it. */
#include "gl/stages.h"

void canvas_copy(sheen_player *player, sheen_channel channel, const gpu_texture *copy,
                 pixel_rect rect)
{
    bool is_depth = channel == SHEEN_CHANNEL_DEPTH;
    device_draw_into(&player->device, copy, NULL, 0, 0);
    device_set_pipeline((pipeline){.writes_depth = true});
    glBindFramebuffer(GL_READ_FRAMEBUFFER, player->device.framebuffers[FRAMEBUFFER_VIEW]);
    glReadBuffer(GL_COLOR_ATTACHMENT0 + (is_depth ? 0 : channel));
    glBlitFramebuffer(rect.left, rect.bottom, rect.right, rect.top, rect.left, rect.bottom,
                      rect.right, rect.top, is_depth ? GL_DEPTH_BUFFER_BIT : GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
}

static bool take_once(drawing job, gpu_texture **target, texture_shape shape)
{
    if (!*target)
        *target = player_take_target(job.player, shape, job.canvas->error);
    return *target != NULL;
}

static void copy_depths(drawing job)
{
    device *gpu = &job.player->device;
    gpu_texture *depths = job.canvas->channels[SHEEN_CHANNEL_DEPTH];
    const backdrop_shaders *shaders = &job.scene->plan->backdrop;
    int samples = MAX(depths->shape.samples, 1);
    gpu_texture stencils = {.name = gpu_texture_stencil_view(depths), .target = depths->target};

    device_draw_into(gpu, job.canvas->backdrop_depths, NULL, 0, 0);
    device_set_scissor(view_rect_with_border(job.view));
    device_set_pipeline((pipeline){0});
    const gpu_program *program =
        drawing_use_shader(job, samples > 1 ? shaders->depth_multisampled : shaders->depth);
    glUniform4f(program->values, (float)samples, (float)job.view->nesting, 0, 0);
    device_bind_texture(gpu, 0, depths, SHEEN_CLAMP, SHEEN_NEAREST);
    device_bind_texture(gpu, 1, &stencils, SHEEN_CLAMP, SHEEN_NEAREST);
    device_draw_screen(gpu);
}

bool backdrop_prepare(drawing job)
{
    canvas *target = job.canvas;
    sheen_size size = job.view->size;
    if (!take_once(job, &target->backdrop_colors,
                   (texture_shape){.format = FORMAT_HALF, .size = size}))
        return false;

    /* Sorted draws write no depth, so in the simplest case they can read the canvas's own. */
    gpu_texture *depths = target->channels[SHEEN_CHANNEL_DEPTH];
    if (job.view->nesting > 0 || depths->shape.samples > 1) {
        if (!take_once(job, &target->backdrop_depths,
                       (texture_shape){.format = FORMAT_ONE_FULL, .size = size}))
            return false;
        copy_depths(job);
        depths = target->backdrop_depths;
    }
    device_bind_texture(&job.player->device, UNIT_BACKDROP_COLORS, target->backdrop_colors,
                        SHEEN_CLAMP, SHEEN_BILINEAR);
    device_bind_texture(&job.player->device, UNIT_BACKDROP_DEPTHS, depths, SHEEN_CLAMP,
                        SHEEN_NEAREST);
    return true;
}

void backdrop_copy(drawing job, pixel_rect rect)
{
    if (!rect_is_empty(rect))
        canvas_copy(job.player, SHEEN_CHANNEL_COLOR, job.canvas->backdrop_colors, rect);
}

/* A level is drawn from the one before, so reads must be kept off the level being drawn. */
static void expose_blurred_levels(drawing job, int first, int last)
{
    gpu_texture *const textures[] = {job.canvas->blurred_colors, job.canvas->blurred_weights};
    for (int i = 0; i < 2; i++) {
        textures[i]->has_mipmaps = true;
        device_bind_texture(&job.player->device, UNIT_BLURRED_COLORS + i, textures[i], SHEEN_CLAMP,
                            SHEEN_MIPMAPPED);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, first);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, last);
    }
}

static const gpu_program *aim_at_level(drawing job, const plan_shader *shader, int level)
{
    sheen_size size = size_at_level(job.canvas->blurred_colors->shape.size, level);
    device_draw_into(&job.player->device, job.canvas->blurred_colors, job.canvas->blurred_weights,
                     0, level);
    return player_use_shader(job.player, shader,
                             (shading){.scene = job.scene, .view = job.view, .size = size});
}

/* What is nearer than the whole draw is foreground, and so is whatever hides a part of it. */
static void seed_blur(drawing job, const placed_draw *draw)
{
    const backdrop_shaders *shaders = &job.scene->plan->backdrop;
    bool hides = draw->item->shader->needs & NEEDS_FOREGROUND_HIDDEN;
    float nearest =
        view_project_box(job.view, mesh_bounds(draw->mesh), draw->to_world).nearest_depth;
    glUniform4f(aim_at_level(job, shaders->seed, 0)->values, hides ? nearest : 0, 0, 0, 0);
    device_draw_screen(&job.player->device);
    if (hides) {
        aim_at_level(job, shaders->hide, 0);
        drawing_draw_one(job, draw, draw->item->detail.two_sided ? 0 : GL_BACK);
    }
}

bool backdrop_blur(drawing job, const placed_draw *draw)
{
    texture_shape shape = {
        .format = FORMAT_HALF,
        .size = {(job.view->size.width + 1) / 2, (job.view->size.height + 1) / 2}};
    shape.levels = size_level_count(shape.size);
    if (!take_once(job, &job.canvas->blurred_colors, shape))
        return false;
    shape.format = FORMAT_ONE_HALF;
    if (!take_once(job, &job.canvas->blurred_weights, shape))
        return false;

    device_set_pipeline((pipeline){0});
    seed_blur(job, draw);
    for (int level = 1; level < shape.levels; level++) {
        expose_blurred_levels(job, level - 1, level - 1);
        aim_at_level(job, job.scene->plan->backdrop.shrink, level);
        device_draw_screen(&job.player->device);
    }
    expose_blurred_levels(job, 0, shape.levels - 1);
    return true;
}

void backdrop_release(canvas *target)
{
    target_release(target->backdrop_colors);
    target_release(target->backdrop_depths);
    target_release(target->blurred_colors);
    target_release(target->blurred_weights);
}
