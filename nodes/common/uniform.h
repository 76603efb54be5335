/* A number that a node works out while it is built. Unlike a constant it stays out of the program's
 * text, so changing it compiles no shader, and draws that differ only in it share one. */
#pragma once

#include <sheen/plugin.h>

static inline sheen_vec4 uniform_from_data(const sheen_vec4 *values, const void *data)
{
    (void)values;
    return *(const sheen_vec4 *)data;
}

static inline sheen_value uniform_value(sheen_builder *b, sheen_type type, sheen_vec4 value)
{
    return b->compute(b, type, uniform_from_data,
                      (sheen_closure){.data = &value, .data_size = sizeof value});
}
