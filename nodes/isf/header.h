/* The JSON in the comment at the top of an ISF shader, of version 1 or 2. */
#pragma once

#include "formula.h"

enum { MOST_NAMES = 100, MOST_PASSES = 64, NO_BUFFER = -1 };

typedef enum input_kind {
    INPUT_EVENT,
    INPUT_BOOL,
    INPUT_LONG,
    INPUT_FLOAT,
    INPUT_POINT,
    INPUT_COLOR,
    /* The rest are pictures. */
    INPUT_IMAGE,
    INPUT_AUDIO,
    INPUT_AUDIO_FFT,
} input_kind;

typedef struct header_input {
    const char *name;
    const char *label; /* may be NULL */
    input_kind kind;
    float initial[4];
    sheen_range range; /* both 0 if it has none */
    /* The menu of a long, or both NULL. The labels differ, end with NULL and have a value each. */
    GStrv labels;
    float *values;
} header_input;

typedef struct header_buffer {
    const char *name;
    /* Formulas, whose variables all exist. NULL: the node's own width or height. */
    GArray *sides[2];
    bool is_persistent, is_float;
} header_buffer;

typedef struct header_import {
    const char *name, *path;
} header_import;

/* All of its names are GLSL identifiers, and differ. All text is UTF-8. */
typedef struct isf_header {
    header_input inputs[MOST_NAMES];
    header_buffer buffers[MOST_NAMES];
    header_import imports[MOST_NAMES];
    int targets[MOST_PASSES]; /* for each pass, a buffer or NO_BUFFER */
    unsigned input_count, buffer_count, import_count, pass_count; /* at least one pass */
    GStringChunk *strings;
} isf_header;

/* Takes any bytes, and keeps no pointer into them. On failure it returns NULL and sets `fault`,
 * which the caller frees. */
isf_header *isf_header_parse(const char *bytes, size_t size, char **fault);
void isf_header_free(isf_header *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(isf_header, isf_header_free)

/* NULL if there is none. */
const header_input *isf_header_input(const isf_header *self, const char *name);
