/* It goes by way of blocks, so that no pixel is read twice however far the reach. */
#include "survey.h"

#include "common/arithmetic.h"
#include "grid.h"
#include "survey.glsl.h"

#include <math.h>

enum { SIZE, REACH, VALUE_COUNT };

/* The side of the shader's turn, and the least side worth a draw of its own. */
static const float TAPS_A_TURN = 4;
static const float LEAST_TILE_SIDE = 16;

static float tile_side(sheen_vec4 size)
{
    return fmaxf(ceilf(fmaxf(size.x, size.y) / SHEEN_MAX_TILES), LEAST_TILE_SIDE);
}

/* A few of them span a tile, and a few the reach. */
static float block_side(const sheen_vec4 *values)
{
    float side = fminf(fmaxf(tile_side(values[SIZE]), values[REACH].x) / 4, SHEEN_MAX_BLOCK_SIDE);
    return TAPS_A_TURN * ceilf(side / TAPS_A_TURN);
}

/* These give a pass's size, then the pixels that each of its texels spans. */

static sheen_vec4 lay_out_blocks(const sheen_vec4 *values, const void *unused)
{
    (void)unused;
    float side = block_side(values);
    sheen_vec4 count = grid_over(values[SIZE], side, 0);
    return (sheen_vec4){count.x, count.y, side, side};
}

static sheen_vec4 lay_out_tiles(const sheen_vec4 *values, const void *unused)
{
    (void)unused;
    sheen_vec4 count = grid_over(values[SIZE], tile_side(values[SIZE]), 0);
    return (sheen_vec4){count.x, count.y, roundf(values[SIZE].x) / count.x,
                        roundf(values[SIZE].y) / count.y};
}

static sheen_value gather(sheen_builder *b, sheen_value texture, sheen_value side,
                          sheen_value layout, sheen_value reach)
{
    sheen_value color = b->call(b, survey_glsl, "greatest",
                                SHEEN_ARGS({"texels", unfiltered(b, texture)}, {"side", side},
                                           {"layout_of_pass", layout}, {"reach", reach}));
    return b->pass(b, SHEEN_NEW(sheen_pass, .name = "survey", .color = color, .size = layout));
}

survey survey_of(sheen_builder *b, sheen_value texture, sheen_value reach)
{
    sheen_closure closure = {.values = SHEEN_VALUES(filtered_size(b), reach), VALUE_COUNT};
    sheen_value blocks = b->compute(b, SHEEN_COLOR, lay_out_blocks, closure);
    sheen_value tiles = b->compute(b, SHEEN_COLOR, lay_out_tiles, closure);
    texture = gather(b, texture, number(b, 1), blocks, number(b, 0));
    texture = gather(b, texture, b->component(b, blocks, 2), tiles, reach);
    return (survey){tiles, b->read(b, unfiltered(b, texture), b->attribute(b, "screen_uv"))};
}

sheen_value survey_where(sheen_builder *b, survey seen, sheen_value is_wanted)
{
    return b->pass(
        b, SHEEN_NEW(sheen_pass, .name = "survey: tiles", .color = is_wanted, .size = seen.tiles));
}
