#include "nodes.h"

static void build(sheen_builder *b)
{
    b->output(b, "seconds", b->clock(b, SHEEN_SECONDS));
    b->output(b, "frame", b->clock(b, SHEEN_FRAME_NUMBER));
}

static const sheen_output_desc outputs[] = {
    {"seconds", "From 0.", .type = SHEEN_FLOAT},
    {"frame", "seconds * fps; the first is 0.", .type = SHEEN_FLOAT},
    {0},
};

const sheen_node_desc time_node = {
    .type = "time",
    .category = "Input",
    .help = "The time of the frame.",
    .keywords = "clock animate",
    .outputs = outputs,
    .build = build,
};
