#include "gl/device.h"

#include "glsl/compute.h"

#include <string.h>

static const GLint gl_wraps[] = {[SHEEN_CLAMP] = GL_CLAMP_TO_EDGE,
                                 [SHEEN_REPEAT] = GL_REPEAT,
                                 [SHEEN_MIRROR] = GL_MIRRORED_REPEAT};

static GLuint make_sampler(GLint wrap, GLint shrinking, GLint enlarging)
{
    GLuint sampler = 0;
    glGenSamplers(1, &sampler);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, wrap);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, wrap);
    glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, shrinking);
    glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, enlarging);
    return sampler;
}

static void make_samplers(device *self)
{
    for (size_t wrap = 0; wrap < G_N_ELEMENTS(gl_wraps); wrap++) {
        GLuint *samplers = self->samplers[wrap];
        samplers[SHEEN_MIPMAPPED] =
            make_sampler(gl_wraps[wrap], GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR);
        samplers[SHEEN_BILINEAR] = make_sampler(gl_wraps[wrap], GL_LINEAR, GL_LINEAR);
        samplers[SHEEN_NEAREST] = make_sampler(gl_wraps[wrap], GL_NEAREST, GL_NEAREST);
    }
    /* Outside its map, nothing is in a sun's way. */
    self->shadow_sampler = make_sampler(GL_CLAMP_TO_BORDER, GL_LINEAR, GL_LINEAR);
    glSamplerParameterfv(self->shadow_sampler, GL_TEXTURE_BORDER_COLOR,
                         (const float[]){1, 1, 1, 1});
    glSamplerParameteri(self->shadow_sampler, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
}

void device_init(device *self)
{
    *self = (device){0};
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &self->max_side);
    glGetIntegerv(GL_MAX_COLOR_TEXTURE_SAMPLES, &self->max_samples);
    glGetIntegerv(GL_MAX_VARYING_VECTORS, &self->max_varyings);
    self->is_software = strstr((const char *)glGetString(GL_RENDERER), "llvmpipe") != NULL;
    self->prefers_compute = !self->is_software && epoxy_has_gl_extension(GLSL_COMPUTE_EXTENSION);
    self->max_side = MIN(self->max_side, SHEEN_MAX_SIDE);
    glGenFramebuffers(FRAMEBUFFER_COUNT, self->framebuffers);
    make_samplers(self);
    device_init_geometry(self);

    glEnable(GL_FRAMEBUFFER_SRGB);
    glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
    glEnable(GL_SCISSOR_TEST);
    glDisable(GL_DITHER);
}

void device_clear(device *self)
{
    glDeleteFramebuffers(FRAMEBUFFER_COUNT, self->framebuffers);
    for (size_t wrap = 0; wrap < G_N_ELEMENTS(self->samplers); wrap++)
        glDeleteSamplers(G_N_ELEMENTS(self->samplers[wrap]), self->samplers[wrap]);
    glDeleteSamplers(1, &self->shadow_sampler);
    glDeleteSamplers(MAX_SHADER_TEXTURES, self->level_samplers);
    glDeleteVertexArrays(VERTEX_LAYOUT_COUNT, self->vertex_arrays);
    glDeleteBuffers(1, &self->instance_buffer);
    device_clear_utilities(self);
}

static void set_enabled(GLenum feature, bool on)
{
    if (on)
        glEnable(feature);
    else
        glDisable(feature);
}

