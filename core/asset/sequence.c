/* Numbered pictures: the files of a folder whose names differ only in their last number. */
#include "asset/footage.h"

#include "support/files.h"
#include "support/hash.h"

#include <sheen/picture.h>

enum { MOST_FRAMES_AHEAD = 8, MOST_BYTES_AHEAD = 256 << 20 };

typedef struct numbered {
    guint64 number;
    char *path;
} numbered;

static void numbered_clear(void *data)
{
    g_free(((numbered *)data)->path);
}

static int compare_numbers(const void *a, const void *b)
{
    guint64 first = ((const numbered *)a)->number;
    guint64 second = ((const numbered *)b)->number;
    return (first > second) - (first < second);
}

/* What comes before the number is at 1, the number at 2, and what follows at 3. */
static char **split_at_number(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    return g_regex_split_simple("^(.*?)(%\\d*d|\\d+)(\\D*)$", name, G_REGEX_RAW, 0);
}

static GArray *list_frames(const char *path, char **parts)
{
    GArray *frames = g_array_new(FALSE, FALSE, sizeof(numbered));
    g_array_set_clear_func(frames, numbered_clear);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; listing && (name = g_dir_read_name(listing));) {
        const char *digits = g_str_has_prefix(name, parts[1]) ? name + strlen(parts[1]) : "";
        char *rest = NULL;
        numbered frame = {g_ascii_strtoull(digits, &rest, 10), NULL};
        if (g_ascii_isdigit(*digits) && g_str_equal(rest, parts[3])) {
            frame.path = g_build_filename(folder, name, NULL);
            g_array_append_val(frames, frame);
        }
    }
    g_array_sort(frames, compare_numbers);
    return frames;
}

static bool check_numbers(const GArray *frames, GError **error)
{
    for (guint i = 1; i < frames->len; i++) {
        const numbered *frame = &g_array_index(frames, numbered, i);
        if (frame->number != frame[-1].number + 1)
            return input_error(error, "\"%s\" follows \"%s\"; number the frames one by one",
                               frame->path, frame[-1].path);
    }
    return frames->len || input_error(error, "no file has such a name");
}

static image *open_frames(sheen_assets *assets, GArray *frames, GError **error)
{
    const char *first_path = g_array_index(frames, numbered, 0).path;
    g_autoptr(image) first = assets_load_image(assets, first_path, error);
    if (!first) {
        g_prefix_error(error, "its first frame is \"%s\", and ", first_path);
        return NULL;
    }
    /* Any frame of a format that has alpha may use it. */
    image like = {first->size, first->format, sheen_file_kind_of(first_path) == SHEEN_FILE_JPEG,
                  .stamp = frames->len};
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < frames->len; i++) {
        g_ptr_array_add(paths, g_steal_pointer(&g_array_index(frames, numbered, i).path));
        like.stamp = hash_mix(like.stamp, file_stamp_or_zero(paths->pdata[i]));
    }
    return footage_new(like, (footage){paths, .frame_count = (int)paths->len});
}

image *sequence_open(sheen_assets *assets, const char *path, GError **error)
{
    g_auto(GStrv) parts = split_at_number(path);
    if (g_strv_length(parts) < 4) {
        input_error(error, "its name has no frame number; for one picture, use an image node");
        return NULL;
    }
    g_autoptr(GArray) frames = list_frames(path, parts);
    return check_numbers(frames, error) ? open_frames(assets, frames, error) : NULL;
}

static image *load_frame(const image *file, int index, GError **error)
{
    g_autoptr(image) frame = image_load(file->footage->paths->pdata[index], error);
    if (!frame)
        return NULL;
    if (frame->size.width == file->size.width && frame->size.height == file->size.height &&
        frame->format == file->format)
        return g_steal_pointer(&frame);
    input_error(error, "it must have the bit depth and the size, %dx%d, of the first frame",
                file->size.width, file->size.height);
    return NULL;
}

typedef struct early_frame {
    const image *file;
    int index;
    GThread *thread; /* it returns the image, or NULL */
} early_frame;

static void *load_early(void *data)
{
    const early_frame *self = data;
    return load_frame(self->file, self->index, NULL);
}

static image *take_early(footage_reader *self)
{
    g_autofree early_frame *first = g_queue_pop_head(&self->ahead);
    return g_thread_join(first->thread);
}

void sequence_drop_ahead(footage_reader *self)
{
    while (self->ahead.length) {
        image *unwanted = take_early(self);
        g_clear_pointer(&unwanted, image_unref);
    }
}

static void decode_ahead(footage_reader *self)
{
    size_t most = MIN(g_get_num_processors(), MOST_FRAMES_AHEAD);
    most = MIN(most, MOST_BYTES_AHEAD / image_bytes(self->file));
    while (self->ahead.length < most) {
        int index = self->last + ((int)self->ahead.length + 1) * self->step;
        if (index < 0 || index >= self->file->footage->frame_count)
            return;
        early_frame *frame = g_memdup2(&(early_frame){self->file, index, NULL}, sizeof *frame);
        frame->thread = g_thread_new("decode", load_early, frame);
        g_queue_push_tail(&self->ahead, frame);
    }
}

/* Decoding takes far longer than a GPU needs for a frame, so once the frames are asked for at an
 * even pace, the next ones are decoded on other cores. */
image *sequence_read(footage_reader *self, int index, GError **error)
{
    bool keeps_pace = self->step != 0 && index - self->last == self->step;
    if (!keeps_pace)
        sequence_drop_ahead(self);
    image *early = self->ahead.length ? take_early(self) : NULL;
    self->step = index - self->last;
    self->last = index;
    if (keeps_pace)
        decode_ahead(self);
    /* One that has failed is read again, for the cause. */
    return early ? early : load_frame(self->file, index, error);
}
