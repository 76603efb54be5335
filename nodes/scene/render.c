#include "nodes.h"

#include "common/inputs.h"

static void build(sheen_builder *b)
{
    const sheen_view *view =
        SHEEN_NEW(sheen_view, .scene = b->input(b, "scene"), .camera = b->input(b, "camera"),
                  .background = b->input(b, "background"), .samples = b->input(b, "samples"),
                  .size = b->input(b, "resolution"));
    sheen_value uv = b->attribute(b, "uv");
    b->output(b, "color", b->read(b, b->view(b, view, SHEEN_CHANNEL_COLOR), uv));
    b->output(b, "mask", b->read(b, b->view(b, view, SHEEN_CHANNEL_MASK), uv));
    b->output(b, "depth", b->read(b, b->view(b, view, SHEEN_CHANNEL_DEPTH), uv));
}

static const sheen_input_desc inputs[] = {
    {"scene", "All that is in it.", .type = SHEEN_SCENE},
    {"camera", "Left out, a camera with its defaults.", .type = SHEEN_CAMERA},
    {"background", "What shows where there is no object and no sky.", SHEEN_COLOR,
     .initial = {0, 0, 0, 1}},
    {"samples", "Samples a pixel, for smooth edges, as far as the device offers.", SHEEN_FLOAT,
     SHEEN_WHOLE, .initial = {4}, .limits = {1, 64}, .slider = {1, 8}},
    RESOLUTION_INPUT,
    {0},
};

static const sheen_output_desc outputs[] = {
    {"color", "The average of the samples.", .type = SHEEN_COLOR},
    {"mask", "What projectors and ink in mask mode have painted, from 0 to 1.",
     .type = SHEEN_FLOAT},
    {"depth", "Metres along the view axis, of one sample; the camera's far where empty.",
     .type = SHEEN_FLOAT},
    {0},
};

const sheen_node_desc render_node = {
    .type = "render",
    .category = "Scene",
    .help = "Draws a scene into a picture.",
    .keywords = "view draw output viewport",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
