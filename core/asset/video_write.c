/* Encodes pictures into a temporary file beside the video's, which then takes its place. */
#include <sheen/picture.h>

#include "asset/ffmpeg.h"
#include "asset/image.h"
#include "support/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

/* Left alone, ffmpeg converts by Rec. 601 and says nothing, and players then assume Rec. 709. */
#define AS_REC_709                                                                                 \
    "scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd+full_chroma_int,"        \
    "format=yuv420p -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 "             \
    "-color_range tv "

struct sheen_video {
    ffmpeg *encoder;
    char *path, *target, *temporary;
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
    bool exists = g_file_test(self->target, G_FILE_TEST_EXISTS);
    if (exists && !g_file_test(self->target, G_FILE_TEST_IS_REGULAR))
        return input_error(error, "it is not a plain file");
    g_autofree char *temporary = g_strconcat(self->target, ".XXXXXX", NULL);
    int file = exists && access(self->target, W_OK) != 0
                   ? -1
                   : g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, 0666);
    if (file < 0)
        return input_error(error, "%s", g_strerror(errno));
    close(file);
    self->temporary = g_steal_pointer(&temporary);

    char rate[G_ASCII_DTOSTR_BUF_SIZE];
    g_autofree char *encoding = encoding_of(sheen_file_kind_of(self->path), size);
    g_autofree char *options = g_strdup_printf(
        "-xerror -f rawvideo -pix_fmt rgb24 -s %dx%d -framerate %s -i pipe:0 %s -y FILE",
        size.width, size.height, g_ascii_dtostr(rate, sizeof rate, fps), encoding);
    self->encoder = ffmpeg_start("ffmpeg", options, self->temporary, true, error);
    return self->encoder != NULL;
}

static bool end(sheen_video *self, const GError *error, sheen_report *report)
{
    if (error)
        sheen_report_add(report, SHEEN_ERROR, self->path, NULL, "cannot write it: %s",
                         error->message);
    if (self->temporary)
        unlink(self->temporary);
    g_free(self->path);
    g_free(self->target);
    g_free(self->temporary);
    g_free(self->rgb);
    g_free(self);
    return !error;
}

sheen_video *sheen_video_new(const char *path, sheen_size size, double fps, sheen_report *report)
{
    char *resolved = realpath(path, NULL);
    sheen_video *self = g_new(sheen_video, 1);
    *self = (sheen_video){.path = g_strdup(path),
                          .target = resolved ? resolved : g_strdup(path),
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
    pixels_over_black(picture->pixels, video->pixel_count, video->rgb);
    return ffmpeg_write(video->encoder, video->rgb, 3 * video->pixel_count);
}

bool sheen_video_finish(sheen_video *video, bool keep, sheen_report *report)
{
    g_autoptr(GError) error = NULL;
    if (ffmpeg_finish(video->encoder, &error) && keep && rename(video->temporary, video->target))
        input_error(&error, "%s", g_strerror(errno));
    return end(video, error, report);
}
