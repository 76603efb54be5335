/* The GLSL of shaders/, parsed once and kept for the life of the process. Any thread. */
#pragma once

#include "glsl/source.h"

typedef enum glsl_file {
    /* Open to plugins. A file may use those before it. */
    GLSL_MATH,
    GLSL_COLOR,
    GLSL_READ,
    GLSL_VIEW,
    GLSL_LIGHTS,
    GLSL_SHADOWS,
    GLSL_BACKDROP,
    /* The attributes of points. */
    GLSL_POINT,
    GLSL_SURFACE,
    /* The outputs of a view's shaders. */
    GLSL_RESULT,
    /* Skeletons, each with a main(). */
    GLSL_SCREEN_VERT,
    GLSL_SKY_VERT,
    GLSL_SURFACE_VERT,
    GLSL_IMAGE_FRAG,
    GLSL_FINISH_FRAG,
    GLSL_SKY_FRAG,
    GLSL_SURFACE_FRAG,
    GLSL_BACKDROP_SEED_FRAG,
    GLSL_BACKDROP_HIDE_FRAG,
    GLSL_BACKDROP_SHRINK_FRAG,
    GLSL_FILE_COUNT,
} glsl_file;

const glsl_source *glsl_library(glsl_file file);

/* Texture units of the library's own samplers. A shader's own come before them. */
typedef enum texture_unit {
    UNIT_SUN_SHADOWS = 24,
    UNIT_POINT_SHADOWS,
    UNIT_SUN_DEPTHS,
    UNIT_POINT_DEPTHS,
    /* Each takes four: colours, depths, blurred colours and their alphas. */
    UNIT_BACKDROP,
    UNIT_NESTED_VIEW = UNIT_BACKDROP + 4,
    UNIT_SCRATCH = UNIT_NESTED_VIEW + 4, /* where textures are bound to be changed */
} texture_unit;

/* Names those units for the library's layout qualifiers. */
void glsl_define_units(GString *defines);
