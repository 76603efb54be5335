/* The GL objects that every pass uses, and the state that draws are made in. */
#pragma once

#include "gl/texture.h"
#include "scene/state.h"
#include "support/limits.h"

typedef enum framebuffer_role {
    FRAMEBUFFER_VIEW,
    FRAMEBUFFER_IMAGE,
    FRAMEBUFFER_COUNT
} framebuffer_role;
typedef enum vertex_layout {
    VERTICES_NONE,
    VERTICES_OBJECTS,
    VERTICES_LAYER,
    VERTEX_LAYOUT_COUNT
} vertex_layout;

typedef struct device {
    bool is_software;     /* it shades on the CPU, where other things are costly than on a GPU */
    bool prefers_compute; /* for image passes and copies */
    int max_side, max_samples, max_varyings;
    GLuint framebuffers[FRAMEBUFFER_COUNT];
    GLuint samplers[SHEEN_MIRROR + 1][SHEEN_NEAREST + 1];
    GLuint shadow_sampler;
    GLuint level_samplers[MAX_SHADER_TEXTURES]; /* made when they are first asked for */
    GLuint vertex_arrays[VERTEX_LAYOUT_COUNT];
    GLuint instance_buffer;
    GSList *utilities;
    size_t instance_capacity, instance_end;
    uint64_t draw_calls, allocations;
} device;

void device_init(device *self);
void device_clear(device *self);

typedef enum blending {
    BLEND_REPLACE = SHEEN_BLEND_OPAQUE,
    BLEND_OVER = SHEEN_BLEND_OVER,
    BLEND_ADD = SHEEN_BLEND_ADD,
    BLEND_MULTIPLY = SHEEN_BLEND_MULTIPLY,
    BLEND_THROUGH, /* adds the first output to the second times what is there */
} blending;

/* The locations of shaders/result.glsl. */
enum { OUTPUT_CANVAS, OUTPUT_FRAME, OUTPUT_MASK, OUTPUT_COUNT };

/* Zero is a plain fill, with no tests. */
typedef struct pipeline {
    blending blend;
    unsigned spared_outputs; /* a bit for each that is not written */
    GLenum depth_test;
    bool writes_depth;
    float pull;     /* towards the eye, by the depth that this many pixels span, to win ties */
    bool is_at_far; /* gets the far plane's depth */
    bool tests_stencil;
    int stencil;       /* the value that it must equal */
    GLenum stencil_op; /* where all tests pass; 0 keeps it */
    int clip_planes;
} pipeline;

void device_set_pipeline(pipeline state);
void device_set_scissor(pixel_rect rect);

/* Call it before turning to another target. If a batch of llvmpipe's ever has to queue, its target
 * counts as being written from then on, and each later read of it ends the batch in hand. */
void device_finish_target(const device *self);
/* Draws into one or both of two textures, whole, with no depth. */
void device_draw_into(device *self, const gpu_texture *first, const gpu_texture *second, int layer,
                      int level);
/* Runs the current compute program over so many texels, and makes what it writes visible to all. */
void device_compute(device *self, sheen_size size);
/* A shadow map is compared against, unless `filter` is SHEEN_NEAREST. */
void device_bind_texture(device *self, int unit, gpu_texture *texture, sheen_wrap wrap,
                         sheen_filter filter);

/* For a texture that is small or not expected to change: fills its smaller levels, if it lacks
 * them, in the way that is quickest the first time. It may change the program in use (mipmaps.c).
 */
void device_mipmap_still(device *self, gpu_texture *texture);
/* Has a unit's mipmapped texture read at one level, whatever the derivatives say. */
void device_fix_level(device *self, int unit, sheen_wrap wrap, float level);

/* Programs that are one file of shaders/, after color.glsl (utilities.c). */

typedef struct utility {
    const char *text; /* told apart by its address; the others reach it as macros */
    int samples;
    bool is_nested;
    bool computes; /* or else it is a fragment shader, for device_draw_screen() */
    bool samples_are_alike;
} utility;

/* A fault shows as a GL error. */
void device_use_utility(device *self, utility kind);
void device_clear_utilities(device *self);

/* Geometry (meshes.c). */

void device_init_geometry(device *self);
void device_draw_screen(device *self);

/* Gives the draws that follow their instances: matrix_rows or layer_instance, by `layout`. */
void device_set_instances(device *self, vertex_layout layout, const void *instances, size_t count);

/* `culled` is GL_BACK, GL_FRONT or 0. */
void device_set_mesh(device *self, mesh *shape, bool is_mirrored, GLenum culled);
void device_draw_mesh(device *self, size_t first_triangle, size_t triangle_count,
                      size_t first_instance, size_t instance_count);
