/* The device's own programs, which no graph has a say in. Each is made when it is first used, so a
 * frame that can do without one does not wait for it. */
#include "gl/device.h"

#include "glsl/library.h"

#include "color.glsl.h"
#include "screen.vert.h"

typedef struct made_utility {
    utility kind;
    GLuint program;
} made_utility;

static void attach(GLuint program, GLenum stage, const char *defines, const char *text)
{
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 3, (const char *const[]){defines, color_glsl, text}, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

static GLuint make(utility kind)
{
    g_autofree char *defines = g_strdup_printf(
        "#version 430 core\n#define SHEEN_UNIT_SCRATCH %d\n#define SHEEN_COMPUTES %d\n"
        "#define SHEEN_SAMPLES %d\n#define SHEEN_NESTED %d\n#define SHEEN_SAMPLES_ARE_ALIKE %d\n",
        UNIT_SCRATCH, kind.computes, kind.samples, kind.is_nested, kind.samples_are_alike);
    GLuint program = glCreateProgram();
    if (!kind.computes)
        attach(program, GL_VERTEX_SHADER, defines, screen_vert);
    attach(program, kind.computes ? GL_COMPUTE_SHADER : GL_FRAGMENT_SHADER, defines, kind.text);
    glLinkProgram(program);
    return program;
}

static bool are_alike(utility a, utility b)
{
    return a.text == b.text && a.computes == b.computes && a.samples == b.samples &&
           a.is_nested == b.is_nested && a.samples_are_alike == b.samples_are_alike;
}

void device_use_utility(device *self, utility kind)
{
    const GSList *entry = self->utilities;
    while (entry && !are_alike(((const made_utility *)entry->data)->kind, kind))
        entry = entry->next;
    if (!entry) {
        made_utility made = {kind, make(kind)};
        entry = self->utilities = g_slist_prepend(self->utilities, g_memdup2(&made, sizeof made));
    }
    glUseProgram(((const made_utility *)entry->data)->program);
}

void device_clear_utilities(device *self)
{
    for (const GSList *entry = self->utilities; entry; entry = entry->next)
        glDeleteProgram(((const made_utility *)entry->data)->program);
    g_clear_slist(&self->utilities, g_free);
}
