/* Traces a driver's complaint about a linked shader back to the code that someone wrote. */
#pragma once

#include "glsl/source.h"

/* If `line` is from a user's code or a plugin's, says `complaint` in that code's terms and sets
 * `node`; otherwise NULL. `sources` maps hashes to glsl_source, and may be NULL. The caller frees
 * the text. */
char *glsl_explain(const char *shader, guint line, const char *complaint, GHashTable *sources,
                   const char **node);

/* The same for a linker's log, which has no lines: it is placed by the first name in it. */
char *glsl_explain_link(const char *shader, const char *log, GHashTable *sources,
                        const char **node);
