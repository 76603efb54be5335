#include "gl/tiles.h"

#include "glsl/library.h"

/* As in shaders/image.frag. An image pass has no backdrop, so its unit is free. */
enum { UNIT_TILES = UNIT_BACKDROP, LOCATION_TILES_A_TEXEL = 0 };

void tiles_bind(device *gpu, gpu_texture *tiles, sheen_size size)
{
    device_bind_texture(gpu, UNIT_TILES, tiles, SHEEN_CLAMP, SHEEN_NEAREST);
    glUniform2f(LOCATION_TILES_A_TEXEL, (float)tiles->shape.size.width / (float)size.width,
                (float)tiles->shape.size.height / (float)size.height);
}

/* The first texel whose centre lies in a tile. */
static int start_of(int tile, int tile_count, int texel_count)
{
    return (2 * tile * texel_count + tile_count - 1) / (2 * tile_count);
}

static void draw_runs(device *gpu, const float *row, int count, int width, pixel_rect band)
{
    for (int first = 0, end = 0; first < count; first = end + 1) {
        for (end = first; end < count && row[end] != 0;)
            end++;
        band.left = start_of(first, count, width);
        band.right = start_of(end, count, width);
        if (band.left < band.right && band.bottom < band.top) {
            device_set_scissor(band);
            device_draw_screen(gpu);
        }
    }
}

static bool are_alike(const float *row, const float *other, int count)
{
    for (int i = 0; i < count; i++)
        if ((row[i] == 0) != (other[i] == 0))
            return false;
    return true;
}

void tiles_draw(device *gpu, const gpu_texture *tiles, sheen_size size)
{
    sheen_size count = tiles->shape.size;
    if (MAX(count.width, count.height) > SHEEN_MAX_TILES) {
        device_draw_screen(gpu);
        return;
    }
    float marks[SHEEN_MAX_TILES * SHEEN_MAX_TILES];
    gpu_texture_select(tiles);
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RED, GL_FLOAT, marks);
    for (int first = 0, end = 0; first < count.height; first = end) {
        const float *row = &marks[(ptrdiff_t)first * count.width];
        while (end < count.height &&
               are_alike(row, &marks[(ptrdiff_t)end * count.width], count.width))
            end++;
        draw_runs(gpu, row, count.width, size.width,
                  (pixel_rect){.bottom = start_of(first, count.height, size.height),
                               .top = start_of(end, count.height, size.height)});
    }
}
