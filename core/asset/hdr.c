/* Radiance HDR through stb_image. */
#include "asset/image.h"

#include "support/files.h"

#include <stb_image.h>
#include <string.h>

typedef struct reader {
    const guint8 *at, *end;
    bool ran_out;
} reader;

/* stb takes the end of the data for zeros and carries on, at worst for ever. Past the end it gets
 * bytes that make it stop or finish, and the result is thrown away. */
static int read_bytes(void *user, char *out, int count)
{
    reader *source = user;
    size_t taken = MIN((size_t)count, (size_t)(source->end - source->at));
    if (taken == 0) {
        source->ran_out = true;
        memset(out, '\n', (size_t)count);
        return count;
    }
    memcpy(out, source->at, taken);
    source->at += taken;
    return (int)taken;
}

static void skip_bytes(void *user, int count)
{
    reader *source = user;
    source->at += MIN(count, source->end - source->at);
}

static int is_at_end(void *user)
{
    const reader *source = user;
    return source->at == source->end;
}

bool image_decode_hdr(image *self, const guint8 *data, size_t size, GError **error)
{
    static const stbi_io_callbacks callbacks = {read_bytes, skip_bytes, is_at_end};
    int *width = &self->size.width;
    int *height = &self->size.height;
    if (stbi_info_from_memory(data, (int)size, width, height, NULL) &&
        !image_check_size(*width, *height, error))
        return false;

    reader source = {data, data + size, false};
    self->format = IMAGE_RGBA32F;
    self->pixels = stbi_loadf_from_callbacks(&callbacks, &source, width, height, NULL, 4);
    return (self->pixels && !source.ran_out) ||
           input_error(error, "the HDR data is damaged: %s",
                       source.ran_out ? "it ends too early" : stbi_failure_reason());
}
