/* Keeps copies of what a view has drawn so far, for the draws that read it. */
#include "gl/stages.h"

static bool take_once(drawing job, gpu_texture **target, texture_shape shape)
{
    if (!*target)
        *target = player_take_target(job.player, shape, job.canvas->error);
    return *target != NULL;
}

static void copy_depths(const backdrop *self, drawing job)
{
    device *gpu = &job.player->device;
    gpu_texture *depths = job.canvas->channels[SHEEN_CHANNEL_DEPTH];
    int samples = depths->sample_count;
    gpu_texture stencils = gpu_texture_as_stencil(depths);

    device_draw_into(gpu, self->depths, NULL, 0, 0);
    device_set_scissor(view_rect_with_border(job.view));
    device_set_pipeline((pipeline){0});
    const gpu_program *program = drawing_use_shader(
        job, samples > 1 ? self->shaders->depth_multisampled : self->shaders->depth);
    glUniform4f(program->values, (float)samples, (float)job.view->nesting, 0, 0);
    device_bind_texture(gpu, 0, depths, SHEEN_CLAMP, SHEEN_NEAREST);
    device_bind_texture(gpu, 1, &stencils, SHEEN_CLAMP, SHEEN_NEAREST);
    device_draw_screen(gpu);
}

bool backdrop_prepare(backdrop *self, drawing job, const backdrop_shaders *shaders,
                      bool depths_change)
{
    sheen_size size = job.view->size;
    self->shaders = shaders;
    if (!take_once(job, &self->colors, (texture_shape){.format = FORMAT_HALF, .size = size}))
        return false;
    if (!depths_change && job.view->nesting == 0 &&
        job.canvas->channels[SHEEN_CHANNEL_DEPTH]->shape.samples <= 1)
        return true;
    if (!take_once(job, &self->depths, (texture_shape){.format = FORMAT_ONE_FULL, .size = size}))
        return false;
    copy_depths(self, job);
    return true;
}

void backdrop_copy(const backdrop *self, drawing job, pixel_rect rect)
{
    if (!rect_is_empty(rect))
        canvas_copy(job.player, job.canvas, SHEEN_CHANNEL_COLOR, self->colors, rect);
}

void backdrop_bind(const backdrop *self, drawing job, texture_unit first_unit)
{
    static const sheen_filter filters[] = {SHEEN_BILINEAR, SHEEN_NEAREST, SHEEN_MIPMAPPED,
                                           SHEEN_MIPMAPPED};
    gpu_texture *const textures[] = {
        self->colors, self->depths ? self->depths : job.canvas->channels[SHEEN_CHANNEL_DEPTH],
        self->blurred_colors, self->blurred_weights};
    for (int i = 0; i < (int)G_N_ELEMENTS(textures) && textures[i]; i++)
        device_bind_texture(&job.player->device, (int)first_unit + i, textures[i], SHEEN_CLAMP,
                            filters[i]);
}

/* A level is drawn from the one before, so reads must be kept off the level being drawn. */
static void expose_blurred_levels(const backdrop *self, int first, int last)
{
    gpu_texture *const textures[] = {self->blurred_colors, self->blurred_weights};
    for (size_t i = 0; i < G_N_ELEMENTS(textures); i++) {
        textures[i]->has_mipmaps = true;
        gpu_texture_select(textures[i]);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, first);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, last);
    }
}

static const gpu_program *aim_at_level(const backdrop *self, drawing job, const plan_shader *shader,
                                       int level)
{
    sheen_size size = size_at_level(self->blurred_colors->shape.size, level);
    device_draw_into(&job.player->device, self->blurred_colors, self->blurred_weights, 0, level);
    return player_use_shader(job.player, shader,
                             (shading){.scene = job.scene, .view = job.view, .size = size});
}

/* What is nearer than the whole draw is foreground, and so is whatever hides a part of it. */
static void seed_blur(const backdrop *self, drawing job, const placed_draw *reader)
{
    float nearest = reader ? drawing_extent(job, reader).nearest_depth : 0;
    glUniform4f(aim_at_level(self, job, self->shaders->seed, 0)->values, nearest, 0, 0, 0);
    device_draw_screen(&job.player->device);
    if (reader) {
        aim_at_level(self, job, self->shaders->hide, 0);
        drawing_draw_one(job, reader, reader->item->detail.two_sided ? 0 : GL_BACK);
    }
}

bool backdrop_blur(backdrop *self, drawing job, const placed_draw *reader)
{
    texture_shape shape = {
        .format = FORMAT_HALF,
        .size = {(job.view->size.width + 1) / 2, (job.view->size.height + 1) / 2}};
    shape.levels = size_level_count(shape.size);
    if (!take_once(job, &self->blurred_colors, shape))
        return false;
    shape.format = FORMAT_ONE_HALF;
    if (!take_once(job, &self->blurred_weights, shape))
        return false;

    expose_blurred_levels(self, 0, shape.levels - 1);
    backdrop_bind(self, job, UNIT_BACKDROP);
    device_set_pipeline((pipeline){0});
    seed_blur(self, job, reader);
    for (int level = 1; level < shape.levels; level++) {
        expose_blurred_levels(self, level - 1, level - 1);
        aim_at_level(self, job, self->shaders->shrink, level);
        device_draw_screen(&job.player->device);
    }
    expose_blurred_levels(self, 0, shape.levels - 1);
    return true;
}

void backdrop_release(backdrop *self)
{
    target_release(self->colors);
    target_release(self->depths);
    target_release(self->blurred_colors);
    target_release(self->blurred_weights);
}
