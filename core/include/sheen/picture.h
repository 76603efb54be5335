/* Finished frames: 8-bit sRGB with straight alpha. */
#ifndef SHEEN_PICTURE_H
#define SHEEN_PICTURE_H

#include <sheen/report.h>

typedef struct sheen_picture {
    sheen_size size;
    uint8_t *pixels; /* RGBA, top row first */
} sheen_picture;

/* The pixels start out undefined. */
SHEEN_API sheen_picture *sheen_picture_new(sheen_size size);
SHEEN_API void sheen_picture_free(sheen_picture *picture);

/* Reads a PNG or JPEG file. */
SHEEN_API sheen_picture *sheen_picture_load(const char *path, sheen_report *report);

typedef enum sheen_file_kind {
    SHEEN_FILE_OTHER,
    SHEEN_FILE_PNG,
    SHEEN_FILE_JPEG,
    SHEEN_FILE_EXR,
    SHEEN_FILE_HDR, /* is only read */
    /* Videos, from here on. */
    SHEEN_FILE_MP4,
    SHEEN_FILE_WEBM,
    SHEEN_FILE_GIF,
} sheen_file_kind;

/* By the extension, in either case. */
SHEEN_API sheen_file_kind sheen_file_kind_of(const char *path);

/* A frame's RGBA pixels, borrowed from where they lie. */
typedef struct sheen_rows {
    sheen_size size;
    bool has_values; /* floats, as from sheen_player_read_values(); otherwise as in a picture */
    const void *top;
    ptrdiff_t stride; /* the bytes from a row to the one below it; may be negative */
} sheen_rows;

/* Files are written whole or not at all, on any thread. */

/* Writes a JPEG file, over black, if the path names one, and otherwise an 8-bit PNG file. */
SHEEN_API bool sheen_picture_save(const sheen_picture *picture, const char *path,
                                  sheen_report *report);

/* Writes what sheen_player_read_values() gives: an OpenEXR file if the path names one, and
 * otherwise a 16-bit PNG file. */
SHEEN_API bool sheen_values_save(const float *values, sheen_size size, const char *path,
                                 sheen_report *report);

/* Either of those, by what the rows hold. */
SHEEN_API bool sheen_rows_save(sheen_rows rows, const char *path, sheen_report *report);

/* A video that the ffmpeg program is encoding, over black. One thread at a time may use it. */
typedef struct sheen_video sheen_video;

/* The path's extension picks the format. NULL on failure. */
SHEEN_API sheen_video *sheen_video_new(const char *path, sheen_size size, double fps,
                                       sheen_report *report);

/* The picture has the video's size. Waits while the encoder is behind, so memory stays flat. On
 * false, sheen_video_finish() says why. */
SHEEN_API bool sheen_video_add(sheen_video *video, const sheen_picture *picture);
SHEEN_API bool sheen_video_add_rows(sheen_video *video, sheen_rows rows); /* without values */

/* Frees the video. Its file appears only now, and only with `keep`. False if encoding failed. */
SHEEN_API bool sheen_video_finish(sheen_video *video, bool keep, sheen_report *report);

/* A pixel is wrong if it lies more than `levels` outside the range that the other picture has
 * within `reach` pixels of it. So an edge may shift a little, but a surface may not change. */
typedef struct sheen_tolerance {
    int levels, reach;
} sheen_tolerance;

/* The percentage of wrong pixels, in whichever of two pictures of one size has more. Unless
 * `difference` is NULL, it gets a new picture of both beside a map of those pixels. */
SHEEN_API double sheen_picture_compare(const sheen_picture *actual, const sheen_picture *expected,
                                       sheen_tolerance tolerance, sheen_picture **difference);

#endif
