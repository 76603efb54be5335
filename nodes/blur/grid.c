#include "grid.h"

#include "common/arithmetic.h"
#include "common/inputs.h"

#include <math.h>

sheen_value filtered_size(sheen_builder *b)
{
    return input_or_clock(b, "resolution", SHEEN_FRAME_SIZE);
}

bool point_is_filtered_texel(sheen_builder *b)
{
    return !b->input(b, "resolution") && b->point(b) & SHEEN_POINT_IS_PIXEL;
}

static sheen_vec4 scale_length(const sheen_vec4 *values, const void *unused)
{
    (void)unused;
    sheen_vec4 size = values[1];
    float length = fmaxf(values[0].x * roundf(size.y) / values[2].y, 0);
    /* Far beyond the picture's own size, a wider filter looks no different. */
    return (sheen_vec4){.x = fminf(length, 64 * fminf(fmaxf(size.x, size.y), MOST_TEXELS))};
}

sheen_value filtered_length(sheen_builder *b, sheen_value length)
{
    const sheen_value *values =
        SHEEN_VALUES(length, filtered_size(b), b->clock(b, SHEEN_GRAPH_SIZE));
    return b->compute(b, SHEEN_FLOAT, scale_length, (sheen_closure){values, 3, NULL, 0});
}

sheen_vec4 grid_over(sheen_vec4 size, float side, float border)
{
    return (sheen_vec4){ceilf(roundf(size.x) / side) + 2 * border,
                        ceilf(roundf(size.y) / side) + 2 * border, side, border};
}

sheen_vec4 grid_of_blocks(sheen_vec4 size, float side)
{
    return grid_over(size, side, side > 1 ? 1 : 0);
}

/* From a grid, and the picture's size or a finer grid: a scale and an offset between their uvs. */
static sheen_vec4 map_uv(const sheen_vec4 *values, const void *is_from_grid)
{
    sheen_vec4 to = values[0];
    sheen_vec4 from = *(const bool *)is_from_grid ? values[1] : grid_over(values[1], 1, 0);
    float ratio = grid_side(from) / grid_side(to);
    float shift = grid_border(to) - grid_border(from) * ratio;
    return (sheen_vec4){from.x * ratio / to.x, from.y * ratio / to.y, shift / to.x, shift / to.y};
}

static sheen_value mapping(sheen_builder *b, sheen_value to, sheen_value from, bool is_from_grid)
{
    return b->compute(b, SHEEN_COLOR, map_uv,
                      (sheen_closure){SHEEN_VALUES(to, from), 2, &is_from_grid, sizeof(bool)});
}

static sheen_value read_mapped(sheen_builder *b, sheen_value sampler, sheen_value uv,
                               sheen_value map)
{
    sheen_value offset =
        b->compose(b, SHEEN_VEC2, SHEEN_VALUES(b->component(b, map, 2), b->component(b, map, 3)));
    return b->read(b, sampler,
                   OP(b, ADD, OP(b, MULTIPLY, uv, b->convert(b, map, SHEEN_VEC2)), offset));
}

sheen_value grid_read(sheen_builder *b, sheen_value texture, sheen_value grid)
{
    sheen_value size = filtered_size(b);
    sheen_value uv = b->attribute(b, "uv");
    bool is_at_centres = point_is_filtered_texel(b);
    if (!is_at_centres) {
        sheen_value first =
            OP(b, DIVIDE, number(b, 0.5F), OP(b, MAX, OP(b, ROUND, size), number(b, 1)));
        uv = OP(b, MIN, OP(b, MAX, uv, first), OP(b, SUBTRACT, number(b, 1), first));
    }
    texture = b->sampler(b, texture, SHEEN_CLAMP, is_at_centres ? SHEEN_BILINEAR : SHEEN_MIPMAPPED);
    return read_mapped(b, texture, uv, mapping(b, grid, size, false));
}

sheen_value grid_read_from(sheen_builder *b, sheen_value texture, sheen_value coarse,
                           sheen_value fine)
{
    return read_mapped(b, b->sampler(b, texture, SHEEN_CLAMP, SHEEN_BILINEAR),
                       b->attribute(b, "screen_uv"), mapping(b, coarse, fine, true));
}
