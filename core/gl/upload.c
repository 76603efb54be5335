/* Puts a decoded file into a texture, bottom row first. */
#include "gl/texture.h"

#include <sheen/srgb.h>

/* Linear light for each level that the file can hold. */
static float *make_decoding_table(unsigned top_level)
{
    float *table = g_new(float, top_level + 1);
    for (unsigned level = 0; level <= top_level; level++)
        table[level] = sheen_srgb_to_linear((float)level / (float)top_level);
    return table;
}

static unsigned level_at(const image *file, const void *row, size_t index)
{
    return file->format == IMAGE_RGBA8 ? ((const guint8 *)row)[index]
                                       : ((const guint16 *)row)[index];
}

/* Premultiplied, so that filtering never bleeds the colour of a transparent texel. */
static void decode_row(const image *file, const void *row, const float *table, unsigned top_level,
                       float *out)
{
    for (size_t i = 0; i < (size_t)file->size.width * 4; i += 4) {
        if (file->format == IMAGE_RGBA32F) {
            for (size_t j = i; j < i + 4; j++)
                out[j] = MIN(((const float *)row)[j], LARGEST_HALF);
            continue;
        }
        out[i + 3] = (float)level_at(file, row, i + 3) / (float)top_level;
        for (size_t j = i; j < i + 3; j++)
            out[j] = table[level_at(file, row, j)] * out[i + 3];
    }
}

gpu_texture *gpu_texture_from_file(texture_shape shape, const image *file)
{
    gpu_texture *self = gpu_texture_new(shape);
    if (!self)
        return NULL;
    bool is_float = shape.format == FORMAT_HALF || shape.format == FORMAT_FULL;
    unsigned top_level = file->format == IMAGE_RGBA16 ? G_MAXUINT16 : G_MAXUINT8;
    g_autofree float *table = is_float ? make_decoding_table(top_level) : NULL;
    g_autofree float *decoded = is_float ? g_new(float, (size_t)file->size.width * 4) : NULL;
    GLenum stored_type = file->format == IMAGE_RGBA16 ? GL_UNSIGNED_SHORT : GL_UNSIGNED_BYTE;
    for (int y = 0; y < file->size.height; y++) {
        const void *row = (const char *)file->pixels + (size_t)y * image_row_bytes(file);
        if (is_float)
            decode_row(file, row, table, top_level, decoded);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, file->size.height - 1 - y, file->size.width, 1,
                        GL_RGBA, is_float ? GL_FLOAT : stored_type, is_float ? decoded : row);
    }
    return self;
}
