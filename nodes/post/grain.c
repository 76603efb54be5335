#include "nodes.h"

#include "common/arithmetic.h"
#include "common/aspect.h"
#include "common/random.h"
#include "grain.glsl.h"

static void build(sheen_builder *b)
{
    sheen_value frame = b->setting(b, "animated") ? b->clock(b, SHEEN_FRAME_NUMBER) : number(b, 0);
    sheen_value place =
        b->call(b, grain_glsl, "grain_place",
                SHEEN_ARGS({"stretch", aspect_of_point(b)},
                           {"graph_size", b->clock(b, SHEEN_GRAPH_SIZE)}, {"frame", frame}));
    b->output(b, "color",
              b->call(b, grain_glsl, "grain", SHEEN_ARGS({"noise", random_noise(b, place, 2)})));
}

static const sheen_input_desc inputs[] = {
    {"color", "The picture, best after tone mapping.", SHEEN_COLOR, SHEEN_FIELD,
     .initial = {0, 0, 0, 1}},
    {"amount", "Its strength.", SHEEN_FLOAT, SHEEN_FIELD, .initial = {0.1F}, .slider = {0, 0.5F}},
    {"size", "Of a grain, in pixels at the graph's size.", SHEEN_FLOAT, SHEEN_FIELD, .initial = {2},
     .slider = {1, 8}},
    {"animated", "Gives each frame new grain.", SHEEN_BOOL, .initial = {1}},
    {"seed", "Each whole number gives other grain.", SHEEN_FLOAT, SHEEN_WHOLE, .slider = {0, 100}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"color",
     "RGB * max(1 + amount (2 n - 1) / sqrt(max(luma, 0.02)), 0), where n is two octaves "
     "of noise",
     SHEEN_COLOR, .neutral = "color"},
    {0},
};

const sheen_node_desc grain_node = {
    .type = "grain",
    .category = "Color",
    .help = "Film grain.",
    .keywords = "film noise analog iso",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
