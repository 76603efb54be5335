#include "nodes.h"

#include "picture.h"

static void build(sheen_builder *b)
{
    sheen_image_info info;
    picture_show(b, b->image(b, b->path(b, "file", 0), picture_is_data(b), &info), &info);
}

static const sheen_input_desc inputs[] = {
    {"file", "Relative to the graph's file.", SHEEN_PATH, .flags = SHEEN_REQUIRED},
    PICTURE_INPUTS,
    {0},
};

const sheen_node_desc image_node = {
    .type = "image",
    .category = "Input",
    .help = "A picture from a PNG, JPEG, OpenEXR or Radiance HDR file.",
    .keywords = "texture photo file picture",
    .inputs = inputs,
    .outputs = picture_outputs,
    .build = build,
};
