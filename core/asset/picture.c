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

void pixels_over_black(const guint8 *rgba, size_t count, guint8 *rgb)
{
    for (const guint8 *end = rgba + 4 * count; rgba < end; rgba += 4, rgb += 3) {
        for (int i = 0; i < 3; i++)
            rgb[i] = rgba[3] ? rgba[i] : 0;
        for (int i = 0; i < 3 && rgba[3] && rgba[3] < G_MAXUINT8; i++) {
            float light = sheen_srgb_to_linear((float)rgba[i] / 255) * (float)rgba[3] / 255;
            rgb[i] = (guint8)lrintf(255 * sheen_linear_to_srgb(light));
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

static bool save(GBytes *(*encode)(const image *self, GError **error), image pixels,
                 const char *path, sheen_report *report)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) file = encode(&pixels, &error);
    if (file && file_replace(path, g_bytes_get_data(file, NULL), g_bytes_get_size(file), &error))
        return true;
    sheen_report_add(report, SHEEN_ERROR, path, NULL, "cannot write it: %s", error->message);
    return false;
}

bool sheen_picture_save(const sheen_picture *picture, const char *path, sheen_report *report)
{
    return save(sheen_file_kind_of(path) == SHEEN_FILE_JPEG ? image_encode_jpeg : image_encode_png,
                (image){picture->size, IMAGE_RGBA8, .pixels = picture->pixels}, path, report);
}

bool sheen_values_save(const float *values, sheen_size size, const char *path, sheen_report *report)
{
    if (sheen_file_kind_of(path) == SHEEN_FILE_EXR)
        return save(image_encode_exr, (image){size, IMAGE_RGBA32F, .pixels = (void *)values}, path,
                    report);
    size_t count = (size_t)size.width * (size_t)size.height * 4;
    g_autofree guint16 *levels = g_new(guint16, count);
    for (size_t i = 0; i < count; i++) {
        float value = fminf(fmaxf(values[i], 0), 1);
        levels[i] =
            (guint16)lrintf(G_MAXUINT16 * (i % 4 == 3 ? value : sheen_linear_to_srgb(value)));
    }
    return save(image_encode_png, (image){size, IMAGE_RGBA16, .pixels = levels}, path, report);
}
