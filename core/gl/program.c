#include "gl/program.h"

#include "glsl/compute.h"
#include "glsl/explain.h"
#include "glsl/forward.h"
#include "support/files.h"

#include <string.h>

static void explain_log(const char *text, const char *log, program_blame *blame, GError **error)
{
    /* Mesa starts a complaint with "0:LINE(COLUMN):", and NVIDIA with "0(LINE) :". */
    g_autoptr(GRegex) pattern =
        g_regex_new("^(?:ERROR: )?0[:(](\\d+)[()\\d ]*: (?!.*warning[: ])(?:error: )?(.*)$",
                    G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_auto(GStrv) parts =
        g_regex_match(pattern, log, 0, &match) ? g_match_info_fetch_all(match) : NULL;
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    guint64 line = parts ? g_ascii_strtoull(parts[1], NULL, 10) : 0;
    if (line == 0 || line > g_strv_length(lines)) {
        input_error(error, "GLSL that it uses does not compile: %s", log);
        return;
    }
    g_autofree char *own = glsl_explain(text, (guint)line, parts[2], blame->sources, &blame->node);
    if (own)
        input_error(error, "%s", own);
    else
        input_error(error, "GLSL that it uses does not compile: %s\n    %s", log,
                    g_strstrip(lines[line - 1]));
}

static bool attach_stage(GLuint program, GLenum kind, const char *text, program_blame *blame,
                         GError **error)
{
    GLuint shader = glCreateShader(kind);
    GLint compiled = GL_FALSE;
    glShaderSource(shader, 1, &text, NULL);
    glCompileShader(shader);
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        GLint size = 0;
        glGetShaderiv(shader, GL_INFO_LOG_LENGTH, &size);
        g_autofree char *log = g_malloc0((gsize)size + 1);
        glGetShaderInfoLog(shader, size, NULL, log);
        explain_log(text, g_strstrip(log), blame, error);
    }
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return compiled;
}

static bool link_stages(GLuint program, const char *fragment, program_blame *blame, GError **error)
{
    GLint linked = GL_FALSE;
    char log[1024] = "";
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    if (linked)
        return true;
    g_autofree char *own =
        glsl_explain_link(fragment, g_strstrip(log), blame->sources, &blame->node);
    return own ? input_error(error, "%s", own)
               : input_error(error, "the driver refuses its shader: %s", log);
}

gpu_program *gpu_program_link(const sheen_program_info *source, program_blame *blame,
                              GError **error)
{
    GLuint name = glCreateProgram();
    bool computes = !source->vertex;
    if ((!computes && !attach_stage(name, GL_VERTEX_SHADER, source->vertex, blame, error)) ||
        !attach_stage(name, computes ? GL_COMPUTE_SHADER : GL_FRAGMENT_SHADER, source->fragment,
                      blame, error) ||
        !link_stages(name, source->fragment, blame, error)) {
        glDeleteProgram(name);
        return NULL;
    }
    gpu_program *self = g_new(gpu_program, 1);
    *self = (gpu_program){name,
                          computes,
                          glGetUniformLocation(name, "sheen_values"),
                          glGetUniformLocation(name, "sheen_view"),
                          glGetUniformLocation(name, "sheen_lights"),
                          glGetUniformLocation(name, "sheen_target"),
                          glGetUniformLocation(name, "sheen_block")};
    return self;
}

gpu_program *gpu_program_link_for(const device *gpu, const plan_program *source,
                                  program_blame *blame, GError **error)
{
    g_autofree char *vertex = NULL;
    g_autofree char *other = NULL;
    if (gpu->is_software)
        glsl_forward_uniforms(&source->info, 4 * (gpu->max_varyings - 1 - source->varying_count),
                              &vertex, &other);
    else if (gpu->prefers_compute && source->can_compute)
        other = glsl_compute_from_fragment(source->info.fragment);
    return gpu_program_link(other ? &(sheen_program_info){vertex, other} : &source->info, blame,
                            error);
}

void gpu_program_free(gpu_program *self)
{
    glDeleteProgram(self->name);
    g_free(self);
}
