#include "asset/load.h"

#include "support/files.h"
#include "support/hash.h"

static const size_t MOST_FILE_BYTES = (size_t)4 << 30;

typedef struct loading {
    sheen_loader services; /* first, so that a service can get to the rest */
    load *made;
    GHashTable *contents; /* path -> GBytes, or NULL */
} loading;

G_GNUC_PRINTF(2, 3) static bool fail(sheen_loader *loader, const char *format, ...)
{
    load *made = ((loading *)loader)->made;
    va_list args;
    va_start(args, format);
    if (!made->failure)
        made->failure = g_strdup_vprintf(format, args);
    va_end(args);
    return false;
}

G_GNUC_PRINTF(2, 3) static void warn(sheen_loader *loader, const char *format, ...)
{
    load *made = ((loading *)loader)->made;
    va_list args;
    va_start(args, format);
    if (!made->warning)
        made->warning = g_strdup_vprintf(format, args);
    va_end(args);
}

static GBytes *contents_of(loading *self, const char *path, GError **error)
{
    if (!g_hash_table_contains(self->contents, path)) {
        guint64 stamp = file_stamp_or_zero(path);
        char *kept = g_strdup(path);
        g_ptr_array_add(self->made->paths, kept);
        g_array_append_val(self->made->stamps, stamp);
        g_hash_table_insert(self->contents, kept, file_read(path, MOST_FILE_BYTES, error));
    }
    return g_hash_table_lookup(self->contents, path);
}

static const char *read_file(sheen_loader *loader, const char *path, size_t *size)
{
    GBytes *bytes = path ? contents_of((loading *)loader, path, NULL) : NULL;
    return bytes ? g_bytes_get_data(bytes, size) : NULL;
}

static void *allocate(sheen_loader *loader, size_t count, size_t size)
{
    load *made = ((loading *)loader)->made;
    void *block = g_try_malloc0_n(MAX(count, 1), MAX(size, 1));
    if (!block) {
        fail(loader, "there is not enough memory for it");
        return NULL;
    }
    g_ptr_array_add(made->blocks, block);
    made->bytes += count * size;
    return block;
}

static sheen_image keep_image(sheen_loader *loader, image *picture, const GError *error)
{
    load *made = ((loading *)loader)->made;
    if (!picture) {
        fail(loader, "a picture in it cannot be used: %s", error->message);
        return NULL;
    }
    uint64_t layout = hash_mix((uint64_t)picture->size.width, picture->format);
    image_finish(picture, hash_bytes(layout, picture->pixels, image_bytes(picture)));
    g_ptr_array_add(made->images, picture);
    made->bytes += image_bytes(picture);
    return picture;
}

static sheen_image decode(sheen_loader *loader, const void *bytes, size_t size)
{
    g_autoptr(GError) error = NULL;
    image *picture = image_decode(bytes, size, &error);
    return keep_image(loader, picture, error);
}

static sheen_image copy_pixels(sheen_loader *loader, uint32_t width, uint32_t height,
                               sheen_precision precision, const void *rgba)
{
    g_autoptr(GError) error = NULL;
    image *picture = image_new((sheen_size){(int)width, (int)height},
                               precision == SHEEN_SRGB8 ? IMAGE_RGBA8 : IMAGE_RGBA32F, &error);
    if (picture)
        memcpy(picture->pixels, rgba, image_bytes(picture));
    return keep_image(loader, picture, error);
}

static void run(loading *self, load_request request)
{
    g_autoptr(GError) error = NULL;
    if (request.path)
        contents_of(self, request.path, &error);
    if (error) {
        fail(&self->services, "%s", error->message);
        return;
    }
    const void *data = request.function(&self->services, request.path, request.data);
    if (!data)
        fail(&self->services, "its plugin makes nothing of it, and does not say why");
    self->made->result.data = self->made->failure ? NULL : data;
}

load *load_run(load_request request, uint64_t key)
{
    load *made = g_atomic_rc_box_new(load);
    *made = (load){
        .paths = g_ptr_array_new_with_free_func(g_free),
        .stamps = g_array_new(FALSE, FALSE, sizeof(guint64)),
        .blocks = g_ptr_array_new_with_free_func(g_free),
        .images = g_ptr_array_new_with_free_func((GDestroyNotify)image_unref),
        .bytes = sizeof *made,
    };
    g_autoptr(GHashTable) contents =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_bytes_unref);
    loading self = {{sizeof(sheen_loader), read_file, allocate, decode, copy_pixels, fail, warn},
                    made,
                    contents};
    run(&self, request);
    made->result.stamp = hash_bytes(key, made->stamps->data, made->stamps->len * sizeof(guint64));
    return made;
}

bool load_is_current(const load *self)
{
    for (guint i = 0; i < self->paths->len; i++)
        if (file_stamp_or_zero(self->paths->pdata[i]) != g_array_index(self->stamps, guint64, i))
            return false;
    return true;
}

load *load_ref(load *self)
{
    return g_atomic_rc_box_acquire(self);
}

static void load_clear(void *data)
{
    load *self = data;
    g_free(self->failure);
    g_free(self->warning);
    g_ptr_array_unref(self->paths);
    g_array_unref(self->stamps);
    g_ptr_array_unref(self->blocks);
    g_ptr_array_unref(self->images);
}

void load_unref(load *self)
{
    g_atomic_rc_box_release_full(self, load_clear);
}
