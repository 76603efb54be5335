/* Decodes a video through ffprobe and ffmpeg. */
#include "asset/footage.h"

#include "graph/json_read.h"
#include "support/files.h"

#include <math.h>

/* Only containers: a playlist could name other files. */
#define LOCAL_VIDEO_ONLY                                                                           \
    "-protocol_whitelist file -format_whitelist mov,matroska,avi,gif,ogg,mxf,flv,yuv4mpegpipe "

/* Starting anew costs about as much as decoding this many frames. */
enum { MOST_SKIPPED = 30 };

static json_object *probe(const char *path, GError **error)
{
    ffmpeg *prober = ffmpeg_start_reading(
        "ffprobe",
        LOCAL_VIDEO_ONLY "-select_streams V:0 -count_packets -of json -show_entries "
                         "stream=width,height,pix_fmt,color_space,avg_frame_rate,r_frame_rate,"
                         "nb_read_packets:stream_side_data=rotation FILE",
        path, error);
    if (!prober)
        return NULL;
    char text[4096];
    size_t length = ffmpeg_read(prober, text, sizeof text - 1);
    text[length] = '\0';
    if (ffmpeg_finish(prober, error))
        return json_read(text, length, NULL, error);
    g_prefix_error(error, "it is damaged, or not a video. ");
    return NULL;
}

static int whole_member(json_object *object, const char *name)
{
    return json_object_get_int(json_member(object, name));
}

static double parse_rate(const char *fraction)
{
    char *slash = NULL;
    double frames = g_ascii_strtod(fraction ? fraction : "", &slash);
    return *slash == '/' && frames > 0 ? frames / g_ascii_strtod(slash + 1, NULL) : 0;
}

static sheen_size upright_size(json_object *stream)
{
    sheen_size size = {whole_member(stream, "width"), whole_member(stream, "height")};
    json_object *extras = json_member(stream, "side_data_list");
    for (size_t i = 0; i < json_length(extras); i++)
        if (abs(whole_member(json_item(extras, i), "rotation")) % 180 == 90)
            return (sheen_size){size.height, size.width};
    return size;
}

static image *describe(json_object *stream, const char *path, guint64 stamp, GError **error)
{
    const char *rate = json_text(json_member(stream, "avg_frame_rate"));
    if (parse_rate(rate) == 0)
        rate = json_text(json_member(stream, "r_frame_rate"));
    const char *layout = json_text(json_member(stream, "pix_fmt"));
    footage frames = {.frame_count = whole_member(stream, "nb_read_packets"),
                      .fps = parse_rate(rate)};
    if (!layout || frames.frame_count < 1 || !isnormal(frames.fps)) {
        input_error(error, "it has no video in it");
        return NULL;
    }
    sheen_size size = upright_size(stream);
    if (!image_check_size(size.width, size.height, error))
        return NULL;
    frames.paths = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(frames.paths, g_strdup(path));
    frames.rate = g_strdup(rate);
    /* Players take an HD video that does not say for Rec. 709, and ffmpeg for Rec. 601. */
    bool is_hd = MIN(size.width, size.height) >= 720;
    frames.matrix = is_hd && !json_member(stream, "color_space") ? "bt709" : "auto";
    bool has_alpha = g_regex_match_simple("yuva|rgba|argb|bgra|abgr|gbrap|pal8|^ya", layout, 0, 0);
    return footage_new((image){size, IMAGE_RGBA8, !has_alpha, .stamp = stamp}, frames);
}

image *video_open(const char *path, GError **error)
{
    guint64 stamp = 0;
    g_autoptr(json_object) facts = file_stamp(path, &stamp, error) ? probe(path, error) : NULL;
    return facts ? describe(json_item(json_member(facts, "streams"), 0), path, stamp, error) : NULL;
}

/* The frames lie on a grid of the file's own times, wherever decoding starts, so one that is
 * sought is the one that playing from the start would reach. */
static bool start_at(footage_reader *self, int index, GError **error)
{
    const footage *frames = self->file->footage;
    g_autofree char *seek = index > MOST_SKIPPED
                                ? g_strdup_printf("-noaccurate_seek -ss %ldms ",
                                                  lround(1000 * (index - 2) / frames->fps))
                                : g_strdup("");
    g_autofree char *options = g_strdup_printf(
        "-nostdin -xerror -copyts -start_at_zero %s" LOCAL_VIDEO_ONLY
        "-i FILE -map 0:V:0 -vf fps=%s:start_time=0,tpad=stop=-1:stop_mode=clone,trim=start_pts=%d,"
        "scale=%d:%d:in_color_matrix=%s:flags=bicubic+accurate_rnd+full_chroma_int "
        "-fps_mode passthrough -pix_fmt rgba -f rawvideo pipe:1",
        seek, frames->rate, index, self->file->size.width, self->file->size.height, frames->matrix);
    footage_reader_clear(self);
    self->decoder = ffmpeg_start_reading("ffmpeg", options, frames->paths->pdata[0], error);
    self->next = index;
    return self->decoder != NULL;
}

image *video_read(footage_reader *self, int index, GError **error)
{
    bool is_near = self->decoder && index >= self->next && index - self->next <= MOST_SKIPPED;
    if (!is_near && !start_at(self, index, error))
        return NULL;
    g_autoptr(image) frame = image_new(self->file->size, IMAGE_RGBA8, error);
    for (; frame && self->next <= index; self->next++) {
        if (ffmpeg_read(self->decoder, frame->pixels, image_bytes(frame)) == image_bytes(frame))
            continue;
        if (ffmpeg_finish(g_steal_pointer(&self->decoder), error))
            input_error(error, "it ends before frame %d", index);
        return NULL;
    }
    return g_steal_pointer(&frame);
}
