#include "gl/host_state.h"

/* With the setting that a player expects of each. */
static const struct {
    GLenum name;
    bool is_on;
} switches[] = {
    {GL_FRAMEBUFFER_SRGB, true},
    {GL_MULTISAMPLE, true},
    {GL_TEXTURE_CUBE_MAP_SEAMLESS, true},
    {GL_CLIP_DISTANCE0, false},
    {GL_CLIP_DISTANCE1, false},
    {GL_CLIP_DISTANCE2, false},
    {GL_CLIP_DISTANCE3, false},
    {GL_CLIP_DISTANCE4, false},
    {GL_CLIP_DISTANCE5, false},
    {GL_CLIP_DISTANCE6, false},
    {GL_CLIP_DISTANCE7, false},
    {GL_COLOR_LOGIC_OP, false},
    {GL_CULL_FACE, false},
    {GL_DEPTH_CLAMP, false},
    {GL_DEPTH_TEST, false},
    {GL_DITHER, false},
    {GL_POLYGON_OFFSET_FILL, false},
    {GL_POLYGON_SMOOTH, false},
    {GL_PRIMITIVE_RESTART, false},
    {GL_RASTERIZER_DISCARD, false},
    {GL_SAMPLE_ALPHA_TO_COVERAGE, false},
    {GL_SAMPLE_ALPHA_TO_ONE, false},
    {GL_SAMPLE_COVERAGE, false},
    {GL_SAMPLE_MASK, false},
    {GL_SAMPLE_SHADING, false},
    {GL_STENCIL_TEST, false},
};

static const struct {
    GLenum name;
    GLint expected;
} pixel_store[] = {
    {GL_UNPACK_ALIGNMENT, 4}, {GL_UNPACK_ROW_LENGTH, 0}, {GL_UNPACK_SKIP_PIXELS, 0},
    {GL_UNPACK_SKIP_ROWS, 0}, {GL_UNPACK_SWAP_BYTES, 0}, {GL_PACK_ALIGNMENT, 4},
    {GL_PACK_ROW_LENGTH, 0},  {GL_PACK_SKIP_PIXELS, 0},  {GL_PACK_SKIP_ROWS, 0},
    {GL_PACK_SWAP_BYTES, 0},
};

static const struct {
    GLenum target, binding;
} texture_targets[HOST_TEXTURE_TARGETS] = {
    {GL_TEXTURE_2D, GL_TEXTURE_BINDING_2D},
    {GL_TEXTURE_2D_ARRAY, GL_TEXTURE_BINDING_2D_ARRAY},
    {GL_TEXTURE_2D_MULTISAMPLE, GL_TEXTURE_BINDING_2D_MULTISAMPLE},
    {GL_TEXTURE_CUBE_MAP, GL_TEXTURE_BINDING_CUBE_MAP},
    {GL_TEXTURE_CUBE_MAP_ARRAY, GL_TEXTURE_BINDING_CUBE_MAP_ARRAY},
};

static void set_switch(GLenum name, bool on)
{
    (on ? glEnable : glDisable)(name);
}

static void save_bindings(host_state *saved)
{
    glGetIntegerv(GL_CURRENT_PROGRAM, &saved->program);
    glGetIntegerv(GL_VERTEX_ARRAY_BINDING, &saved->vertex_array);
    glGetIntegerv(GL_ARRAY_BUFFER_BINDING, &saved->array_buffer);
    glGetIntegerv(GL_PIXEL_UNPACK_BUFFER_BINDING, &saved->unpack_buffer);
    glGetIntegerv(GL_PIXEL_PACK_BUFFER_BINDING, &saved->pack_buffer);
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &saved->draw_framebuffer);
    glGetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &saved->read_framebuffer);
    glGetIntegerv(GL_ACTIVE_TEXTURE, &saved->active_texture);
    for (GLuint unit = 0; unit < G_N_ELEMENTS(saved->units); unit++) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glGetIntegerv(GL_SAMPLER_BINDING, &saved->units[unit].sampler);
        for (size_t i = 0; i < HOST_TEXTURE_TARGETS; i++)
            glGetIntegerv(texture_targets[i].binding, &saved->units[unit].textures[i]);
    }
}

static void restore_bindings(const host_state *saved)
{
    for (GLuint unit = 0; unit < G_N_ELEMENTS(saved->units); unit++) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindSampler(unit, (GLuint)saved->units[unit].sampler);
        for (size_t i = 0; i < HOST_TEXTURE_TARGETS; i++)
            glBindTexture(texture_targets[i].target, (GLuint)saved->units[unit].textures[i]);
    }
    glActiveTexture((GLenum)saved->active_texture);
    /* One that was deleted while in use is gone by now. */
    glUseProgram(glIsProgram((GLuint)saved->program) ? (GLuint)saved->program : 0);
    glBindVertexArray((GLuint)saved->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, (GLuint)saved->array_buffer);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, (GLuint)saved->unpack_buffer);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, (GLuint)saved->pack_buffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, (GLuint)saved->draw_framebuffer);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, (GLuint)saved->read_framebuffer);
}

