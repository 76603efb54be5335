/* JPEG through gdk-pixbuf, which also knows CMYK and the EXIF orientation. */
#include "asset/image.h"

#include "support/files.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <string.h>

static void on_size_prepared(GdkPixbufLoader *loader, int width, int height, GError **error)
{
    if (!image_check_size(width, height, error))
        gdk_pixbuf_loader_set_size(loader, 0, 0);
}

/* libjpeg fills the rest of a cut file with grey and only warns. Markers cannot occur within a
 * scan, so a whole file has an end marker after the start of its last one. */
static bool is_cut_short(const guint8 *data, size_t size)
{
    const guint8 *at = data + 2;
    const guint8 *end = data + size;
    while (end - at >= 4 && at[0] == 0xff && at[1] != 0xda)
        at += at[1] == 0xff ? 1 : MIN(2 + (at[2] << 8 | at[3]), end - at);
    return !memmem(at, (size_t)(end - at), "\xff\xd9", 2);
}

static GdkPixbuf *decode_upright(const guint8 *data, size_t size, GError **error)
{
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type("jpeg", error);
    if (!loader)
        return NULL;
    g_autoptr(GError) too_large = NULL;
    g_autoptr(GError) damage = NULL;
    g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size_prepared), &too_large);
    if (gdk_pixbuf_loader_write(loader, data, size, &damage))
        gdk_pixbuf_loader_close(loader, &damage);
    if (too_large || damage) {
        input_error(error, "%s", too_large ? too_large->message : damage->message);
        return NULL;
    }
    return gdk_pixbuf_apply_embedded_orientation(gdk_pixbuf_loader_get_pixbuf(loader));
}

bool image_decode_jpeg(image *self, const guint8 *data, size_t size, GError **error)
{
    if (is_cut_short(data, size))
        return input_error(error, "the JPEG data is damaged: it ends too early");
    g_autoptr(GdkPixbuf) decoded = decode_upright(data, size, error);
    if (!decoded)
        return false;
    self->size = (sheen_size){gdk_pixbuf_get_width(decoded), gdk_pixbuf_get_height(decoded)};
    self->format = IMAGE_RGBA8;
    if (!image_allocate(self, error))
        return false;

    size_t channels = (size_t)gdk_pixbuf_get_n_channels(decoded);
    size_t stride = (size_t)gdk_pixbuf_get_rowstride(decoded);
    guint8 *out = self->pixels;
    for (size_t y = 0; y < (size_t)self->size.height; y++) {
        const guint8 *in = gdk_pixbuf_read_pixels(decoded) + y * stride;
        for (int x = 0; x < self->size.width; x++, in += channels, out += 4) {
            memcpy(out, in, 3);
            out[3] = G_MAXUINT8;
        }
    }
    return true;
}

GBytes *rows_encode_jpeg(sheen_rows rows, GError **error)
{
    size_t count = (size_t)rows.size.width * (size_t)rows.size.height;
    g_autofree guint8 *rgb = g_malloc_n(count, 3);
    rows_over_black(rows, rgb);
    g_autoptr(GdkPixbuf) pixbuf =
        gdk_pixbuf_new_from_data(rgb, GDK_COLORSPACE_RGB, FALSE, 8, rows.size.width,
                                 rows.size.height, 3 * rows.size.width, NULL, NULL);
    char *data = NULL;
    size_t size = 0;
    bool encoded =
        gdk_pixbuf_save_to_buffer(pixbuf, &data, &size, "jpeg", error, "quality", "95", NULL);
    return encoded ? g_bytes_new_take(data, size) : NULL;
}
