/* The cache of decoded files. */
#include "asset/image.h"

#include "support/cache.h"
#include "support/files.h"

/* A file that is unwired for a moment should not have to be decoded again. */
enum { SPARE_BYTES = 256 << 20 };

struct sheen_assets {
    cache images;
};

sheen_assets *sheen_assets_new(void)
{
    sheen_assets *assets = g_new(sheen_assets, 1);
    cache_init(&assets->images, (GDestroyNotify)image_unref);
    return assets;
}

void sheen_assets_free(sheen_assets *assets)
{
    if (!assets)
        return;
    cache_clear(&assets->images);
    g_free(assets);
}

image *assets_load_image(sheen_assets *assets, const char *path, GError **error)
{
    guint64 stamp = 0;
    if (!file_stamp(path, &stamp, error))
        return NULL;
    image *file = cache_get(&assets->images, stamp);
    if (!file && (file = image_load(path, error)))
        cache_put(&assets->images, file->stamp, file,
                  image_row_bytes(file) * (size_t)file->size.height);
    return file ? image_ref(file) : NULL;
}

void assets_trim(sheen_assets *assets)
{
    cache_trim(&assets->images, SPARE_BYTES);
}
