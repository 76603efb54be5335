/* Arithmetic on a colour leaves its alpha alone. */
#pragma once

#include "common/arithmetic.h"

static inline bool is_color(sheen_builder *b, sheen_value value)
{
    return b->type_of(b, value) == SHEEN_COLOR;
}

static inline sheen_value without_alpha(sheen_builder *b, sheen_value value)
{
    return is_color(b, value) ? b->convert(b, value, SHEEN_VEC3) : value;
}

static inline sheen_value rgb_input(sheen_builder *b, const char *id)
{
    return without_alpha(b, b->input(b, id));
}

/* Gives the output `value`, with the alpha of the input `value` if that is a colour. */
static inline void output_with_alpha(sheen_builder *b, sheen_value result)
{
    sheen_value given = b->input(b, "value");
    b->output(b, "value",
              is_color(b, given) ? with_alpha(b, result, b->component(b, given, 3)) : result);
}
