/* GLSL that a graph's author wrote. It goes into a shader whole and line for line, since macros can
 * hide what it declares and uses, and so that a driver's line numbers can be traced back. */
#pragma once

#include "glsl/source.h"

#include <sheen/plugin.h>

/* Keeps the pointer `node`. Free the result with glsl_source_free(). */
glsl_source *user_code_parse(const sheen_user_code *code, const char *node);

/* Writes it with the prefix of that plugin on its global names, and undefines its macros. */
void user_code_write(GString *out, const glsl_source *source, unsigned plugin);

/* If `line` of a linked shader is in a user's code, says `complaint` in that code's terms and sets
 * `node`; otherwise NULL. `sources` maps hashes to glsl_source. The caller frees the text. */
char *user_code_explain(char **shader_lines, guint line, const char *complaint, GHashTable *sources,
                        const char **node);

/* The same for a linker's log, which has no lines: it is placed by the first name in it. */
char *user_code_explain_link(const char *shader, const char *log, GHashTable *sources,
                             const char **node);
