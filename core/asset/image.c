#include "asset/image.h"

#include "asset/footage.h"
#include "support/files.h"

#include <string.h>

static const struct decoder {
    const char *magic;
    bool (*decode)(image *self, const guint8 *data, size_t size, GError **error);
} decoders[] = {
    {"\x89PNG", image_decode_png},
    {"\xff\xd8\xff", image_decode_jpeg},
    {"#?", image_decode_hdr},
    {"v/1\x01", image_decode_exr},
};

image *image_ref(image *self)
{
    return g_atomic_rc_box_acquire(self);
}

static void image_clear(void *data)
{
    image *self = data;
    footage_free(self->footage);
    g_free(self->pixels);
}

void image_unref(image *self)
{
    g_atomic_rc_box_release_full(self, image_clear);
}

size_t image_row_bytes(const image *self)
{
    static const size_t pixel_bytes[] = {
        [IMAGE_RGBA8] = 4, [IMAGE_RGBA16] = 8, [IMAGE_RGBA32F] = 16};
    return (size_t)self->size.width * pixel_bytes[self->format];
}

size_t image_bytes(const image *self)
{
    return image_row_bytes(self) * (size_t)self->size.height;
}

bool image_check_size(gint64 width, gint64 height, GError **error)
{
    return (width >= 1 && height >= 1 && width <= SHEEN_MAX_SIDE && height <= SHEEN_MAX_SIDE) ||
           input_error(error, "it is %ldx%ld pixels, and the limit is %d a side", (long)width,
                       (long)height, SHEEN_MAX_SIDE);
}

bool image_allocate(image *self, GError **error)
{
    self->pixels = g_try_malloc_n((size_t)self->size.height, image_row_bytes(self));
    return self->pixels || input_error(error, "there is not enough memory for its %dx%d pixels",
                                       self->size.width, self->size.height);
}

static bool is_opaque(const image *self)
{
    size_t count = (size_t)self->size.width * (size_t)self->size.height * 4;
    for (size_t i = 3; i < count; i += 4) {
        bool full = self->format == IMAGE_RGBA8    ? ((guint8 *)self->pixels)[i] == G_MAXUINT8
                    : self->format == IMAGE_RGBA16 ? ((guint16 *)self->pixels)[i] == G_MAXUINT16
                                                   : ((float *)self->pixels)[i] == 1;
        if (!full)
            return false;
    }
    return true;
}

image *image_new(sheen_size size, image_format format, GError **error)
{
    g_autoptr(image) self = g_atomic_rc_box_new0(image);
    *self = (image){.size = size, .format = format};
    bool is_made = image_check_size(size.width, size.height, error) && image_allocate(self, error);
    return is_made ? g_steal_pointer(&self) : NULL;
}

void image_finish(image *self, guint64 stamp)
{
    self->stamp = stamp;
    self->opaque = is_opaque(self);
}

image *image_decode(const void *data, size_t size, GError **error)
{
    for (size_t i = 0; i < G_N_ELEMENTS(decoders); i++) {
        size_t length = strlen(decoders[i].magic);
        if (size < length || memcmp(data, decoders[i].magic, length) != 0)
            continue;
        g_autoptr(image) self = g_atomic_rc_box_new0(image);
        return decoders[i].decode(self, data, size, error) ? g_steal_pointer(&self) : NULL;
    }
    input_error(error,
                size ? "it is not a PNG, JPEG, OpenEXR or Radiance HDR image" : "it is empty");
    return NULL;
}

image *image_load(const char *path, GError **error)
{
    guint64 stamp = 0;
    g_autoptr(GBytes) bytes =
        file_stamp(path, &stamp, error) ? file_read(path, G_MAXINT, error) : NULL;
    image *self =
        bytes ? image_decode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error) : NULL;
    if (self)
        image_finish(self, stamp);
    return self;
}

image *image_new_placeholder(void)
{
    enum { WIDTH = 512, HEIGHT = 256, SQUARE = 32 };
    static const guint8 colors[2][4] = {{230, 40, 200, 255}, {50, 10, 45, 255}};
    image *self = g_atomic_rc_box_new(image);
    *self = (image){
        {WIDTH, HEIGHT}, IMAGE_RGBA8, true, .pixels = g_malloc_n(WIDTH, HEIGHT * sizeof *colors)};
    for (size_t i = 0; i < (size_t)WIDTH * HEIGHT; i++)
        memcpy((guint8 *)self->pixels + 4 * i,
               colors[(i % WIDTH / SQUARE + i / WIDTH / SQUARE) % 2], 4);
    return self;
}
