/* PNG through libpng's full API. The simplified one applies gamma, which bends normal maps. */
#include "asset/image.h"

#include "support/files.h"

#include <png.h>
#include <sheen/srgb.h>
#include <string.h>
#include <zlib.h>

typedef struct reader {
    const guint8 *at, *end;
} reader;

static void on_error(png_structp png, const char *message)
{
    input_error(png_get_error_ptr(png), "the PNG data is damaged: %s", message);
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png G_GNUC_UNUSED, const char *message G_GNUC_UNUSED)
{
}

static void read_bytes(png_structp png, png_bytep out, size_t count)
{
    reader *source = png_get_io_ptr(png);
    if (count > (size_t)(source->end - source->at))
        png_error(png, "it ends too early");
    memcpy(out, source->at, count);
    source->at += count;
}

static bool read_pixels(image *self, png_structp png, png_infop info, GError **error)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_read_info(png, info);
    png_uint_32 width = png_get_image_width(png, info);
    png_uint_32 height = png_get_image_height(png, info);
    self->size = (sheen_size){(int)width, (int)height};
    self->format = png_get_bit_depth(png, info) == 16 ? IMAGE_RGBA16 : IMAGE_RGBA8;
    if (!image_check_size(width, height, error) || !image_allocate(self, error))
        return false;

    png_set_expand(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xffff, PNG_FILLER_AFTER);
    if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
        png_set_swap(png);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; pass++)
        for (size_t y = 0; y < height; y++)
            png_read_row(png, (png_bytep)self->pixels + y * image_row_bytes(self), NULL);
    png_read_end(png, NULL);
    return true;
}

bool image_decode_png(image *self, const guint8 *data, size_t size, GError **error)
{
    reader source = {data, data + size};
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, error, on_error, ignore_warning);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &source, read_bytes);
    bool decoded = read_pixels(self, png, info, error);
    png_destroy_read_struct(&png, &info, NULL);
    return decoded;
}

static void write_bytes(png_structp png, png_bytep data, size_t count)
{
    g_byte_array_append(png_get_io_ptr(png), data, (guint)count);
}

static void ignore_flush(png_structp png G_GNUC_UNUSED)
{
}

static const void *deep_levels(const float *values, int width, guint16 *levels)
{
    for (int i = 0; i < 4 * width; i++) {
        float value = saturated(values[i]);
        levels[i] =
            (guint16)lrintf(G_MAXUINT16 * (i % 4 == 3 ? value : sheen_linear_to_srgb(value)));
    }
    return levels;
}

static bool write_pixels(png_structp png, png_infop info, sheen_rows rows, guint16 *spare_row)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_IHDR(png, info, (png_uint_32)rows.size.width, (png_uint_32)rows.size.height,
                 rows.has_values ? 16 : 8, PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_sRGB(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
    /* Nine times as fast as libpng's defaults, for files a sixth larger. */
    png_set_filter(png, 0, PNG_FILTER_SUB);
    png_set_compression_strategy(png, Z_RLE);
    png_write_info(png, info);
    if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
        png_set_swap(png);
    for (int y = 0; y < rows.size.height; y++) {
        const void *row = row_at(rows, y);
        png_write_row(png, rows.has_values ? deep_levels(row, rows.size.width, spare_row) : row);
    }
    png_write_end(png, NULL);
    return true;
}

GBytes *rows_encode_png(sheen_rows rows, GError **error)
{
    g_autofree guint16 *spare_row = g_new(guint16, 4 * (size_t)rows.size.width);
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    png_structp png =
        png_create_write_struct(PNG_LIBPNG_VER_STRING, error, on_error, ignore_warning);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, bytes, write_bytes, ignore_flush);
    bool encoded = write_pixels(png, info, rows, spare_row);
    png_destroy_write_struct(&png, &info);
    return encoded ? g_byte_array_free_to_bytes(g_steal_pointer(&bytes)) : NULL;
}
