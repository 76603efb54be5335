/* Brings a finished frame back from the device. */
#include "gl/player.h"

#include <string.h>

static void read_top_down(const gpu_texture *texture, GLenum type, size_t pixel_bytes, void *pixels)
{
    gpu_texture_select(texture);
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, type, pixels);

    size_t row_bytes = (size_t)texture->shape.size.width * pixel_bytes;
    g_autofree char *spare = g_malloc(row_bytes);
    char *high = (char *)pixels + (size_t)(texture->shape.size.height - 1) * row_bytes;
    for (char *low = pixels; low < high; low += row_bytes, high -= row_bytes) {
        memcpy(spare, low, row_bytes);
        memcpy(low, high, row_bytes);
        memcpy(high, spare, row_bytes);
    }
}

sheen_picture *sheen_player_read(sheen_player *player)
{
    g_return_val_if_fail(player->frame && player->frame->shape.format == FORMAT_SRGB8, NULL);
    sheen_picture *picture = sheen_picture_new(player->frame->shape.size);
    read_top_down(player->frame, GL_UNSIGNED_BYTE, 4, picture->pixels);
    return picture;
}

float *sheen_player_read_values(sheen_player *player)
{
    g_return_val_if_fail(player->frame && player->frame->shape.format == FORMAT_FULL, NULL);
    float *values = g_malloc(shape_bytes(player->frame->shape));
    read_top_down(player->frame, GL_FLOAT, 4 * sizeof(float), values);
    return values;
}
