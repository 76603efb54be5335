/* Runs an image pass as a compute shader, which GPUs that are built for computing do 10 to 30 times
 * as fast as they shade fragments. It takes GL_NV_compute_shader_derivatives, so that mipmaps and
 * dFdx() work as they do in a fragment shader. */
#pragma once

#define GLSL_COMPUTE_EXTENSION "GL_NV_compute_shader_derivatives"

enum { GLSL_COMPUTE_SIDE = 16 }; /* of a work group */

/* From a fragment shader with the skeleton image.frag. NULL if its code needs what only fragment
 * shaders have. The caller frees the text. */
char *glsl_compute_from_fragment(const char *fragment);
