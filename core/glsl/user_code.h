/* GLSL that a graph's author wrote. It goes into a shader whole and line for line, since macros can
 * hide what it declares and uses, and so that a driver's line numbers can be traced back. */
#pragma once

#include "glsl/source.h"

#include <sheen/plugin.h>

/* The lines around it in a shader. The first is followed by the source's hash. */
#define USER_CODE_OPENING "// Start of user code "
#define USER_CODE_CLOSING "// End of user code"

/* Keeps the pointer `node`. Free the result with glsl_source_free(). */
glsl_source *user_code_parse(const sheen_user_code *code, const char *node);

/* Writes it with the prefix of that plugin on its global names, and undefines its macros. */
void user_code_write(GString *out, const glsl_source *source, unsigned plugin);
