#include "render/display.h"

#include <math.h>

/* The largest value is left out if others remain: for depth it is the empty distance. */
static display_range find_range(const float *values, size_t count, unsigned components)
{
    float low = G_MAXFLOAT;
    float top = -G_MAXFLOAT;
    float below_top = -G_MAXFLOAT;
    for (size_t i = 0; i < count; i++) {
        for (unsigned j = 0; j < components; j++) {
            float value = values[4 * i + j];
            low = MIN(low, value);
            below_top = value == top ? below_top : MAX(below_top, MIN(value, top));
            top = MAX(top, value);
        }
    }
    return (display_range){low < 0 || top > 1, low, below_top > low ? below_top : top};
}

static uint8_t to_level(float share)
{
    return (uint8_t)(CLAMP(share, 0, 1) * 255 + 0.5F);
}

sheen_picture *display_encode_values(const float *values, sheen_size size, sheen_type type,
                                     display_range *range)
{
    size_t count = (size_t)size.width * (size_t)size.height;
    *range = type == SHEEN_COLOR ? (display_range){0} : find_range(values, count, type);
    range->is_stretched &= range->high > range->low;
    sheen_picture *picture = sheen_picture_new(size);
    for (size_t i = 0; i < 4 * count; i++) {
        bool is_unused = type == SHEEN_VEC2 && i % 4 == 2;
        if (i % 4 == 3 || is_unused)
            picture->pixels[i] = to_level(values[i]);
        else if (range->is_stretched)
            picture->pixels[i] = to_level((values[i] - range->low) / (range->high - range->low));
        else
            picture->pixels[i] = to_level(sheen_linear_to_srgb(values[i]));
    }
    return picture;
}

static uint32_t pack(unsigned red, unsigned green, unsigned blue, unsigned alpha)
{
    return alpha << 24 | red << 16 | green << 8 | blue;
}

static uint32_t shown(const uint8_t *in, display_channel channel)
{
    if (channel > DISPLAY_RGB)
        return pack(in[channel - DISPLAY_RED], in[channel - DISPLAY_RED], in[channel - DISPLAY_RED],
                    255);
    if (channel == DISPLAY_RGB || in[3] == 255)
        return pack(in[0], in[1], in[2], 255);
    return pack(in[0] * in[3] / 255U, in[1] * in[3] / 255U, in[2] * in[3] / 255U, in[3]);
}

cairo_surface_t *display_make_surface(const sheen_picture *picture, display_channel channel)
{
    size_t count = (size_t)picture->size.width * (size_t)picture->size.height;
    bool is_clear_anywhere = false;
    for (size_t i = 0; i < count && channel == DISPLAY_RGBA && !is_clear_anywhere; i++)
        is_clear_anywhere = picture->pixels[4 * i + 3] < 255;
    cairo_surface_t *surface =
        cairo_image_surface_create(is_clear_anywhere ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24,
                                   picture->size.width, picture->size.height);
    uint32_t *out = (uint32_t *)cairo_image_surface_get_data(surface);
    for (size_t i = 0; out && i < count; i++)
        out[i] = shown(picture->pixels + 4 * i, channel);
    cairo_surface_mark_dirty(surface);
    return surface;
}

void display_fill_checkerboard(cairo_t *cr)
{
    static uint32_t squares[] = {0x666666, 0x999999, 0x999999, 0x666666};
    cairo_surface_t *tile =
        cairo_image_surface_create_for_data((uint8_t *)squares, CAIRO_FORMAT_RGB24, 2, 2, 8);
    cairo_save(cr);
    cairo_scale(cr, 8, 8);
    cairo_set_source_surface(cr, tile, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_REPEAT);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_fill(cr);
    cairo_restore(cr);
    cairo_surface_destroy(tile);
}
