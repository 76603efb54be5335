/* The function that a node's code ends with, and the ports that its parameters make. */
#pragma once

#include "common/tokens.h"

#include <sheen/plugin.h>

enum { MOST_PARAMETERS = 32 };

typedef struct function {
    const char *name;
    sheen_type result;
    size_t count;
    sheen_input_desc inputs[MOST_PARAMETERS];
    bool is_picture[MOST_PARAMETERS]; /* a sampler2D */
    GStringChunk *strings;
} function;

/* Returns NULL, or a message for the caller to free. Either way, function_clear() frees `out`. */
char *function_read(const GArray *tokens, function *out);
void function_clear(function *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(function, function_clear)
