#include "picture.h"

enum { WRAP_AUTO, WRAP_REPEAT, WRAP_CLAMP, WRAP_MIRROR };
enum { FILTER_SMOOTH, FILTER_NEAREST };
enum { SPACE_AUTO, SPACE_DATA };

static sheen_wrap wrap_of(sheen_builder *b)
{
    bool tiles = b->is_set(b, "uv") || b->point(b) & SHEEN_POINT_TILES;
    const sheen_wrap wraps[] = {[WRAP_AUTO] = tiles ? SHEEN_REPEAT : SHEEN_CLAMP,
                                [WRAP_REPEAT] = SHEEN_REPEAT,
                                [WRAP_CLAMP] = SHEEN_CLAMP,
                                [WRAP_MIRROR] = SHEEN_MIRROR};
    return wraps[b->setting(b, "wrap")];
}

bool picture_is_data(sheen_builder *b)
{
    return b->setting(b, "space") == SPACE_DATA || b->point(b) & SHEEN_POINT_WANTS_DATA;
}

void picture_show(sheen_builder *b, sheen_value texture, const sheen_image_info *info)
{
    sheen_filter filter =
        b->setting(b, "filter") == FILTER_NEAREST ? SHEEN_NEAREST : SHEEN_MIPMAPPED;
    sheen_value color = b->read(b, b->sampler(b, texture, wrap_of(b), filter), b->input(b, "uv"));
    b->natural_size(b, info->width, info->height);
    b->output(b, "color", color);
    b->output(b, "alpha", b->component(b, color, 3));
    sheen_vec4 size = {.x = (float)info->width, .y = (float)info->height};
    b->output(b, "size", b->constant(b, SHEEN_VEC2, size));
}

const sheen_output_desc picture_outputs[] = {
    {"color", "Linear light, with straight alpha.", .type = SHEEN_COLOR},
    {"alpha", "Its alpha alone.", .type = SHEEN_FLOAT},
    {"size", "Its width and height in pixels.", .type = SHEEN_VEC2},
    {0},
};
