/* Shaders from elsewhere count on what GLSL leaves undefined, but their authors' drivers do. */
#pragma once

#include "common/tokens.h"

/* `code` with zeroes for the numbers, vectors and matrices that it leaves unset, with `out`
 * parameters that start as the caller's variable, and with pow(x, 3.0) and the like made to work
 * for a negative x. Lines stay where they are. The caller frees the text. */
char *lenient_code(const char *code);
