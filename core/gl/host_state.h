/* The GL state of a program that embeds Sheen, set aside while a player works. */
#pragma once

#include "glsl/library.h"

#include <epoxy/gl.h>

enum { HOST_DRAW_BUFFERS = 8, HOST_VIEWPORTS = 16, HOST_TEXTURE_TARGETS = 5 };

typedef struct host_state {
    /* A framebuffer of our own. GL clamps the stencil reference that it tells to the bound one. */
    GLuint stencil_probe, stencil_buffer;

    uint64_t switches; /* a bit for each that glEnable() sets */
    GLint program, vertex_array, array_buffer, draw_framebuffer, read_framebuffer;
    GLint unpack_buffer, pack_buffer, pixel_store[10], active_texture;
    GLint depth_func, depth_mask, cull_face, front_face, polygon_mode[2];
    GLint clip_origin, clip_depth;
    GLint image[6]; /* what glBindImageTexture() set for unit 0 */
    GLfloat offset_factor, offset_units, offset_clamp;
    struct {
        GLint textures[HOST_TEXTURE_TARGETS], sampler;
    } units[UNIT_SCRATCH + 1];
    struct {
        GLboolean blends, mask[4];
        GLint factors[4], equations[2];
    } buffers[HOST_DRAW_BUFFERS];
    struct {
        GLboolean scissors;
        GLint scissor[4];
        GLfloat area[4];
        GLdouble depths[2];
    } viewports[HOST_VIEWPORTS];
    struct {
        GLint func, reference, read_mask, write_mask, ops[3];
    } stencils[2];
} host_state;

/* Saves all that a player changes or relies on, and sets what it relies on. `saved` starts out
 * zeroed, and serves any number of times. */
void host_state_enter(host_state *saved);
void host_state_leave(const host_state *saved);
void host_state_clear(host_state *saved);
