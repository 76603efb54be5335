/* Shaders from elsewhere count on what GLSL leaves undefined, but their authors' drivers do. */
#pragma once

#include "common/tokens.h"

/* `code` with zeroes for the numbers, vectors and matrices that it leaves unset, and for
 * mainImage's colour; and with pow(x, 3.0) and the like made to work for a negative x. Lines stay
 * where they are. The caller frees the text. */
char *lenient_code(const char *code);
