/* The GLSL of a .fs or .vs file, made into a function that a pass can call.
 *
 * A pass has no vertex stage of its own. So a .vs runs in a small pass beforehand, whose rows are
 * the quad's four corners and whose columns are their position and varyings; the .fs interpolates
 * those as a rasteriser would. */
#pragma once

#include "common/tokens.h"
#include "header.h"

enum { CORNER_COUNT = 4, CORNER_COLUMNS = 64, MOST_VARYING_VECTORS = CORNER_COLUMNS - 1 };

typedef struct stage {
    const char *path;
    GArray *tokens; /* of the file as it is */
    char *code, *before, *after;
} stage;

/* Where the shader has no .vs, `vertex` stays zeroed. */
typedef struct stages {
    stage vertex, fragment;
} stages;

typedef struct source_file {
    const char *path, *text; /* `text` is NULL if there is no such file */
} source_file;

/* Both stages have a function `isf_main`. Their uniforms are `isf_size`, `isf_pass`, `isf_clock`
 * (seconds, frame, frame rate), each number input as INPUT_PREFIX and its name, and each picture by
 * its own name; of the last two, only those that the stage uses. With a .vs, the fragment stage
 * also has `isf_corners`. The result points into the files. */
stages stages_prepare(const isf_header *header, source_file vertex, source_file fragment);
void stages_clear(stages *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(stages, stages_clear)

/* False if the varyings are sure to be over MOST_VARYING_VECTORS. */
bool stages_have_room(const stages *self);

#define INPUT_PREFIX "isf_input_"

/* Whether its code has that name, or one of version 1's that are made of it. */
bool stage_uses(const stage *self, const char *name);
