/* Takes what stays the same out of an animated picture, so that it is computed once. */
#include "compile/lower.h"

/* Each takes 16 bytes a pixel. */
enum { MOST_STORED_PARTS = 2, MOST_PIXELS = 3840 * 2160 };

typedef struct settler {
    expr_pool *pool;
    sheen_value size;
    GHashTable *settled; /* expression -> what stands for it */
    unsigned stored_count;
} settler;

static bool is_animated(sheen_value value)
{
    return value->traits & TRAIT_ANIMATED;
}

static sheen_value settle(settler *self, sheen_value field);

static sheen_value settle_arguments(settler *self, sheen_value field)
{
    g_autofree sheen_value *args = g_new(sheen_value, field->arg_count);
    for (uint32_t i = 0; i < field->arg_count; i++)
        args[i] = settle(self, field->args[i]);
    return expr_with_args(self->pool, field, args);
}

static sheen_value store_part(settler *self, sheen_value part)
{
    /* Its other components are probably wanted too. */
    if (part->kind == EXPR_COMPONENT ||
        (part->kind == EXPR_CONVERT && part->args[0]->type > part->type))
        return settle_arguments(self, part);
    if (self->stored_count == MOST_STORED_PARTS)
        return part;
    self->stored_count++;
    return bake_exactly(self->pool, part, self->size, "it is still, in a picture that is animated");
}

static sheen_value settle(settler *self, sheen_value field)
{
    if (!(field->traits & TRAIT_COSTLY))
        return field;
    sheen_value settled = g_hash_table_lookup(self->settled, field);
    if (!settled) {
        settled = is_animated(field) ? settle_arguments(self, field) : store_part(self, field);
        g_hash_table_insert(self->settled, (void *)field, (void *)settled);
    }
    return settled;
}

sheen_value still_parts_stored(lowerer *lower, sheen_value color, sheen_value size)
{
    sheen_size largest = lower->played_size.width ? lower->played_size : lower->bound->size;
    if (lower->disabled & SHEEN_SETTLE_VALUES || !is_animated(color) ||
        size != expr_clock(lower->pool, SHEEN_FRAME_SIZE) ||
        (int64_t)largest.width * largest.height > MOST_PIXELS)
        return color;
    g_autoptr(GHashTable) settled = g_hash_table_new(NULL, NULL);
    return settle(&(settler){lower->pool, size, settled, 0}, color);
}

/* Either may be NULL, for 1. */
static sheen_value multiply(expr_pool *pool, sheen_value left, sheen_value right)
{
    if (!left || !right)
        return left ? left : right;
    return expr_op(pool, SHEEN_MULTIPLY, SHEEN_VALUES(left, right));
}

/* Moves a product's animated per-frame factors to `gain`, and returns the others. */
static sheen_value other_factors(expr_pool *pool, sheen_value product, sheen_value *gain, int depth)
{
    /* A chain of squares has as many factors as 2 to the power of its length. */
    enum { MOST_DEPTH = 8 };
    if (!is_animated(product))
        return product;
    if (expr_is_per_frame(product)) {
        *gain = multiply(pool, *gain, product);
        return NULL;
    }
    if (product->kind != EXPR_OP || product->code != SHEEN_MULTIPLY || depth == MOST_DEPTH)
        return product;
    sheen_value left = other_factors(pool, product->args[0], gain, depth + 1);
    return multiply(pool, left, other_factors(pool, product->args[1], gain, depth + 1));
}

sheen_value still_picture_within(expr_pool *pool, sheen_value picture, sheen_value *gain)
{
    sheen_value color = expr_picture_color(picture);
    if (!color || expr_is_per_frame(color) || !is_animated(color))
        return NULL;
    *gain = NULL;
    sheen_value alpha = expr_component(pool, color, 3);
    sheen_value rgb = other_factors(pool, expr_convert(pool, color, SHEEN_VEC3), gain, 0);
    if (!rgb || !*gain || is_animated(rgb) || is_animated(alpha))
        return NULL;
    color = expr_intern(pool, (struct sheen_expr){.kind = EXPR_COMPOSE,
                                                  .type = SHEEN_COLOR,
                                                  EXPR_ARGS(expr_component(pool, rgb, 0),
                                                            expr_component(pool, rgb, 1),
                                                            expr_component(pool, rgb, 2), alpha)});
    /* Without its gain, it may lie beyond the range of a half. */
    pass_detail detail = expr_pass_detail(picture);
    detail.precision = SHEEN_FULL;
    color = expr_with_args(pool, picture->args[PASS_COLOR], &color);
    return expr_pass(pool, &detail, picture->args[PASS_SIZE], &color, 1);
}
