#include "gl/texture.h"

#include "glsl/library.h"

GLenum gl_format_of(texture_format format)
{
    static const GLenum formats[] = {
        [FORMAT_HALF] = GL_RGBA16F,
        [FORMAT_FULL] = GL_RGBA32F,
        [FORMAT_SRGB8] = GL_SRGB8_ALPHA8,
        [FORMAT_DATA8] = GL_RGBA8,
        [FORMAT_DATA16] = GL_RGBA16,
        [FORMAT_DATA_FULL] = GL_RGBA32F,
        [FORMAT_MASK] = GL_R16,
        [FORMAT_DEPTH_STENCIL] = GL_DEPTH24_STENCIL8,
        [FORMAT_SHADOW] = GL_DEPTH_COMPONENT32F,
        [FORMAT_TWO_HALVES] = GL_RG16F,
        [FORMAT_ONE_FULL] = GL_R32F,
        [FORMAT_WORD] = GL_R32UI,
        [FORMAT_TWO_WORDS] = GL_RG32UI,
        [FORMAT_PACKED] = GL_RGBA32UI,
    };
    return formats[format];
}

static GLenum target_of(texture_shape shape)
{
    static const GLenum targets[] = {
        [LAYOUT_FLAT] = GL_TEXTURE_2D,
        [LAYOUT_CUBE] = GL_TEXTURE_CUBE_MAP,
        [LAYOUT_LAYERS] = GL_TEXTURE_2D_ARRAY,
        [LAYOUT_CUBE_LAYERS] = GL_TEXTURE_CUBE_MAP_ARRAY,
    };
    return shape.samples > 1 ? GL_TEXTURE_2D_MULTISAMPLE : targets[shape.layout];
}

void gpu_texture_select(const gpu_texture *self)
{
    glActiveTexture(GL_TEXTURE0 + UNIT_SCRATCH);
    glBindTexture(self->target, self->name);
}

gpu_texture *gpu_texture_new(texture_shape shape)
{
    gpu_texture *self = g_new(gpu_texture, 1);
    *self = (gpu_texture){.target = target_of(shape), .shape = shape, .sample_count = 1};
    glGenTextures(1, &self->name);
    gpu_texture_select(self);

    GLenum format = gl_format_of(shape.format);
    sheen_size size = shape_stored_size(shape);
    if (shape.samples > 1)
        glTexStorage2DMultisample(self->target, shape.samples, format, size.width, size.height,
                                  GL_TRUE);
    else if (shape.layout == LAYOUT_LAYERS || shape.layout == LAYOUT_CUBE_LAYERS)
        glTexStorage3D(self->target, 1, format, size.width, size.height,
                       shape.layers * (shape.layout == LAYOUT_LAYERS ? 1 : 6));
    else
        glTexStorage2D(self->target, MAX(shape.levels, 1), format, size.width, size.height);

    if (shape.samples > 1)
        glGetTexLevelParameteriv(self->target, 0, GL_TEXTURE_SAMPLES, &self->sample_count);
    GLint is_made = GL_FALSE;
    glGetTexParameteriv(self->target, GL_TEXTURE_IMMUTABLE_FORMAT, &is_made);
    if (!is_made)
        g_clear_pointer(&self, gpu_texture_free);
    return self;
}

void gpu_texture_free(gpu_texture *self)
{
    glDeleteTextures(1, &self->view);
    glDeleteTextures(1, &self->name);
    g_free(self);
}

static gpu_texture view_as(gpu_texture *self, texture_format format)
{
    if (!self->view) {
        glGenTextures(1, &self->view);
        glTextureView(self->view, self->target, self->name, gl_format_of(format), 0,
                      (GLuint)MAX(self->shape.levels, 1), 0,
                      self->shape.layout == LAYOUT_CUBE ? 6 : 1);
    }
    gpu_texture view = {.name = self->view, .target = self->target, .shape = self->shape};
    view.shape.format = format;
    return view;
}

gpu_texture gpu_texture_as_stencil(gpu_texture *self)
{
    gpu_texture view = view_as(self, self->shape.format);
    gpu_texture_select(&view);
    glTexParameteri(view.target, GL_DEPTH_STENCIL_TEXTURE_MODE, GL_STENCIL_INDEX);
    return view;
}

gpu_texture gpu_texture_as_words(gpu_texture *self)
{
    if (self->shape.format == FORMAT_PACKED)
        return *self;
    return view_as(self, self->shape.format == FORMAT_HALF ? FORMAT_TWO_WORDS : FORMAT_WORD);
}

void gpu_texture_bind_image(const gpu_texture *self, int layer, int level)
{
    glBindImageTexture(0, self->name, level, GL_FALSE, layer, GL_WRITE_ONLY,
                       gl_format_of(self->shape.format));
}

void gpu_texture_attach(const gpu_texture *self, GLenum attachment, int layer, int level)
{
    if (!self || self->shape.layout == LAYOUT_FLAT)
        glFramebufferTexture(GL_DRAW_FRAMEBUFFER, attachment, self ? self->name : 0, level);
    else if (self->shape.layout == LAYOUT_CUBE)
        glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, attachment,
                               GL_TEXTURE_CUBE_MAP_POSITIVE_X + (GLenum)layer, self->name, level);
    else
        glFramebufferTextureLayer(GL_DRAW_FRAMEBUFFER, attachment, self->name, level, layer);
}
