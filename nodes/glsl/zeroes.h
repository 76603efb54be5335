/* WebGL starts each variable at zero, and many shaders count on that. Desktop GL does not. */
#pragma once

#include "tokens.h"

/* `code` with zeroes for the numbers, vectors and matrices that it leaves unset, and for
 * mainImage's colour. Lines stay where they are. The caller frees the text. */
char *zeroes_add(const char *code, const GArray *tokens);
