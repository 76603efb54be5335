/* Writes OpenEXR with ZIP compression, in half floats, premultiplied. The library does the header
 * and the table of blocks. The blocks are compressed here, since libdeflate takes two fifths of the
 * time that the library's zlib does, for the same size. */
#include "asset/exr.h"

#include "support/files.h"

#include <libdeflate.h>
#include <openexr.h>
#include <string.h>

enum { CHANNEL_COUNT = 4, BLOCK_ROWS = 16, FASTEST_LEVEL = 1 };

static int64_t write_at(exr_const_context_t file G_GNUC_UNUSED, void *user, const void *data,
                        uint64_t size, uint64_t offset,
                        exr_stream_error_func_ptr_t on_error G_GNUC_UNUSED)
{
    GString *bytes = user;
    if (bytes->len < offset + size)
        g_string_set_size(bytes, offset + size);
    memcpy(bytes->str + offset, data, size);
    return (int64_t)size;
}

static exr_result_t write_header(exr_context_t file, sheen_size size)
{
    int part = 0;
    exr_result_t fault = exr_add_part(file, NULL, EXR_STORAGE_SCANLINE, &part);
    if (!fault)
        fault = exr_initialize_required_attr_simple(file, part, size.width, size.height,
                                                    EXR_COMPRESSION_ZIP);
    for (const char *name = "RGBA"; *name && !fault; name++)
        fault = exr_add_channel(file, part, (char[]){*name, '\0'}, EXR_PIXEL_HALF,
                                EXR_PERCEPTUALLY_LOGARITHMIC, 1, 1);
    return fault ? fault : exr_write_header(file);
}

/* A row of the file has its channels one after another, by name: A, B, G, R. */
static void pack_row(const float *pixel, size_t width, guint16 *row)
{
    for (size_t x = 0; x < width; x++, pixel += CHANNEL_COUNT) {
        float alpha = saturated(pixel[3]);
        for (size_t i = 0; i < CHANNEL_COUNT; i++) {
            guint16 half =
                imath_float_to_half(i == 0 ? alpha : held_for_half(pixel[3 - i] * alpha));
            row[i * width + x] = GUINT16_TO_LE(half);
        }
    }
}

/* What ZIP compresses: the even bytes and then the odd ones, each less the one before. */
static void take_differences(const guint8 *bytes, size_t size, guint8 *out)
{
    guint8 before = 128;
    for (size_t start = 0; start < 2; start++) {
        for (size_t i = start; i < size; i += 2) {
            *out++ = (guint8)(bytes[i] - before + 128);
            before = bytes[i];
        }
    }
}

static exr_result_t write_blocks(exr_context_t file, sheen_rows rows,
                                 struct libdeflate_compressor *compressor)
{
    size_t width = (size_t)rows.size.width;
    size_t row_length = CHANNEL_COUNT * width;
    g_autofree guint16 *plain = g_new0(guint16, BLOCK_ROWS * row_length);
    g_autofree void *differences = g_new(guint16, BLOCK_ROWS * row_length);
    g_autofree void *zipped = g_new(guint16, BLOCK_ROWS * row_length);
    exr_result_t fault = EXR_ERR_SUCCESS;
    for (int top = 0; top < rows.size.height && !fault; top += BLOCK_ROWS) {
        size_t length = 0;
        for (int y = top; y < MIN(top + BLOCK_ROWS, rows.size.height); y++, length += row_length)
            pack_row(row_at(rows, y), width, plain + length);
        size_t size = length * sizeof *plain;
        take_differences((const guint8 *)plain, size, differences);
        /* A block that gets no smaller is stored as it is. */
        size_t smaller = libdeflate_zlib_compress(compressor, differences, size, zipped, size - 1);
        fault = exr_write_scanline_chunk(file, 0, top, smaller ? zipped : plain,
                                         smaller ? smaller : size);
    }
    return fault;
}

GBytes *rows_encode_exr(sheen_rows rows, GError **error)
{
    g_autoptr(GString) bytes = g_string_new(NULL);
    exr_context_initializer_t stream = EXR_DEFAULT_CONTEXT_INITIALIZER;
    stream.user_data = bytes;
    stream.write_fn = write_at;
    exr_context_t file = NULL;
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(FASTEST_LEVEL);
    exr_result_t fault = compressor
                             ? exr_start_write(&file, "frame", EXR_WRITE_FILE_DIRECTLY, &stream)
                             : EXR_ERR_OUT_OF_MEMORY;
    if (!fault)
        fault = write_header(file, rows.size);
    if (!fault)
        fault = write_blocks(file, rows, compressor);
    exr_finish(&file);
    libdeflate_free_compressor(compressor);
    if (!fault)
        return g_string_free_to_bytes(g_steal_pointer(&bytes));
    input_error(error, "%s", exr_get_default_error_message(fault));
    return NULL;
}
