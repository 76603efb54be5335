/* GL textures: files that have been uploaded, and a pool of targets. */
#pragma once

#include "asset/image.h"
#include "plan/shape.h"

#include <epoxy/gl.h>

typedef struct gpu_texture {
    GLuint name;
    GLenum target;
    texture_shape shape;
    int sample_count; /* may be more than the shape asks for */
    bool has_mipmaps; /* they are up to date */
    GLuint view;      /* made when it is first asked for */

    /* For the pool. */
    uint64_t signature; /* of what it holds; 0 for nothing worth keeping */
    int locks;          /* how many things in this frame have yet to read it */
    bool is_wanted;     /* what it holds may well serve the next frame */
    unsigned last_used;
} gpu_texture;

GLenum gl_format_of(texture_format format);

/* NULL if the device has no room for it. */
gpu_texture *gpu_texture_new(texture_shape shape);
void gpu_texture_free(gpu_texture *self);
/* `file` has the texture's size. */
void gpu_texture_fill(gpu_texture *self, const image *file);

/* Binds it where it can be changed without disturbing a shader's textures. */
void gpu_texture_select(const gpu_texture *self);

/* These stand for the same memory, and last as long as `self`: the stencil of a depth texture, and
 * the texels of a frame or of a texture of halves as words. */
gpu_texture gpu_texture_as_stencil(gpu_texture *self);
gpu_texture gpu_texture_as_words(gpu_texture *self);

/* For a compute shader to write, on image unit 0. */
void gpu_texture_bind_image(const gpu_texture *self, int layer, int level);

/* Attaches a level to the bound draw framebuffer, or with NULL detaches. `layer` picks a face or a
 * layer, where there are any. */
void gpu_texture_attach(const gpu_texture *self, GLenum attachment, int layer, int level);

typedef struct target_pool {
    GPtrArray *targets;
    unsigned frame;
    uint64_t bytes, allocations;
} target_pool;

void target_pool_init(target_pool *pool);
void target_pool_clear(target_pool *pool);

/* The target that still holds that result, or NULL. It is marked as wanted. */
gpu_texture *target_pool_find(target_pool *pool, uint64_t signature, texture_shape shape);

/* A locked target with undefined content, or NULL if the device has no room. */
gpu_texture *target_pool_take(target_pool *pool, texture_shape shape);

/* Takes back one lock. Its content can be found until it is taken again. Accepts NULL. */
void target_release(gpu_texture *target);

/* Frees the targets that have fallen out of use, and unlocks all the others. */
void target_pool_end_frame(target_pool *pool);
