#include "asset/footage.h"

#include <sheen/picture.h>

image *footage_new(image like, footage frames)
{
    like.pixels = NULL;
    like.footage = g_memdup2(&frames, sizeof frames);
    return g_atomic_rc_box_dup(sizeof like, &like);
}

void footage_free(footage *self)
{
    if (!self)
        return;
    g_ptr_array_unref(self->paths);
    g_free(self->rate);
    g_free(self);
}

bool path_names_a_picture(const char *path)
{
    sheen_file_kind kind = sheen_file_kind_of(path);
    return kind != SHEEN_FILE_OTHER && kind < SHEEN_FILE_MP4;
}

void footage_reader_clear(footage_reader *self)
{
    g_clear_pointer(&self->decoder, ffmpeg_stop);
    sequence_drop_ahead(self);
}

image *footage_read(footage_reader *self, int index, GError **error)
{
    const footage *frames = self->file->footage;
    bool is_video = frames->fps > 0;
    image *frame = is_video ? video_read(self, index, error) : sequence_read(self, index, error);
    if (!frame)
        g_prefix_error(error, "cannot read \"%s\": ",
                       (const char *)frames->paths->pdata[is_video ? 0 : index]);
    return frame;
}