static void save_image(host_state *saved)
{
    static const GLenum parts[] = {GL_IMAGE_BINDING_NAME,    GL_IMAGE_BINDING_LEVEL,
                                   GL_IMAGE_BINDING_LAYERED, GL_IMAGE_BINDING_LAYER,
                                   GL_IMAGE_BINDING_ACCESS,  GL_IMAGE_BINDING_FORMAT};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        glGetIntegeri_v(parts[i], 0, &saved->image[i]);
}

static void restore_image(const host_state *saved)
{
    const GLint *image = saved->image;
    glBindImageTexture(0, (GLuint)image[0], image[1], image[2] != 0, image[3], (GLenum)image[4],
                       (GLenum)image[5]);
}

/* glBlendFunc(), glViewport() and their like set every index at once. */
static void save_indexed(host_state *saved)
{
    static const GLenum factors[] = {GL_BLEND_SRC_RGB, GL_BLEND_DST_RGB, GL_BLEND_SRC_ALPHA,
                                     GL_BLEND_DST_ALPHA};
    for (GLuint i = 0; i < HOST_DRAW_BUFFERS; i++) {
        saved->buffers[i].blends = glIsEnabledi(GL_BLEND, i);
        glGetBooleani_v(GL_COLOR_WRITEMASK, i, saved->buffers[i].mask);
        glGetIntegeri_v(GL_BLEND_EQUATION_RGB, i, &saved->buffers[i].equations[0]);
        glGetIntegeri_v(GL_BLEND_EQUATION_ALPHA, i, &saved->buffers[i].equations[1]);
        for (size_t j = 0; j < G_N_ELEMENTS(factors); j++)
            glGetIntegeri_v(factors[j], i, &saved->buffers[i].factors[j]);
    }
    for (GLuint i = 0; i < HOST_VIEWPORTS; i++) {
        saved->viewports[i].scissors = glIsEnabledi(GL_SCISSOR_TEST, i);
        glGetIntegeri_v(GL_SCISSOR_BOX, i, saved->viewports[i].scissor);
        glGetFloati_v(GL_VIEWPORT, i, saved->viewports[i].area);
        glGetDoublei_v(GL_DEPTH_RANGE, i, saved->viewports[i].depths);
    }
}

static void restore_indexed(const host_state *saved)
{
    for (GLuint i = 0; i < HOST_DRAW_BUFFERS; i++) {
        const GLboolean *mask = saved->buffers[i].mask;
        const GLint *factors = saved->buffers[i].factors;
        const GLint *equations = saved->buffers[i].equations;
        (saved->buffers[i].blends ? glEnablei : glDisablei)(GL_BLEND, i);
        glColorMaski(i, mask[0], mask[1], mask[2], mask[3]);
        glBlendFuncSeparatei(i, (GLenum)factors[0], (GLenum)factors[1], (GLenum)factors[2],
                             (GLenum)factors[3]);
        glBlendEquationSeparatei(i, (GLenum)equations[0], (GLenum)equations[1]);
    }
    for (GLuint i = 0; i < HOST_VIEWPORTS; i++) {
        (saved->viewports[i].scissors ? glEnablei : glDisablei)(GL_SCISSOR_TEST, i);
        glScissorIndexedv(i, saved->viewports[i].scissor);
        glViewportIndexedfv(i, saved->viewports[i].area);
        glDepthRangeArrayv(i, 1, saved->viewports[i].depths);
    }
}

static void make_stencil_probe(host_state *saved)
{
    GLint bound = 0;
    glGetIntegerv(GL_RENDERBUFFER_BINDING, &bound);
    glGenRenderbuffers(1, &saved->stencil_buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, saved->stencil_buffer);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH24_STENCIL8, 1, 1);
    glBindRenderbuffer(GL_RENDERBUFFER, (GLuint)bound);
    glGenFramebuffers(1, &saved->stencil_probe);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, saved->stencil_probe);
    glFramebufferRenderbuffer(GL_DRAW_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER,
                              saved->stencil_buffer);
    /* Mesa counts the stencil's bits only once it has checked. */
    glCheckFramebufferStatus(GL_DRAW_FRAMEBUFFER);
}

static void save_tests(host_state *saved)
{
    if (!saved->stencil_probe)
        make_stencil_probe(saved);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, saved->stencil_probe);
    for (int back = 0; back < 2; back++) {
        GLint *ops = saved->stencils[back].ops;
        glGetIntegerv(back ? GL_STENCIL_BACK_FUNC : GL_STENCIL_FUNC, &saved->stencils[back].func);
        glGetIntegerv(back ? GL_STENCIL_BACK_REF : GL_STENCIL_REF,
                      &saved->stencils[back].reference);
        glGetIntegerv(back ? GL_STENCIL_BACK_VALUE_MASK : GL_STENCIL_VALUE_MASK,
                      &saved->stencils[back].read_mask);
        glGetIntegerv(back ? GL_STENCIL_BACK_WRITEMASK : GL_STENCIL_WRITEMASK,
                      &saved->stencils[back].write_mask);
        glGetIntegerv(back ? GL_STENCIL_BACK_FAIL : GL_STENCIL_FAIL, &ops[0]);
        glGetIntegerv(back ? GL_STENCIL_BACK_PASS_DEPTH_FAIL : GL_STENCIL_PASS_DEPTH_FAIL, &ops[1]);
        glGetIntegerv(back ? GL_STENCIL_BACK_PASS_DEPTH_PASS : GL_STENCIL_PASS_DEPTH_PASS, &ops[2]);
    }
    glGetIntegerv(GL_DEPTH_FUNC, &saved->depth_func);
    glGetIntegerv(GL_DEPTH_WRITEMASK, &saved->depth_mask);
}

