/* Gathers the declarations that a shader needs, and nothing else, into one text. */
#pragma once

#include "glsl/library.h"

/* A function of a plugin's, or of the library's if `source` is NULL. */
typedef struct glsl_function {
    const glsl_source *source;
    GQuark name;
} glsl_function;

typedef struct glsl_stage {
    glsl_file skeleton;
    bool on_surface;     /* its points have a mesh's attributes */
    const char *defines; /* those that go unused are dropped */
    const char *generated;
    /* The plugins' sources that `generated` calls. It knows the names of the first by the prefix
     * n0_, of the second by n1_, and so on. */
    const GPtrArray *plugins;
    const char *preamble; /* comes first, as it is; may be NULL */
} glsl_stage;

/* Appends what goes before one of a plugin's names. GLSL reserves names with two underscores in a
 * row, so before an underscore the prefix is n0u, n1u and so on. */
void glsl_append_prefix(GString *text, unsigned plugin, const char *name);

/* The caller frees the text. */
char *glsl_link(const glsl_stage *stage);

/* The words that a plugin's function uses, however indirectly, apart from the names that the plugin
 * declares: a set of GQuarks. */
GHashTable *glsl_words_used(glsl_function function);
