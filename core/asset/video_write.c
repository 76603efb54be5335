/* Encodes pictures into a video file through ffmpeg. */
#include <sheen/picture.h>

#include "asset/ffmpeg.h"
#include "asset/image.h"
#include "support/replacement.h"

/* Left alone, ffmpeg converts by Rec. 601 and says nothing, and players then assume Rec. 709. */
#define AS_REC_709                                                                                 \
    "scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd+full_chroma_int,"        \
    "format=yuv420p -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 "             \
    "-color_range tv "

struct sheen_video {
    ffmpeg *encoder;
    char *path;
    replacement *file;
    size_t pixel_count;
    guint8 *rgb;
};

static char *encoding_of(sheen_file_kind kind, sheen_size size)
{
    /* One palette for the whole video would have ffmpeg hold every frame until the last. */
    if (kind == SHEEN_FILE_GIF)
        return g_strdup("-vf split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1 "
                        "-f gif");
    if (kind == SHEEN_FILE_WEBM)
        return g_strdup("-vf " AS_REC_709
                        "-c:v libvpx-vp9 -crf 20 -b:v 0 -cpu-used 4 -row-mt 1 -f webm");
    /* H.264 with halved chroma has no odd sides, so the last column or row is repeated. */
    int right = size.width % 2;
    int bottom = size.height % 2;
    return g_strdup_printf(
        "-vf pad=iw+%d:ih+%d,fillborders=right=%d:bottom=%d:mode=smear," AS_REC_709
        "-c:v libx264 -crf 17 -movflags +faststart -f mp4",
        right, bottom, right, bottom);
}

static bool start(sheen_video *self, sheen_size size, double fps, GError **error)
{
    self->file = replacement_new(self->path, error);
    if (!self->file)
        return false;
    char rate[G_ASCII_DTOSTR_BUF_SIZE];
    g_autofree char *encoding = encoding_of(sheen_file_kind_of(self->path), size);
    g_autofree char *options = g_strdup_printf(
        "-xerror -f rawvideo -pix_fmt rgb24 -s %dx%d -framerate %s -i pipe:0 %s -y FILE",
        size.width, size.height, g_ascii_dtostr(rate, sizeof rate, fps), encoding);
    self->encoder = ffmpeg_start_writing(options, self->file->file, error);
    return self->encoder != NULL;
}

static bool end(sheen_video *self, const GError *error, sheen_report *report)
{
    if (error)
        sheen_report_add(report, SHEEN_ERROR, self->path, NULL, "cannot write it: %s",
                         error->message);
    replacement_free(self->file);
    g_free(self->path);
    g_free(self->rgb);
    g_free(self);
    return !error;
}

sheen_video *sheen_video_new(const char *path, sheen_size size, double fps, sheen_report *report)
{
    sheen_video *self = g_new(sheen_video, 1);
    *self = (sheen_video){.path = g_strdup(path),
                          .pixel_count = (size_t)size.width * (size_t)size.height};
    g_autoptr(GError) error = NULL;
    if (!image_check_size(size.width, size.height, &error) || !start(self, size, fps, &error)) {
        end(self, error, report);
        return NULL;
    }
    self->rgb = g_malloc_n(self->pixel_count, 3);
    return self;
}

bool sheen_video_add(sheen_video *video, const sheen_picture *picture)
{
    return sheen_video_add_rows(video, rows_of(picture->pixels, picture->size, false));
}

bool sheen_video_add_rows(sheen_video *video, sheen_rows rows)
{
    rows_over_black(rows, video->rgb);
    return ffmpeg_write(video->encoder, video->rgb, 3 * video->pixel_count);
}

bool sheen_video_finish(sheen_video *video, bool keep, sheen_report *report)
{
    g_autoptr(GError) error = NULL;
    if (ffmpeg_finish(video->encoder, &error) && keep)
        replacement_commit(video->file, &error);
    return end(video, error, report);
}
