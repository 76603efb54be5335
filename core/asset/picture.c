#include <sheen/picture.h>

#include "asset/image.h"
#include "support/files.h"

#include <sheen/srgb.h>

sheen_picture *sheen_picture_new(sheen_size size)
{
    sheen_picture *picture = g_new(sheen_picture, 1);
    *picture = (sheen_picture){size, g_malloc_n((size_t)size.width * (size_t)size.height, 4)};
    return picture;
}

void sheen_picture_free(sheen_picture *picture)
{
    if (!picture)
        return;
    g_free(picture->pixels);
    g_free(picture);
}

sheen_picture *sheen_picture_load(const char *path, sheen_report *report)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(image) file = image_load(path, &error);
    if (!file || file->format == IMAGE_RGBA32F) {
        sheen_report_add(report, SHEEN_ERROR, path, NULL, "cannot read it: %s",
                         file ? "it is not a PNG or JPEG image" : error->message);
        return NULL;
    }
    sheen_picture *picture = sheen_picture_new(file->size);
    size_t count = (size_t)file->size.width * (size_t)file->size.height * 4;
    for (size_t i = 0; i < count; i++)
        picture->pixels[i] = file->format == IMAGE_RGBA8
                                 ? ((const guint8 *)file->pixels)[i]
                                 : (guint8)((((const guint16 *)file->pixels)[i] + 128) / 257);
    return picture;
}

sheen_rows rows_of(const void *pixels, sheen_size size, bool has_values)
{
    ptrdiff_t channel_bytes = has_values ? sizeof(float) : 1;
    return (sheen_rows){size, has_values, pixels, 4 * channel_bytes * size.width};
}

enum { LEVEL_COUNT = G_MAXUINT8 + 1 };

/* What each level becomes at each alpha. */
static void *make_faded_levels(void *unused G_GNUC_UNUSED)
{
    static guint8 faded[LEVEL_COUNT][LEVEL_COUNT];
    for (int level = 0; level < LEVEL_COUNT; level++) {
        float light = sheen_srgb_to_linear((float)level / 255);
        for (int alpha = 0; alpha < LEVEL_COUNT; alpha++)
            faded[alpha][level] =
                (guint8)lrintf(255 * sheen_linear_to_srgb(light * (float)alpha / 255));
    }
    return faded;
}

void rows_over_black(sheen_rows rows, guint8 *rgb)
{
    static GOnce once = G_ONCE_INIT;
    guint8(*faded)[LEVEL_COUNT] = g_once(&once, make_faded_levels, NULL);
    for (int y = 0; y < rows.size.height; y++) {
        const guint8 *rgba = row_at(rows, y);
        for (int x = 0; x < rows.size.width; x++, rgba += 4, rgb += 3) {
            const guint8 *levels = faded[rgba[3]];
            rgb[0] = levels[rgba[0]];
            rgb[1] = levels[rgba[1]];
            rgb[2] = levels[rgba[2]];
        }
    }
}

sheen_file_kind sheen_file_kind_of(const char *path)
{
    static const struct {
        const char *extension;
        sheen_file_kind kind;
    } kinds[] = {{".png", SHEEN_FILE_PNG},   {".jpg", SHEEN_FILE_JPEG}, {".jpeg", SHEEN_FILE_JPEG},
                 {".exr", SHEEN_FILE_EXR},   {".hdr", SHEEN_FILE_HDR},  {".mp4", SHEEN_FILE_MP4},
                 {".webm", SHEEN_FILE_WEBM}, {".gif", SHEEN_FILE_GIF}};
    const char *extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < G_N_ELEMENTS(kinds); i++)
        if (g_ascii_strcasecmp(extension, kinds[i].extension) == 0)
            return kinds[i].kind;
    return SHEEN_FILE_OTHER;
}

static GBytes *encode(sheen_rows rows, sheen_file_kind kind, GError **error)
{
    if (kind == SHEEN_FILE_EXR && rows.has_values)
        return rows_encode_exr(rows, error);
    if (kind == SHEEN_FILE_JPEG && !rows.has_values)
        return rows_encode_jpeg(rows, error);
    return rows_encode_png(rows, error);
}

bool sheen_rows_save(sheen_rows rows, const char *path, sheen_report *report)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) file = encode(rows, sheen_file_kind_of(path), &error);
    if (file && file_replace(path, g_bytes_get_data(file, NULL), g_bytes_get_size(file), &error))
        return true;
    sheen_report_add(report, SHEEN_ERROR, path, NULL, "cannot write it: %s", error->message);
    return false;
}

bool sheen_picture_save(const sheen_picture *picture, const char *path, sheen_report *report)
{
    return sheen_rows_save(rows_of(picture->pixels, picture->size, false), path, report);
}

bool sheen_values_save(const float *values, sheen_size size, const char *path, sheen_report *report)
{
    return sheen_rows_save(rows_of(values, size, true), path, report);
}