static void set_blending(blending blend)
{
    /* Source and destination, for colour and then for alpha. Shaders give premultiplied colour. */
    static const GLenum factors[][4] = {
        [BLEND_OVER] = {GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
        [BLEND_ADD] = {GL_ONE, GL_ONE, GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
        [BLEND_MULTIPLY] = {GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE},
        [BLEND_THROUGH] = {GL_ONE, GL_SRC1_COLOR, GL_ONE, GL_SRC1_ALPHA},
    };
    set_enabled(GL_BLEND, blend != BLEND_REPLACE);
    if (blend != BLEND_REPLACE)
        glBlendFuncSeparate(factors[blend][0], factors[blend][1], factors[blend][2],
                            factors[blend][3]);
    else
        glBlendFunc(GL_ONE, GL_ZERO);
}

void device_set_pipeline(pipeline state)
{
    set_blending(state.blend);
    for (GLuint output = 0; output < OUTPUT_COUNT; output++) {
        bool writes = !(state.spared_outputs >> output & 1);
        glColorMaski(output, writes, writes, writes, writes);
    }
    set_enabled(GL_DEPTH_TEST, state.depth_test);
    glDepthFunc(state.depth_test ? state.depth_test : GL_ALWAYS);
    glDepthMask(state.writes_depth);
    glDepthRange(state.is_at_far, 1);
    set_enabled(GL_POLYGON_OFFSET_FILL, state.pull > 0);
    glPolygonOffset(-state.pull, -4);
    set_enabled(GL_STENCIL_TEST, state.tests_stencil);
    glStencilFunc(GL_EQUAL, state.stencil, 0xff);
    glStencilOp(GL_KEEP, GL_KEEP, state.stencil_op ? state.stencil_op : GL_KEEP);
    for (int i = 0; i < 7; i++)
        set_enabled(GL_CLIP_DISTANCE0 + (GLenum)i, i < state.clip_planes);
}

void device_set_scissor(pixel_rect rect)
{
    glScissor(rect.left, rect.bottom, rect.right - rect.left, rect.top - rect.bottom);
}

void device_finish_target(const device *self)
{
    if (self->is_software)
        glFinish();
}

void device_draw_into(device *self, const gpu_texture *first, const gpu_texture *second, int layer,
                      int level)
{
    device_finish_target(self);
    texture_shape shape = (first ? first : second)->shape;
    bool is_depth = shape.format == FORMAT_DEPTH_STENCIL || shape.format == FORMAT_SHADOW;
    sheen_size size = size_at_level(shape_stored_size(shape), level);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, self->framebuffers[FRAMEBUFFER_IMAGE]);
    gpu_texture_attach(is_depth ? NULL : first, GL_COLOR_ATTACHMENT0, layer, level);
    gpu_texture_attach(second, GL_COLOR_ATTACHMENT1, layer, level);
    gpu_texture_attach(NULL, GL_STENCIL_ATTACHMENT, 0, 0);
    gpu_texture_attach(is_depth ? first : NULL, GL_DEPTH_ATTACHMENT, layer, level);
    glDrawBuffers(second ? 2 : 1,
                  (const GLenum[]){is_depth || !first ? GL_NONE : GL_COLOR_ATTACHMENT0,
                                   GL_COLOR_ATTACHMENT1});
    glViewport(0, 0, size.width, size.height);
    device_set_scissor((pixel_rect){0, 0, size.width, size.height});
}

void device_compute(device *self, sheen_size size)
{
    glDispatchCompute((GLuint)(size.width + GLSL_COMPUTE_SIDE - 1) / GLSL_COMPUTE_SIDE,
                      (GLuint)(size.height + GLSL_COMPUTE_SIDE - 1) / GLSL_COMPUTE_SIDE, 1);
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT |
                    GL_TEXTURE_UPDATE_BARRIER_BIT | GL_FRAMEBUFFER_BARRIER_BIT);
    self->draw_calls++;
}

void device_fix_level(device *self, int unit, sheen_wrap wrap, float level)
{
    GLuint *sampler = &self->level_samplers[unit];
    if (!*sampler)
        *sampler = make_sampler(GL_CLAMP_TO_EDGE, GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR);
    glSamplerParameteri(*sampler, GL_TEXTURE_WRAP_S, gl_wraps[wrap]);
    glSamplerParameteri(*sampler, GL_TEXTURE_WRAP_T, gl_wraps[wrap]);
    glSamplerParameterf(*sampler, GL_TEXTURE_MIN_LOD, level);
    glSamplerParameterf(*sampler, GL_TEXTURE_MAX_LOD, level);
    glBindSampler((GLuint)unit, *sampler);
}

void device_bind_texture(device *self, int unit, gpu_texture *texture, sheen_wrap wrap,
                         sheen_filter filter)
{
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    glBindTexture(texture->target, texture->name);
    if (filter == SHEEN_MIPMAPPED && texture->shape.levels > 1 && !texture->has_mipmaps) {
        glGenerateMipmap(texture->target);
        texture->has_mipmaps = true;
    }
    bool is_shadow = texture->shape.format == FORMAT_SHADOW && filter != SHEEN_NEAREST;
    glBindSampler((GLuint)unit, is_shadow ? self->shadow_sampler : self->samplers[wrap][filter]);
}
