#include "gl/program.h"

#include "support/files.h"

#include <string.h>

/* Drivers start a complaint with "0:LINE" or "0(LINE)". */
static char *line_at_fault(const char *text, const char *log)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    guint64 number = log[0] == '0' && log[1] ? g_ascii_strtoull(log + 2, NULL, 10) : 0;
    if (number == 0 || number > g_strv_length(lines))
        return g_strdup("");
    return g_strdup_printf("\n    %s", g_strstrip(lines[number - 1]));
}

static bool attach_stage(GLuint program, GLenum kind, const char *text, GError **error)
{
    GLuint shader = glCreateShader(kind);
    GLint compiled = GL_FALSE;
    glShaderSource(shader, 1, &text, NULL);
    glCompileShader(shader);
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        char log[1024] = "";
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
        g_autofree char *line = line_at_fault(text, log);
        input_error(error, "GLSL that it uses does not compile: %s%s", g_strstrip(log), line);
    }
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return compiled;
}

static bool link_stages(GLuint program, GError **error)
{
    GLint linked = GL_FALSE;
    char log[1024] = "";
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    return linked || input_error(error, "the driver refuses its shader: %s", g_strstrip(log));
}

gpu_program *gpu_program_link(const sheen_program_info *source, GError **error)
{
    GLuint name = glCreateProgram();
    if (!attach_stage(name, GL_VERTEX_SHADER, source->vertex, error) ||
        !attach_stage(name, GL_FRAGMENT_SHADER, source->fragment, error) ||
        !link_stages(name, error)) {
        glDeleteProgram(name);
        return NULL;
    }
    gpu_program *self = g_new(gpu_program, 1);
    *self = (gpu_program){
        name, glGetUniformLocation(name, "sheen_values"), glGetUniformLocation(name, "sheen_view"),
        glGetUniformLocation(name, "sheen_lights"), glGetUniformLocation(name, "sheen_target")};
    return self;
}

void gpu_program_free(gpu_program *self)
{
    glDeleteProgram(self->name);
    g_free(self);
}