static void restore_tests(const host_state *saved)
{
    for (int back = 0; back < 2; back++) {
        GLenum face = back ? GL_BACK : GL_FRONT;
        const GLint *ops = saved->stencils[back].ops;
        glStencilFuncSeparate(face, (GLenum)saved->stencils[back].func,
                              saved->stencils[back].reference,
                              (GLuint)saved->stencils[back].read_mask);
        glStencilMaskSeparate(face, (GLuint)saved->stencils[back].write_mask);
        glStencilOpSeparate(face, (GLenum)ops[0], (GLenum)ops[1], (GLenum)ops[2]);
    }
    glDepthFunc((GLenum)saved->depth_func);
    glDepthMask(saved->depth_mask != 0);
}

static bool offers(int version, const char *extension)
{
    return epoxy_gl_version() >= version || epoxy_has_gl_extension(extension);
}

static void save_rasterizer(host_state *saved)
{
    glGetIntegerv(GL_CULL_FACE_MODE, &saved->cull_face);
    glGetIntegerv(GL_FRONT_FACE, &saved->front_face);
    glGetIntegerv(GL_POLYGON_MODE, saved->polygon_mode);
    glGetFloatv(GL_POLYGON_OFFSET_FACTOR, &saved->offset_factor);
    glGetFloatv(GL_POLYGON_OFFSET_UNITS, &saved->offset_units);
    if (offers(46, "GL_ARB_polygon_offset_clamp"))
        glGetFloatv(GL_POLYGON_OFFSET_CLAMP, &saved->offset_clamp);
    if (offers(45, "GL_ARB_clip_control")) {
        glGetIntegerv(GL_CLIP_ORIGIN, &saved->clip_origin);
        glGetIntegerv(GL_CLIP_DEPTH_MODE, &saved->clip_depth);
    }
}

static void restore_rasterizer(const host_state *saved)
{
    glCullFace((GLenum)saved->cull_face);
    glFrontFace((GLenum)saved->front_face);
    glPolygonMode(GL_FRONT_AND_BACK, (GLenum)saved->polygon_mode[0]);
    glPolygonOffset(saved->offset_factor, saved->offset_units);
    if (saved->offset_clamp != 0)
        glPolygonOffsetClamp(saved->offset_factor, saved->offset_units, saved->offset_clamp);
    if (saved->clip_origin)
        glClipControl((GLenum)saved->clip_origin, (GLenum)saved->clip_depth);
}

/* The player takes an error for its own, and the host would too. */
static void clear_errors(void)
{
    for (GLenum code = glGetError(); code != GL_NO_ERROR && code != GL_CONTEXT_LOST;)
        code = glGetError();
}

void host_state_enter(host_state *saved)
{
    save_bindings(saved);
    save_image(saved);
    save_indexed(saved);
    save_tests(saved);
    save_rasterizer(saved);
    for (size_t i = 0; i < G_N_ELEMENTS(switches); i++) {
        saved->switches |= (uint64_t)glIsEnabled(switches[i].name) << i;
        set_switch(switches[i].name, switches[i].is_on);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(pixel_store); i++) {
        glGetIntegerv(pixel_store[i].name, &saved->pixel_store[i]);
        glPixelStorei(pixel_store[i].name, pixel_store[i].expected);
    }
    glEnable(GL_SCISSOR_TEST);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    glBlendEquation(GL_FUNC_ADD);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthMask(GL_TRUE);
    glStencilMask(~0U);
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    if (saved->clip_origin)
        glClipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
    clear_errors();
}

void host_state_leave(const host_state *saved)
{
    restore_bindings(saved);
    restore_image(saved);
    restore_indexed(saved);
    restore_tests(saved);
    restore_rasterizer(saved);
    for (size_t i = 0; i < G_N_ELEMENTS(switches); i++)
        set_switch(switches[i].name, saved->switches >> i & 1);
    for (size_t i = 0; i < G_N_ELEMENTS(pixel_store); i++)
        glPixelStorei(pixel_store[i].name, saved->pixel_store[i]);
    clear_errors();
}

void host_state_clear(host_state *saved)
{
    if (!saved->stencil_probe)
        return;
    glDeleteFramebuffers(1, &saved->stencil_probe);
    glDeleteRenderbuffers(1, &saved->stencil_buffer);
}
