#include "plan/shape.h"

#include "compile/expr.h"

texture_format channel_format(unsigned channel)
{
    static const texture_format formats[] = {[SHEEN_CHANNEL_COLOR] = FORMAT_HALF,
                                             [SHEEN_CHANNEL_MASK] = FORMAT_MASK,
                                             [SHEEN_CHANNEL_DEPTH] = FORMAT_DEPTH_STENCIL,
                                             [CHANNEL_FRAME] = FORMAT_SRGB8};
    return formats[channel];
}

int size_level_count(sheen_size size)
{
    return (int)g_bit_storage((gulong)MAX(size.width, size.height));
}

sheen_size size_at_level(sheen_size size, int level)
{
    return (sheen_size){MAX(size.width >> level, 1), MAX(size.height >> level, 1)};
}

sheen_size shape_stored_size(texture_shape shape)
{
    int pixels = shape.format == FORMAT_PACKED ? 4 : 1;
    return (sheen_size){(shape.size.width + pixels - 1) / pixels, shape.size.height};
}

uint64_t shape_bytes(texture_shape shape)
{
    static const uint64_t texel_bytes[] = {
        [FORMAT_HALF] = 8,       [FORMAT_FULL] = 16,         [FORMAT_SRGB8] = 4,
        [FORMAT_DATA8] = 4,      [FORMAT_DATA16] = 8,        [FORMAT_MASK] = 2,
        [FORMAT_SHADOW] = 4,     [FORMAT_DEPTH_STENCIL] = 4, [FORMAT_TWO_HALVES] = 4,
        [FORMAT_ONE_FULL] = 4,   [FORMAT_WORD] = 4,          [FORMAT_TWO_WORDS] = 8,
        [FORMAT_DATA_FULL] = 16, [FORMAT_PACKED] = 16,
    };
    uint64_t texels = 0;
    for (int level = 0; level < MAX(shape.levels, 1); level++) {
        sheen_size size = size_at_level(shape_stored_size(shape), level);
        texels += (uint64_t)size.width * (uint64_t)size.height;
    }
    int faces = shape.layout == LAYOUT_CUBE || shape.layout == LAYOUT_CUBE_LAYERS ? 6 : 1;
    return texels * texel_bytes[shape.format] *
           (uint64_t)(faces * MAX(shape.layers, 1) * MAX(shape.samples, 1));
}
