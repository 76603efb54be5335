#include "gl/exchange.h"

#include "gl/host_state.h"
#include "support/files.h"
#include "support/hash.h"

#include "color.glsl.h"
#include "exchange.frag.h"
#include "screen.vert.h"

typedef struct conversion {
    bool decodes, encodes, premultiplies;
} conversion;

gpu_program *exchange_program_link(GError **error)
{
    g_autofree char *vertex = g_strconcat("#version 430 core\n", screen_vert, NULL);
    g_autofree char *fragment = g_strconcat("#version 430 core\n", color_glsl, exchange_frag, NULL);
    return gpu_program_link(&(sheen_program_info){.vertex = vertex, .fragment = fragment},
                            &(program_blame){0}, error);
}

static bool bind_lent(GLuint name, GError **error)
{
    glActiveTexture(GL_TEXTURE0);
    if (glIsTexture(name)) {
        glBindTexture(GL_TEXTURE_2D, name);
        if (glGetError() == GL_NO_ERROR)
            return true;
    }
    return input_error(error, "%u is not a GL_TEXTURE_2D of this context", name);
}

static GLint texture_property(GLenum which)
{
    GLint level = 0;
    GLint value = 0;
    glGetTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, &level);
    glGetTexLevelParameteriv(GL_TEXTURE_2D, level, which, &value);
    return value;
}

static bool is_srgb_format(GLint format)
{
    GLint encoding = GL_LINEAR;
    glGetInternalformativ(GL_TEXTURE_2D, (GLenum)format, GL_COLOR_ENCODING, 1, &encoding);
    return encoding == GL_SRGB;
}

image *exchange_describe(lent_texture *lent, GLuint name, const char *key, GError **error)
{
    if (!bind_lent(name, error))
        return NULL;
    sheen_size size = {texture_property(GL_TEXTURE_WIDTH), texture_property(GL_TEXTURE_HEIGHT)};
    GLint type = texture_property(GL_TEXTURE_RED_TYPE);
    bool is_float = type == GL_FLOAT;
    if (!is_float && type != GL_UNSIGNED_NORMALIZED) {
        input_error(error, "texture %u holds no colours; give it a format such as GL_RGBA8", name);
        return NULL;
    }
    if (!image_check_size(size.width, size.height, error))
        return NULL;
    bool is_srgb = is_srgb_format(texture_property(GL_TEXTURE_INTERNAL_FORMAT));
    *lent = (lent_texture){name, .holds_srgb = !is_float, .samples_as_linear = is_float || is_srgb};

    image_format fixed = texture_property(GL_TEXTURE_RED_SIZE) > 8 ? IMAGE_RGBA16 : IMAGE_RGBA8;
    image *file = g_atomic_rc_box_new(image);
    *file = (image){.size = size,
                    .format = is_float ? IMAGE_RGBA32F : fixed,
                    .opaque = texture_property(GL_TEXTURE_ALPHA_SIZE) == 0,
                    .lent = lent};
    const int traits[] = {size.width, size.height, (int)file->format, file->opaque};
    file->stamp = hash_bytes(hash_text(0, key), traits, sizeof traits);
    return file;
}

/* From the texture on unit 0, with no encoding but `how`. */
static void copy(device *gl, const gpu_program *program, sheen_viewport area, conversion how)
{
    glBindSampler(0, gl->samplers[SHEEN_CLAMP][SHEEN_NEAREST]);
    glUseProgram(program->name);
    glUniform4f(program->target, (float)area.x, (float)area.y, (float)area.size.width,
                (float)area.size.height);
    glUniform4f(program->values, how.decodes, how.encodes, how.premultiplies, 0);
    glViewport(area.x, area.y, area.size.width, area.size.height);
    glScissor(area.x, area.y, area.size.width, area.size.height);
    glDisable(GL_FRAMEBUFFER_SRGB);
    device_draw_screen(gl);
    glEnable(GL_FRAMEBUFFER_SRGB);
}

/* Leaves in `target` what gpu_texture_fill() would for a file. */
static bool import(device *gl, const gpu_program *program, const lent_texture *lent, bool as_data,
                   gpu_texture *target, GError **error)
{
    if (!bind_lent(lent->name, error))
        return false;
    bool keeps_levels = as_data || target->shape.format == FORMAT_SRGB8;
    conversion how = {.decodes = !keeps_levels && !lent->samples_as_linear,
                      .encodes = keeps_levels && lent->holds_srgb && lent->samples_as_linear,
                      .premultiplies = !keeps_levels};
    device_set_pipeline((pipeline){0});
    device_draw_into(gl, target, NULL, 0, 0);
    copy(gl, program, (sheen_viewport){.size = target->shape.size}, how);
    target->has_mipmaps = false;
    return true;
}

static void spread_editions(sheen_player *player)
{
    const GPtrArray *passes = player->play->plan->passes;
    for (guint i = 0; i < passes->len; i++) {
        const plan_pass *pass = passes->pdata[i];
        uint64_t edition = 0;
        for (guint j = 0; j < pass->reads->len; j++) {
            const plan_texture *read = pass->reads->pdata[j];
            edition = MAX(edition, player->slots[read->index].edition);
        }
        for (int channel = 0; channel < CHANNEL_COUNT; channel++)
            if (pass->writes[channel])
                player->slots[pass->writes[channel]->index].edition = edition;
    }
}

bool exchange_import(sheen_player *player, const gpu_program *program, uint64_t edition,
                     GError **error)
{
    const GPtrArray *textures = player->play->plan->textures;
    for (guint i = 0; i < textures->len; i++) {
        const plan_texture *texture = textures->pdata[i];
        const image *file =
            texture->expr && texture->expr->kind == EXPR_FILE ? texture->expr->detail : NULL;
        if (!file || !file->lent)
            continue;
        if (!import(&player->device, program, file->lent, texture->expr->code,
                    player->slots[i].texture, error))
            return false;
        player->slots[i].edition = edition;
        for (size_t j = 0; j < player->play->plan->info.memory_count; j++)
            player->slots[player->play->plan->memories[j]->index].edition = edition;
    }
    spread_editions(player);
    return true;
}

bool exchange_export(sheen_player *player, const gpu_program *program, sheen_viewport viewport,
                     GError **error)
{
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, viewport.framebuffer);
    if (glGetError() != GL_NO_ERROR ||
        glCheckFramebufferStatus(GL_DRAW_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        return input_error(error, "%u is not a complete framebuffer of this context",
                           viewport.framebuffer);
    /* A view gives the stored levels; decoding and encoding again could change them. */
    GLuint levels = 0;
    glGenTextures(1, &levels);
    glTextureView(levels, GL_TEXTURE_2D, player->frame->name, GL_RGBA8, 0, 1, 0, 1);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, levels);
    device_set_pipeline((pipeline){0});
    for (GLuint buffer = 1; buffer < HOST_DRAW_BUFFERS; buffer++)
        glColorMaski(buffer, GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    copy(&player->device, program, viewport, (conversion){0});
    glDeleteTextures(1, &levels);
    GLenum code = glGetError();
    return code == GL_NO_ERROR || input_error(error, "the driver failed with GL error 0x%x", code);
}
