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
            const float *pixel = (const float *)row + i;
            out[i + 3] = pixel[3];
            for (size_t j = 0; j < 3; j++)
                out[i + j] = CLAMP(pixel[j] * pixel[3], -LARGEST_HALF, LARGEST_HALF);
            continue;
        }
        out[i + 3] = (float)level_at(file, row, i + 3) / (float)top_level;
        for (size_t j = i; j < i + 3; j++)
            out[j] = table[level_at(file, row, j)] * out[i + 3];
    }
}

void gpu_texture_fill(gpu_texture *self, const image *file)
{
    static const GLenum stored_types[] = {[IMAGE_RGBA8] = GL_UNSIGNED_BYTE,
                                          [IMAGE_RGBA16] = GL_UNSIGNED_SHORT,
                                          [IMAGE_RGBA32F] = GL_FLOAT};
    if (file->lent)
        return; /* exchange_import() fills it for each frame */
    bool decodes = self->shape.format == FORMAT_HALF || self->shape.format == FORMAT_FULL;
    unsigned top_level = file->format == IMAGE_RGBA16 ? G_MAXUINT16 : G_MAXUINT8;
    g_autofree float *table = decodes ? make_decoding_table(top_level) : NULL;
    g_autofree float *decoded = decodes ? g_new(float, (size_t)file->size.width * 4) : NULL;
    gpu_texture_select(self);
    self->has_mipmaps = false;
    for (int y = 0; y < file->size.height; y++) {
        const void *row = (const char *)file->pixels + (size_t)y * image_row_bytes(file);
        if (decodes)
            decode_row(file, row, table, top_level, decoded);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, file->size.height - 1 - y, file->size.width, 1,
                        GL_RGBA, decodes ? GL_FLOAT : stored_types[file->format],
                        decodes ? decoded : row);
    }
}
