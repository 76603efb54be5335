/* GLSL text, split into its top-level declarations. That is enough to call a function by its
 * signature, to leave out what a program does not use, and to keep the names of plugins apart. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct glsl_token {
    guint start, length;
    GQuark word; /* 0 unless it is an identifier or a keyword */
} glsl_token;

typedef struct glsl_declaration {
    guint first, end; /* tokens */
    guint name;       /* the token of a function's name; 0 for anything else */
    bool nameless;    /* such as an #if; kept whenever any of the source is */
} glsl_declaration;

/* Immutable once parsed. */
typedef struct glsl_source {
    char *text;
    guint64 hash;
    GArray *tokens, *declarations;
    GHashTable *names; /* GQuark -> GSList of indices of the declarations of that name */
    const char *node;  /* the first to call it; NULL for the library */
    /* If it holds a user's code (user_code.h): that part's bytes. */
    guint user_start, user_end;
    const char *user_file; /* interned; may be NULL */
} glsl_source;

/* Never fails: faulty text is left for the driver to report. */
glsl_source *glsl_source_parse(const char *text);
void glsl_source_free(glsl_source *source);

const GSList *glsl_source_find(const glsl_source *source, GQuark name);

/* A token's word, and its first character. Both are 0 past either end. */
GQuark glsl_word_at(const glsl_source *source, guint index);
char glsl_mark_at(const glsl_source *source, guint index);

enum { GLSL_MAX_PARAMETERS = 128 };

typedef struct glsl_signature {
    const char *result;
    unsigned count;
    struct {
        const char *type, *name;
    } parameters[GLSL_MAX_PARAMETERS];
} glsl_signature;

/* Of the last function called `name`. Its strings last for ever. Fails if there is none, or if a
 * parameter is anything but a plain input. */
bool glsl_source_signature(const glsl_source *source, const char *name, glsl_signature *out,
                           GError **error);
