/* Decoded image files. */
#pragma once

#include <glib.h>
#include <sheen/picture.h>
#include <sheen/plan.h>

typedef enum image_format {
    IMAGE_RGBA8,   /* sRGB or data, as the reader decides */
    IMAGE_RGBA16,  /* likewise */
    IMAGE_RGBA32F, /* linear */
} image_format;

/* Immutable once loaded, and reference-counted across threads. */
typedef struct sheen_bitmap {
    sheen_size size;
    image_format format;
    bool opaque;
    void *pixels;            /* as stored in the file, straight alpha, top row first */
    guint64 stamp;           /* tells this file, as it was when read, from every other */
    struct footage *footage; /* NULL for a still. Otherwise this only describes its frames */
    const struct lent_texture *lent; /* unless NULL, its pixels are in a host's GL texture */
} image;

/* Goes by the file's content, not its name. The error gives the cause without the path. */
image *image_load(const char *path, GError **error);
image *image_decode(const void *data, size_t size, GError **error);
/* With undefined pixels. Once they are filled in, call image_finish(). */
image *image_new(sheen_size size, image_format format, GError **error);
void image_finish(image *self, guint64 stamp);
/* A magenta checkerboard, to stand in for a file that cannot be read. */
image *image_new_placeholder(void);
image *image_ref(image *self);
void image_unref(image *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(image, image_unref)

/* The same through a cache. */
image *assets_load_image(sheen_assets *assets, const char *path, GError **error);

/* From now on `path` gives `file`, whatever is on disk. Takes `file`. */
void assets_lend_image(sheen_assets *assets, const char *path, image *file);

/* Call it after each compile. Forgets unused files once they take too much room. */
void assets_trim(sheen_assets *assets);

size_t image_row_bytes(const image *self);
size_t image_bytes(const image *self);

/* For the decoders. Each fills in the size, format and pixels. */

bool image_check_size(gint64 width, gint64 height, GError **error);
bool image_allocate(image *self, GError **error);
bool image_decode_png(image *self, const guint8 *data, size_t size, GError **error);
bool image_decode_jpeg(image *self, const guint8 *data, size_t size, GError **error);
bool image_decode_hdr(image *self, const guint8 *data, size_t size, GError **error);
bool image_decode_exr(image *self, const guint8 *data, size_t size, GError **error);

/* NaN gives 0. Unlike fminf() and fmaxf(), this compiles to no calls. */
static inline float saturated(float value)
{
    return value > 0 ? MIN(value, 1) : 0;
}

/* For the encoders. */

/* Of pixels that lie top row first. */
sheen_rows rows_of(const void *pixels, sheen_size size, bool has_values);

static inline const void *row_at(sheen_rows rows, int from_top)
{
    return (const char *)rows.top + from_top * rows.stride;
}

/* 8-bit RGBA to RGB, for formats without alpha. Blends in linear light. */
void rows_over_black(sheen_rows rows, guint8 *rgb);

GBytes *rows_encode_png(sheen_rows rows, GError **error);  /* values get 16 bits */
GBytes *rows_encode_jpeg(sheen_rows rows, GError **error); /* no values; over black */
GBytes *rows_encode_exr(sheen_rows rows, GError **error);  /* only values */
