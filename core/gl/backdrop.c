/* Keeps copies of what a view has drawn so far, for the draws that read it. */
#include "gl/stages.h"

#include "backdrop_depth.frag.h"

backdrop backdrop_of(const view *seen)
{
    return (backdrop){.uncopied = view_rect_with_border(seen)};
}

bool backdrop_take_once(drawing job, gpu_texture **target, texture_shape shape)
{
    if (!*target)
        *target = player_take_target(job.player, shape, job.canvas->error);
    return *target != NULL;
}

bool backdrop_take_depths(backdrop *self, drawing job, bool depths_change)
{
    device *gpu = &job.player->device;
    gpu_texture *depths = job.canvas->channels[SHEEN_CHANNEL_DEPTH];
    bool is_nested = job.view->nesting > 0;
    if (self->depths || !(depths_change || is_nested || depths->shape.samples > 1))
        return true;
    if (!backdrop_take_once(job, &self->depths,
                            (texture_shape){.format = FORMAT_ONE_FULL, .size = job.view->size}))
        return false;

    device_draw_into(gpu, self->depths, NULL, 0, 0);
    device_set_scissor(view_rect_with_border(job.view));
    device_set_pipeline((pipeline){0});
    device_use_utility(
        gpu, (utility){backdrop_depth_frag, depths->sample_count, .is_nested = is_nested});
    device_bind_texture(gpu, 0, depths, SHEEN_CLAMP, SHEEN_NEAREST);
    if (is_nested) {
        gpu_texture stencils = gpu_texture_as_stencil(depths);
        device_bind_texture(gpu, 1, &stencils, SHEEN_CLAMP, SHEEN_NEAREST);
        glUniform1ui(0, (GLuint)job.view->nesting);
    }
    device_draw_screen(gpu);
    return true;
}

bool backdrop_copy(backdrop *self, drawing job)
{
    if (!backdrop_take_once(job, &self->colors,
                            (texture_shape){.format = FORMAT_HALF, .size = job.view->size}))
        return false;
    if (!player_optimises(job.player, SHEEN_COPY_CHANGES))
        self->uncopied = view_rect_with_border(job.view);
    canvas_copy(job, SHEEN_CHANNEL_COLOR, self->colors, self->uncopied);
    region_add(&self->unblurred, self->uncopied);
    self->uncopied = (pixel_rect){0};
    return true;
}

gpu_texture *backdrop_depths(const backdrop *self, drawing job)
{
    return self->depths ? self->depths : job.canvas->channels[SHEEN_CHANNEL_DEPTH];
}

void backdrop_bind(const backdrop *self, drawing job, texture_unit first_unit)
{
    static const sheen_filter filters[] = {SHEEN_BILINEAR, SHEEN_NEAREST, SHEEN_MIPMAPPED,
                                           SHEEN_MIPMAPPED};
    gpu_texture *const textures[] = {self->colors, backdrop_depths(self, job), self->blurred_colors,
                                     self->blurred_alphas};
    for (int i = 0; i < (int)G_N_ELEMENTS(textures) && textures[i]; i++)
        device_bind_texture(&job.player->device, (int)first_unit + i, textures[i], SHEEN_CLAMP,
                            filters[i]);
}

void backdrop_release(backdrop *self)
{
    target_release(self->colors);
    target_release(self->depths);
    target_release(self->blurred_colors);
    target_release(self->blurred_alphas);
}
