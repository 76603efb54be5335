/* Draws a graph inside another program, in that program's own GL context.
 *
 * Context:   OpenGL 4.3 or later, core profile. An effect is bound to the context that is current
 *            when it is loaded; use and free it only under that one, and so from one thread.
 * GL state:  each call leaves it as it was, but clears the error flag. No query, conditional
 *            rendering or transform feedback may be active.
 * Ownership: arguments are borrowed for the length of the call, except a texture.
 * Failure:   NULL or false, with the reasons added to `report`. The effect stays usable. */
#ifndef SHEEN_EMBED_H
#define SHEEN_EMBED_H

#include <sheen/plan.h>

typedef struct sheen_effect sheen_effect;

/* Reads a graph file and loads the installed plugins. The graph is compiled when it is needed. */
SHEEN_API sheen_effect *sheen_effect_load(const char *path, sheen_report *report);
/* Accepts NULL. */
SHEEN_API void sheen_effect_free(sheen_effect *effect);

/* The next three replace what an input had, be it a wire or keys. They fail if there is no such
 * node; the input and its value are checked by sheen_effect_prepare(). */

/* `value` is as for sheen_graph_set_input(): "0.5", "#f80", "multiply", a path, or "" to reset. */
SHEEN_API bool sheen_effect_set(sheen_effect *effect, const char *node, const char *input,
                                const char *value, sheen_report *report);

/* A float, a vector or a linear colour: `count` is from 1 to 4. */
SHEEN_API bool sheen_effect_set_numbers(sheen_effect *effect, const char *node, const char *input,
                                        const float *numbers, size_t count, sheen_report *report);

/* Puts a GL_TEXTURE_2D in place of the picture file that an input names. It has straight alpha and
 * its bottom row first; a float format holds linear light, and any other sRGB.
 * Each draw reads it anew, so keep it for as long as the input has it. If its size or format
 * changes, set it again. */
SHEEN_API bool sheen_effect_set_texture(sheen_effect *effect, const char *node, const char *input,
                                        unsigned texture, sheen_report *report);

/* Compiles the graph if it has changed. On failure, the inputs that were set since the last success
 * go back to what they were. The result lasts until the effect next compiles or is freed. */
SHEEN_API const sheen_plan_info *sheen_effect_prepare(sheen_effect *effect, sheen_report *report);

typedef struct sheen_viewport {
    unsigned framebuffer; /* 0 is the window's */
    int x, y;             /* of the lower left corner */
    sheen_size size;
} sheen_viewport;

/* Prepares, and draws the frame at `seconds` over that part of the first draw buffer: 8-bit sRGB
 * with straight alpha, not blended. It does not wait for the device. */
SHEEN_API bool sheen_effect_draw(sheen_effect *effect, double seconds, sheen_viewport viewport,
                                 sheen_report *report);

#endif
