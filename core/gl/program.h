/* Linked GL programs. */
#pragma once

#include "gl/device.h"

typedef struct gpu_program {
    GLuint name;
    bool computes;
    /* Locations of the uniform arrays; -1 for one that it does not use. */
    GLint values, view, lights, target, block;
} gpu_program;

typedef struct program_blame {
    GHashTable *sources; /* those of the plan's pool; NULL for a program of no plan */
    const char *node;    /* changed if the fault is traced to one node's code */
} program_blame;

/* The error holds the driver's log, with the line of GLSL that it first speaks of. With no vertex
 * shader, the other is a compute shader. */
gpu_program *gpu_program_link(const sheen_program_info *source, program_blame *blame,
                              GError **error);
/* In the form that `gpu` is fastest at. */
gpu_program *gpu_program_link_for(const device *gpu, const plan_program *source,
                                  program_blame *blame, GError **error);
void gpu_program_free(gpu_program *self);
