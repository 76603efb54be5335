/* Hands a fragment shader its uniforms as flat varyings.
 *
 * Mesa's software renderer gathers a uniform anew for every group of pixels, at some 25
 * instructions a component, so a dozen of them cost as much as a filtered texture. A flat varying
 * costs it next to nothing. */
#pragma once

#include <glib.h>
#include <sheen/plan.h>

/* The same program, with as many of its uniforms forwarded as fit into `room` components. Only
 * those that it reads at a literal index can be. The fragment shader also gets SHEEN_SOFTWARE, and
 * SHEEN_IS_HELPER for shaders/math.glsl. The caller frees both texts. */
void glsl_forward_uniforms(const sheen_program_info *source, int room, char **vertex_text,
                           char **fragment_text);
