/* Keeps the backdrop's pyramid of blurred copies.
 *
 * A draw may read it anywhere and at any level, so it is always whole. From one draw to the next it
 * is redrawn only where it changes: where the last was drawn, where this one is hidden, and where
 * surfaces lie between the two, since those are foreground to only one of them. */
#include "gl/stages.h"

#include "backdrop_ranges.frag.h"

enum { TILE_SIDE = 16 }; /* in texels of the first level, as in the shader */

static sheen_size size_in_tiles(sheen_size size)
{
    return (sheen_size){(size.width + TILE_SIDE - 1) / TILE_SIDE,
                        (size.height + TILE_SIDE - 1) / TILE_SIDE};
}

/* Opaque depths are final by now, so this wait for the device comes once to a view. */
static bool measure_tiles(backdrop *self, drawing job)
{
    device *gpu = &job.player->device;
    sheen_size size = self->blurred_colors->shape.size;
    texture_shape shape = {.format = FORMAT_FULL, .size = size_in_tiles(size)};
    gpu_texture *ranges = player_take_target(job.player, shape, job.canvas->error);
    if (!ranges)
        return false;
    device_draw_into(gpu, ranges, NULL, 0, 0);
    device_use_utility(gpu, (utility){.text = backdrop_ranges_frag});
    glUniform4fv(0, 1, job.view->uniforms.backdrop_bounds.raw);
    glUniform2f(1, (float)size.width, (float)size.height);
    device_bind_texture(gpu, 0, backdrop_depths(self, job), SHEEN_CLAMP, SHEEN_NEAREST);
    device_draw_screen(gpu);

    g_array_set_size(job.player->tile_depths, (guint)(shape.size.width * shape.size.height));
    gpu_texture_select(ranges);
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_FLOAT, job.player->tile_depths->data);
    target_release(ranges);
    self->has_tile_depths = true;
    return true;
}

static bool add_surfaces_between(pixel_region *changed, backdrop *self, drawing job, float near,
                                 float far)
{
    if (!self->has_tile_depths && !measure_tiles(self, job))
        return false;
    sheen_size tiles = size_in_tiles(self->blurred_colors->shape.size);
    const vec4s *row = &g_array_index(job.player->tile_depths, vec4s, 0);
    for (int y = 0; y < tiles.height; y++, row += tiles.width) {
        for (int start = 0, end = 0; start < tiles.width; start = ++end) {
            while (end < tiles.width && row[end].x <= far && row[end].y > near)
                end++;
            region_add(changed, (pixel_rect){start * TILE_SIDE, y * TILE_SIDE, end * TILE_SIDE,
                                             (y + 1) * TILE_SIDE});
        }
    }
    return true;
}

/* A level is drawn from the one before, so reads must be kept off the level being drawn. */
static void expose_levels(const backdrop *self, int first, int last)
{
    gpu_texture *const textures[] = {self->blurred_colors, self->blurred_alphas};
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
    device_draw_into(&job.player->device, self->blurred_colors, self->blurred_alphas, 0, level);
    return player_use_shader(job.player, shader,
                             (shading){.scene = job.scene, .view = job.view, .size = size});
}

static void draw_region(device *gpu, const pixel_region *region)
{
    for (size_t i = 0; i < region->count; i++) {
        device_set_scissor(region->rects[i]);
        device_draw_screen(gpu);
    }
}

/* What is nearer than the whole draw is foreground, and so is whatever hides a part of it. */
static void draw_levels(const backdrop *self, drawing job, const blur_shaders *shaders,
                        const placed_draw *reader, pixel_region changed)
{
    device *gpu = &job.player->device;
    texture_shape shape = self->blurred_colors->shape;
    backdrop_bind(self, job, UNIT_BACKDROP);
    glUniform4f(aim_at_level(self, job, shaders->seed, 0)->values, self->foreground_depth, 0, 0, 0);
    draw_region(gpu, &changed);
    if (reader) {
        aim_at_level(self, job, shaders->hide, 0);
        drawing_draw_one(job, reader, reader->item->detail.two_sided ? 0 : GL_BACK);
    }
    for (int level = 1; level < shape.levels; level++) {
        changed = region_shrunk(&changed, size_at_level(shape.size, level - 1),
                                size_at_level(shape.size, level));
        expose_levels(self, level - 1, level - 1);
        aim_at_level(self, job, shaders->shrink, level);
        draw_region(gpu, &changed);
    }
    expose_levels(self, 0, shape.levels - 1);
}

static bool take_levels(backdrop *self, drawing job)
{
    texture_shape shape = {
        .format = FORMAT_HALF,
        .size = {(job.view->size.width + 1) / 2, (job.view->size.height + 1) / 2}};
    shape.levels = size_level_count(shape.size);
    if (!backdrop_take_once(job, &self->blurred_colors, shape))
        return false;
    shape.format = FORMAT_TWO_HALVES;
    if (!backdrop_take_once(job, &self->blurred_alphas, shape))
        return false;

    expose_levels(self, 0, shape.levels - 1);
    /* Nothing is drawn around a nested view, where nothing has any weight. */
    for (int level = 0; level < shape.levels && job.view->nesting > 0; level++) {
        device_draw_into(&job.player->device, self->blurred_colors, self->blurred_alphas, 0, level);
        for (int buffer = 0; buffer < 2; buffer++)
            glClearBufferfv(GL_COLOR, buffer, (const float[4]){0});
    }
    region_add(&self->unblurred, view_rect_with_border(job.view));
    return true;
}

bool backdrop_blur(backdrop *self, drawing job, const blur_shaders *shaders,
                   const placed_draw *reader)
{
    bool is_first = !self->blurred_colors;
    device_set_pipeline((pipeline){0});
    if (is_first && !take_levels(self, job))
        return false;

    screen_extent extent = reader ? drawing_extent(job, reader) : (screen_extent){0};
    region_add(&self->unblurred, extent.rect);
    pixel_region changed =
        region_shrunk(&self->unblurred, job.view->size, self->blurred_colors->shape.size);
    float near = fminf(self->foreground_depth, extent.nearest_depth);
    float far = fmaxf(self->foreground_depth, extent.nearest_depth);
    if (!is_first && near < far && player_optimises(job.player, SHEEN_COPY_CHANGES) &&
        !add_surfaces_between(&changed, self, job, near, far))
        return false;

    self->foreground_depth = extent.nearest_depth;
    self->unblurred = (pixel_region){0};
    region_add(&self->unblurred, extent.rect);
    draw_levels(self, job, shaders, reader, changed);
    return true;
}
