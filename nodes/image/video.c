#include "nodes.h"

#include "picture.h"

static void build(sheen_builder *b)
{
    const sheen_footage *footage = SHEEN_NEW(
        sheen_footage, .path = b->path(b, "file", 0), .seconds = b->input(b, "seconds"),
        .fps = b->input(b, "fps"), .loops = b->setting(b, "loop"), .as_data = picture_is_data(b));
    sheen_image_info info;
    picture_show(b, b->footage(b, footage, &info), &info);
}

static const sheen_input_desc inputs[] = {
    {"file",
     "A video, which needs FFmpeg; or numbered pictures, named by any one of them or with %04d for "
     "the number.",
     SHEEN_PATH, .flags = SHEEN_REQUIRED},
    {"seconds", "The time within it. Left out, the graph's.", SHEEN_FLOAT, SHEEN_OPTIONAL,
     .slider = {0, 10}},
    {"fps", "Frames a second. 0 is the video's own rate, or for pictures the graph's.", SHEEN_FLOAT,
     .slider = {0, 60}},
    {"loop", "Starts again after the last frame. Otherwise the first and last are held.",
     .type = SHEEN_BOOL},
    PICTURE_INPUTS,
    {0},
};

const sheen_node_desc video_node = {
    .type = "video",
    .category = "Input",
    .help = "Frame floor(seconds * fps), from 0, of a video or of numbered pictures.",
    .keywords = "movie clip footage image sequence frames mp4 webm gif",
    .inputs = inputs,
    .outputs = picture_outputs,
    .build = build,
};
