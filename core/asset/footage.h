/* Videos and numbered pictures. Opening one gives an image with `footage` and no pixels, which is
 * immutable like any other. Frames are decoded by a reader. */
#pragma once

#include "asset/ffmpeg.h"
#include "asset/image.h"

typedef struct footage {
    GPtrArray *paths; /* the video's, or one for each frame */
    int frame_count;
    double fps; /* 0 for numbered pictures */
    /* Of a video, in ffmpeg's words. */
    char *rate;
    const char *matrix;
} footage;

/* Takes `frames`. */
image *footage_new(image like, footage frames);
void footage_free(footage *self);

/* Either kind, by the path's extension. Errors give the cause without the path. */
image *assets_load_footage(sheen_assets *assets, const char *path, GError **error);
bool path_names_a_picture(const char *path);
image *sequence_open(sheen_assets *assets, const char *path, GError **error);
image *video_open(const char *path, GError **error);

/* One thread at a time may use it. Start with only `file` set, which it borrows. */
typedef struct footage_reader {
    const image *file;
    ffmpeg *decoder;
    int next; /* the frame that `decoder` gives next */

    /* Of numbered pictures. */
    GQueue ahead;   /* the frames that other threads are decoding, in the order expected */
    int last, step; /* the frame that was read last, and how far it was from the one before */
} footage_reader;

void footage_reader_clear(footage_reader *self);

/* A new image of the footage's size and format. It does not depend on what was read before. Here
 * the error names the file. */
image *footage_read(footage_reader *self, int index, GError **error);
image *sequence_read(footage_reader *self, int index, GError **error);
void sequence_drop_ahead(footage_reader *self);
image *video_read(footage_reader *self, int index, GError **error);
