/* Decoded image files. */
#pragma once

#include <glib.h>
#include <sheen/plan.h>

typedef enum image_format {
    IMAGE_RGBA8,   /* sRGB or data, as the reader decides */
    IMAGE_RGBA16,  /* likewise */
    IMAGE_RGBA32F, /* linear */
} image_format;

/* Immutable once loaded, and reference-counted across threads. */
typedef struct image {
    sheen_size size;
    image_format format;
    bool opaque;
    void *pixels;  /* as stored in the file, straight alpha, top row first */
    guint64 stamp; /* tells this file, as it was when read, from every other */
} image;

/* Goes by the file's content, not its name. The error gives the cause without the path. */
image *image_load(const char *path, GError **error);
/* A magenta checkerboard, to stand in for a file that cannot be read. */
image *image_new_placeholder(void);
image *image_ref(image *self);
void image_unref(image *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(image, image_unref)

/* The same through a cache. */
image *assets_load_image(sheen_assets *assets, const char *path, GError **error);

/* Call it after each compile. Forgets unused files once they take too much room. */
void assets_trim(sheen_assets *assets);

size_t image_row_bytes(const image *self);

/* For the decoders. Each fills in the size, format and pixels. */

bool image_check_size(gint64 width, gint64 height, GError **error);
bool image_allocate(image *self, GError **error);
bool image_decode_png(image *self, const guint8 *data, size_t size, GError **error);
bool image_decode_jpeg(image *self, const guint8 *data, size_t size, GError **error);
bool image_decode_hdr(image *self, const guint8 *data, size_t size, GError **error);

GBytes *image_encode_png(const guint8 *rgba, sheen_size size, GError **error);
