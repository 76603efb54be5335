/* A node's shader, read from its files for the length of one callback. */
#pragma once

#include "stage.h"

typedef struct shader {
    const char *path;
    isf_header *header; /* NULL if the files cannot be used; the host has been told why */
    stages code;
} shader;

shader shader_open(sheen_builder *b);
void shader_close(shader *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(shader, shader_close)

/* Whether the node gets a TIME input. A .vs that alone uses the time follows the clock. */
bool shader_uses_time(const GArray *fragment_tokens);
