/* Makes the expressions that are numbers. */
#include "compile/expr.h"

#include "compile/ops.h"
#include "support/hash.h"

#include <math.h>
#include <string.h>

sheen_value expr_constant(expr_pool *pool, literal value)
{
    return expr_intern_with(pool, (struct sheen_expr){.kind = EXPR_CONSTANT, .type = value.type},
                            &value, sizeof value);
}

/* The place in the pool makes these two unique, so that no program depends on equal values. */

sheen_value expr_parameter(expr_pool *pool, literal value)
{
    struct sheen_expr model = {
        .kind = EXPR_PARAMETER, .type = value.type, .code = pool->exprs->len};
    return expr_intern_with(pool, model, &value, sizeof value);
}

sheen_value expr_keys(expr_pool *pool, const keys *curve)
{
    return expr_intern(pool, (struct sheen_expr){.kind = EXPR_KEYS,
                                                 .type = curve->type,
                                                 .code = pool->exprs->len,
                                                 .detail = curve,
                                                 .traits = TRAIT_ANIMATED});
}

sheen_value expr_clock(expr_pool *pool, sheen_clock which)
{
    bool is_time = which == SHEEN_SECONDS || which == SHEEN_FRAME_NUMBER;
    return expr_intern(pool, (struct sheen_expr){.kind = EXPR_CLOCK,
                                                 .type = is_time ? SHEEN_FLOAT : SHEEN_VEC2,
                                                 .code = which,
                                                 .traits = is_time ? TRAIT_ANIMATED : 0});
}

/* The vec3 whose components are the first three of a colour, or NULL. */
static sheen_value vector_within(sheen_value color)
{
    if (color->kind == EXPR_CONVERT && color->args[0]->type == SHEEN_VEC3)
        return color->args[0];
    if (color->kind != EXPR_COMPOSE)
        return NULL;
    for (uint32_t i = 0; i < 3; i++) {
        sheen_value part = color->args[i];
        if (part->kind != EXPR_COMPONENT || part->code != i || part->args[0]->type != SHEEN_VEC3 ||
            part->args[0] != color->args[0]->args[0])
            return NULL;
    }
    return color->args[0]->args[0];
}

sheen_value expr_convert(expr_pool *pool, sheen_value value, sheen_type type)
{
    if (type == SHEEN_ANY || type == value->type)
        return value;
    sheen_value rgb =
        value->type == SHEEN_COLOR && type == SHEEN_VEC3 ? vector_within(value) : NULL;
    if (rgb)
        return rgb;
    if (value->kind == EXPR_CONSTANT)
        return expr_constant(pool, literal_convert(*(const literal *)value->detail, type));
    return expr_intern(pool,
                       (struct sheen_expr){.kind = EXPR_CONVERT, .type = type, EXPR_ARGS(value)});
}

bool expr_is_opaque(sheen_value color)
{
    sheen_value alpha = color->kind == EXPR_COMPOSE ? color->args[3] : NULL;
    return color->kind == EXPR_CONVERT || (alpha && alpha->kind == EXPR_CONSTANT &&
                                           ((const literal *)alpha->detail)->value[0] == 1);
}

sheen_value expr_component(expr_pool *pool, sheen_value value, uint32_t index)
{
    if (value->type == SHEEN_FLOAT)
        return value;
    if (value->kind == EXPR_COMPOSE)
        return value->args[index];
    if (index == 3 && expr_is_opaque(value))
        return expr_constant(pool, (literal){SHEEN_FLOAT, {1}});
    return expr_intern(
        pool, (struct sheen_expr){
                  .kind = EXPR_COMPONENT, .type = SHEEN_FLOAT, .code = index, EXPR_ARGS(value)});
}

/* An op repeats a float into all four components, where a conversion would give alpha 1. */
static sheen_value widen_operand(expr_pool *pool, sheen_value value, sheen_type type)
{
    if (value->type != SHEEN_FLOAT || type != SHEEN_COLOR)
        return expr_convert(pool, value, type);
    return expr_intern(pool, (struct sheen_expr){.kind = EXPR_COMPOSE,
                                                 .type = type,
                                                 EXPR_ARGS(value, value, value, value)});
}

/* The constant that constant floats come to, if they are and it is finite; otherwise NULL. */
static sheen_value fold(expr_pool *pool, sheen_op op, const sheen_value *operands, uint32_t count)
{
    float numbers[3] = {0};
    for (uint32_t i = 0; i < count; i++) {
        if (operands[i]->kind != EXPR_CONSTANT)
            return NULL;
        numbers[i] = ((const literal *)operands[i]->detail)->value[0];
    }
    float result = op_lookup(op)->compute(numbers[0], numbers[1], numbers[2]);
    return isfinite(result) ? expr_constant(pool, (literal){SHEEN_FLOAT, {result}}) : NULL;
}

sheen_value expr_op(expr_pool *pool, sheen_op op, const sheen_value *operands)
{
    uint32_t count = op_lookup(op)->operand_count;
    sheen_type widest = SHEEN_FLOAT;
    for (uint32_t i = 0; i < count; i++)
        widest = MAX(widest, operands[i]->type);
    sheen_value widened[3] = {0};
    for (uint32_t i = 0; i < count; i++)
        widened[i] = widen_operand(pool, operands[i], widest);
    sheen_value folded = widest == SHEEN_FLOAT ? fold(pool, op, widened, count) : NULL;
    if (folded)
        return folded;
    return expr_intern(pool, (struct sheen_expr){.kind = EXPR_OP,
                                                 .type = op == SHEEN_DOT ? SHEEN_FLOAT : widest,
                                                 .code = op,
                                                 .args = widened,
                                                 .arg_count = count});
}

static sheen_value make_attribute(expr_pool *pool, const char *name)
{
    char function[64];
    g_snprintf(function, sizeof function, "sheen_point_%s", name);
    const callable *getter = callable_find(pool, NULL, function, NULL);
    if (!getter)
        return NULL;
    /* A pattern tells by the distance whether it is in a picture. */
    static const char *const of_pictures[] = {"uv", "screen_uv", "texel", "distance", NULL};
    uint32_t traits = TRAIT_ON_GPU | (strcmp(name, "uv") == 0 ? 0 : TRAIT_BEYOND_UV) |
                      (g_strv_contains(of_pictures, name) ? 0 : TRAIT_OF_SURFACE);
    return expr_intern(pool, (struct sheen_expr){.kind = EXPR_ATTRIBUTE,
                                                 .type = getter->result,
                                                 .code = g_quark_from_string(name),
                                                 .traits = traits});
}

sheen_value expr_attribute(expr_pool *pool, const char *name)
{
    uint64_t hash = hash_text(0, name);
    sheen_value attribute = hash_map_get(&pool->attributes, hash);
    if (!attribute && (attribute = make_attribute(pool, name)))
        hash_map_put(&pool->attributes, hash, (void *)attribute);
    return attribute;
}
