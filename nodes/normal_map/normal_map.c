#include <sheen/plugin.h>

#include "normal_map.glsl.h"

static sheen_value read_map(sheen_builder *b)
{
    sheen_value uv = b->input(b, "uv");
    sheen_value map =
        b->input_at(b, "map", (sheen_arg){"uv", uv}, b->is_set(b, "uv") ? SHEEN_POINT_TILES : 0);
    const char *path = b->path(b, "file", 0);
    if (map || !path)
        return map ? map : b->constant(b, SHEEN_VEC3, (sheen_vec4){0.5F, 0.5F, 1, 0});
    return b->read(b, b->sampler(b, b->image(b, path, true, NULL), SHEEN_REPEAT, SHEEN_MIPMAPPED),
                   uv);
}

static void build(sheen_builder *b)
{
    sheen_value tilt = b->call(b, normal_map_glsl, "decode", SHEEN_ARGS({"stored", read_map(b)}));
    b->output(b, "normal", b->call(b, normal_map_glsl, "bend", SHEEN_ARGS({"tilt", tilt})));
    b->output(b, "offset", tilt);
}

static const sheen_input_desc inputs[] = {
    {"file", "A tangent-space normal map. It is read as data, and repeats.", .type = SHEEN_PATH},
    {"map", "Values from 0 to 1, in place of the file.", SHEEN_VEC3,
     .flags = SHEEN_FIELD | SHEEN_OPTIONAL | SHEEN_AS_DATA},
    {"uv", "Where the file or the map is read.", SHEEN_VEC2, SHEEN_FIELD, .attribute = "uv"},
    {"strength", "Scales the tilt.", SHEEN_FLOAT, SHEEN_FIELD, .initial = {1}, .slider = {0, 2}},
    {"flip_y", "For maps whose green points down, as made for DirectX.", .type = SHEEN_BOOL},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"normal",
     "normalize(tangent t.x + bitangent t.y + normal t.z), where t = 2 rgb - 1, with t.xy times "
     "strength",
     SHEEN_VEC3, .neutral = "normal"},
    {"offset", "t.xy, for bending a picture", SHEEN_VEC2, .neutral = "0"},
    {0},
};

static const sheen_node_desc normal_map = {
    .type = "normal_map",
    .category = "Surface",
    .help = "Bends the normal by a picture of bumps.",
    .keywords = "bump ripples distortion tangent",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};

SHEEN_PLUGIN(&normal_map);
