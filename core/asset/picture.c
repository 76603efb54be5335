#include <sheen/picture.h>

#include "asset/image.h"
#include "support/files.h"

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

bool sheen_picture_save(const sheen_picture *picture, const char *path, sheen_report *report)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) png = image_encode_png(picture->pixels, picture->size, &error);
    if (png && file_replace(path, g_bytes_get_data(png, NULL), g_bytes_get_size(png), &error))
        return true;
    sheen_report_add(report, SHEEN_ERROR, path, NULL, "cannot write it: %s", error->message);
    return false;
}
