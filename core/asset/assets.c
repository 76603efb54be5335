/* The cache of decoded files. */
#include "asset/footage.h"
#include "asset/load.h"

#include "support/cache.h"
#include "support/files.h"
#include "support/hash.h"

/* A file that is unwired for a moment should not have to be decoded again. */
enum { SPARE_BYTES = 256 << 20, SPARE_VIDEOS = 64 };

struct sheen_assets {
    cache images, videos, loads;
    GHashTable *lent; /* from path to image */
};

sheen_assets *sheen_assets_new(void)
{
    sheen_assets *assets = g_new(sheen_assets, 1);
    cache_init(&assets->images, (GDestroyNotify)image_unref);
    cache_init(&assets->videos, (GDestroyNotify)image_unref);
    cache_init(&assets->loads, (GDestroyNotify)load_unref);
    assets->lent =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)image_unref);
    return assets;
}

void sheen_assets_free(sheen_assets *assets)
{
    if (!assets)
        return;
    g_hash_table_unref(assets->lent);
    cache_clear(&assets->loads);
    cache_clear(&assets->videos);
    cache_clear(&assets->images);
    g_free(assets);
}

static image *find_image(cache *kept, image *(*read)(const char *path, GError **error),
                         const char *path, GError **error)
{
    guint64 stamp = 0;
    if (!file_stamp(path, &stamp, error))
        return NULL;
    image *file = cache_get(kept, stamp);
    if (!file && (file = read(path, error)))
        cache_put(kept, file->stamp, file, file->footage ? 1 : image_bytes(file));
    return file ? image_ref(file) : NULL;
}

image *assets_load_image(sheen_assets *assets, const char *path, GError **error)
{
    image *lent = g_hash_table_lookup(assets->lent, path);
    return lent ? image_ref(lent) : find_image(&assets->images, image_load, path, error);
}

void assets_lend_image(sheen_assets *assets, const char *path, image *file)
{
    g_hash_table_insert(assets->lent, g_strdup(path), file);
}

image *assets_load_footage(sheen_assets *assets, const char *path, GError **error)
{
    return path_names_a_picture(path) ? sequence_open(assets, path, error)
                                      : find_image(&assets->videos, video_open, path, error);
}

load *assets_load(sheen_assets *assets, load_request request)
{
    uint64_t key = hash_bytes(request.revision, &request.function, sizeof request.function);
    key = hash_bytes(hash_text(key, request.path ? request.path : ""), request.data,
                     request.data_size);
    load *result = cache_get(&assets->loads, key);
    if (!result || !load_is_current(result)) {
        result = load_run(request, key);
        cache_put(&assets->loads, key, result, result->bytes);
    }
    return load_ref(result);
}

void assets_trim(sheen_assets *assets)
{
    cache_trim(&assets->images, SPARE_BYTES);
    cache_trim(&assets->videos, SPARE_VIDEOS);
    cache_trim(&assets->loads, SPARE_BYTES);
}
