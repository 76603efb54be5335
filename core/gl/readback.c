/* Brings a finished frame back from the device. */
#include "gl/player.h"

#include <string.h>

static size_t row_bytes_of(texture_shape shape)
{
    shape.size.height = shape.levels = 1;
    return shape_bytes(shape);
}

/* Bottom row first, into memory or else into the bound pixel buffer. */
static void download(const gpu_texture *texture, void *pixels)
{
    texture_format format = texture->shape.format;
    gpu_texture_select(texture);
    if (format == FORMAT_PACKED)
        glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA_INTEGER, GL_UNSIGNED_INT, pixels);
    else
        glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA,
                      format == FORMAT_FULL ? GL_FLOAT : GL_UNSIGNED_BYTE, pixels);
}

static void flip_rows(char *pixels, size_t row_bytes, size_t height)
{
    g_autofree char *spare = g_malloc(row_bytes);
    for (char *low = pixels, *high = pixels + (height - 1) * row_bytes; low < high;
         low += row_bytes, high -= row_bytes) {
        memcpy(spare, low, row_bytes);
        memcpy(low, high, row_bytes);
        memcpy(high, spare, row_bytes);
    }
}

/* The block may be larger than the pixels, by the padding that a packed frame's rows had. */
static void *read_top_down(const gpu_texture *texture, size_t pixel_bytes)
{
    size_t height = (size_t)texture->shape.size.height;
    size_t stored_bytes = row_bytes_of(texture->shape);
    size_t row_bytes = (size_t)texture->shape.size.width * pixel_bytes;
    char *pixels = g_malloc_n(height, stored_bytes);
    download(texture, pixels);
    for (size_t row = 1; row < height && stored_bytes != row_bytes; row++)
        memmove(pixels + row * row_bytes, pixels + row * stored_bytes, row_bytes);
    flip_rows(pixels, row_bytes, height);
    return pixels;
}

sheen_picture *sheen_player_read(sheen_player *player)
{
    g_return_val_if_fail(player->frame && player->frame->shape.format != FORMAT_FULL, NULL);
    sheen_picture picture = {player->frame->shape.size, read_top_down(player->frame, 4)};
    return g_memdup2(&picture, sizeof picture);
}

float *sheen_player_read_values(sheen_player *player)
{
    g_return_val_if_fail(player->frame && player->frame->shape.format == FORMAT_FULL, NULL);
    return read_top_down(player->frame, 4 * sizeof(float));
}

struct sheen_readback {
    GLuint buffer;
    size_t bytes; /* that the buffer holds */
    texture_shape shape;
    const char *pixels; /* bottom row first; NULL unless the buffer is mapped */
};

sheen_readback *sheen_readback_new(void)
{
    sheen_readback *readback = g_new0(sheen_readback, 1);
    glGenBuffers(1, &readback->buffer);
    return readback;
}

void sheen_readback_free(sheen_readback *readback)
{
    if (readback)
        glDeleteBuffers(1, &readback->buffer);
    g_free(readback);
}

static bool has_caught_up(void)
{
    GLsync fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    glFlush();
    GLenum state = glClientWaitSync(fence, 0, 0);
    glDeleteSync(fence);
    return state != GL_TIMEOUT_EXPIRED;
}

bool sheen_readback_start(sheen_readback *readback, sheen_player *player)
{
    g_return_val_if_fail(player->frame, true);
    texture_shape shape = player->frame->shape;
    size_t bytes = row_bytes_of(shape) * (size_t)shape.size.height;
    glBindBuffer(GL_PIXEL_PACK_BUFFER, readback->buffer);
    if (readback->pixels)
        glUnmapBuffer(GL_PIXEL_PACK_BUFFER);
    if (bytes != readback->bytes)
        glBufferData(GL_PIXEL_PACK_BUFFER, (GLsizeiptr)bytes, NULL, GL_STREAM_READ);
    bool has_room = glGetError() == GL_NO_ERROR;
    if (has_room)
        download(player->frame, NULL);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    has_room = has_room && glGetError() == GL_NO_ERROR;
    *readback = (sheen_readback){readback->buffer, has_room ? bytes : 0, shape, NULL};
    return has_caught_up();
}

bool sheen_readback_wait(sheen_readback *readback, sheen_rows *rows)
{
    glBindBuffer(GL_PIXEL_PACK_BUFFER, readback->buffer);
    if (readback->bytes && !readback->pixels)
        readback->pixels =
            glMapBufferRange(GL_PIXEL_PACK_BUFFER, 0, (GLsizeiptr)readback->bytes, GL_MAP_READ_BIT);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    if (glGetError() != GL_NO_ERROR || !readback->pixels)
        return false;
    size_t row_bytes = row_bytes_of(readback->shape);
    *rows = (sheen_rows){readback->shape.size, readback->shape.format == FORMAT_FULL,
                         readback->pixels + readback->bytes - row_bytes, -(ptrdiff_t)row_bytes};
    return true;
}
