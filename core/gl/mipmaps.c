/* In software, glGenerateMipmap() uses shaders that the driver does not keep on disk, which costs
 * every process 50 ms a format. A shader of our own is kept, but takes a millisecond longer
 * for each million texels, so it is only for textures that are small or filled once. */
#include "gl/device.h"

#include "glsl/library.h"

#include "mipmap.comp.h"

/* As in the shader. */
enum { GROUP_SIDE = 8, LOCATION_ENCODES = 0 };

static void shrink_into(const gpu_texture *texture, int level)
{
    GLenum format = gl_format_of(texture->shape.format);
    /* An image cannot be sRGB, so the shader encodes. */
    GLenum written = format == GL_SRGB8_ALPHA8 ? GL_RGBA8 : format;
    GLuint faces = texture->shape.layout == LAYOUT_CUBE ? 6 : 1;
    GLuint views[2];
    glGenTextures(2, views);
    glTextureView(views[0], GL_TEXTURE_2D_ARRAY, texture->name, format, (GLuint)level - 1, 1, 0,
                  faces);
    glTextureView(views[1], GL_TEXTURE_2D_ARRAY, texture->name, written, (GLuint)level, 1, 0,
                  faces);
    glBindTexture(GL_TEXTURE_2D_ARRAY, views[0]);
    glBindImageTexture(0, views[1], 0, GL_TRUE, 0, GL_WRITE_ONLY, written);
    glUniform1i(LOCATION_ENCODES, written != format);
    sheen_size size = size_at_level(texture->shape.size, level);
    glDispatchCompute((GLuint)(size.width + GROUP_SIDE - 1) / GROUP_SIDE,
                      (GLuint)(size.height + GROUP_SIDE - 1) / GROUP_SIDE, faces);
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);
    glDeleteTextures(2, views);
}

void device_mipmap_still(device *self, gpu_texture *texture)
{
    if (!self->is_software || texture->shape.levels <= 1 || texture->has_mipmaps)
        return;
    device_use_utility(self, (utility){mipmap_comp, .computes = true});
    glActiveTexture(GL_TEXTURE0 + UNIT_SCRATCH);
    glBindSampler(UNIT_SCRATCH, self->samplers[SHEEN_CLAMP][SHEEN_BILINEAR]);
    for (int level = 1; level < texture->shape.levels; level++)
        shrink_into(texture, level);
    texture->has_mipmaps = true;
}
