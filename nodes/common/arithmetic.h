/* Shorthands for arithmetic that works on per-frame values as well as on fields. */
#pragma once

#include <sheen/plugin.h>

#define OP(b, name, ...) (b)->op((b), SHEEN_##name, SHEEN_VALUES(__VA_ARGS__))

static inline sheen_value number(sheen_builder *b, float value)
{
    return b->constant(b, SHEEN_FLOAT, (sheen_vec4){.x = value});
}

static inline sheen_value with_alpha(sheen_builder *b, sheen_value rgb, sheen_value alpha)
{
    return b->compose(b, SHEEN_COLOR,
                      SHEEN_VALUES(b->component(b, rgb, 0), b->component(b, rgb, 1),
                                   b->component(b, rgb, 2), alpha));
}

/* 0 at `from` and 1 at `to`, held there. Where the two are equal it is a step. */
static inline sheen_value progress(sheen_builder *b, sheen_value value, sheen_value from,
                                   sheen_value to)
{
    sheen_value span = OP(b, SUBTRACT, to, from);
    sheen_value has_span = OP(b, ABS, OP(b, SIGN, span));
    sheen_value part = OP(b, SATURATE, OP(b, DIVIDE, OP(b, SUBTRACT, value, from), span));
    return OP(b, MIX, OP(b, STEP, value, to), part, has_span);
}

/* 3t^2 - 2t^3 */
static inline sheen_value eased(sheen_builder *b, sheen_value t)
{
    return OP(b, MULTIPLY, OP(b, MULTIPLY, t, t), OP(b, SUBTRACT, number(b, 3), OP(b, ADD, t, t)));
}
