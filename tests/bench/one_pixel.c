/* The least that a program with headless OpenGL pays: it draws one pixel and reads it back. */
#include <epoxy/egl.h>
#include <epoxy/gl.h>

static bool open_context(void)
{
    static const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 4, EGL_CONTEXT_MINOR_VERSION, 3,
                                     EGL_NONE};
    EGLDeviceEXT device = NULL;
    EGLint count = 0;
    if (!eglQueryDevicesEXT(1, &device, &count) || count == 0)
        return false;
    EGLDisplay display = eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, device, NULL);
    return eglInitialize(display, NULL, NULL) && eglBindAPI(EGL_OPENGL_API) &&
           eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE,
                          eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version));
}

static void attach(GLuint program, GLenum stage, const char *source)
{
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

static void bind_target(void)
{
    GLuint texture = 0;
    GLuint framebuffer = 0;
    GLuint vertices = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA8, 1, 1);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, texture, 0);
    glViewport(0, 0, 1, 1);
    glGenVertexArrays(1, &vertices);
    glBindVertexArray(vertices);
}

int main(void)
{
    if (!open_context())
        return 1;
    bind_target();
    GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER,
           "#version 430\nvoid main() { gl_Position = vec4(0, 0, 0, 1); }");
    attach(program, GL_FRAGMENT_SHADER, "#version 430\nout vec4 c; void main() { c = vec4(1); }");
    glLinkProgram(program);
    glUseProgram(program);
    glDrawArrays(GL_POINTS, 0, 1);
    GLubyte pixel[4] = {0};
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
    return pixel[0] != 255;
}
