/* A headless context through EGL's device platform. */
#include <sheen/player.h>

#include "support/files.h"

#include <dlfcn.h>
#include <epoxy/egl.h>
#include <malloc.h>

enum { MOST_DEVICES = 64 };

struct sheen_context {
    EGLDisplay display;
    EGLContext context;
};

static bool is_software(EGLDeviceEXT device)
{
    const char *extensions = eglQueryDeviceStringEXT(device, EGL_EXTENSIONS);
    return extensions && epoxy_extension_in_string(extensions, "EGL_MESA_device_software");
}

/* `version` is 43 for OpenGL 4.3. A driver gives that or a later one. */
static sheen_context *make_current(EGLDisplay display, int version)
{
    const EGLint wishes[] = {EGL_CONTEXT_MAJOR_VERSION,
                             version / 10,
                             EGL_CONTEXT_MINOR_VERSION,
                             version % 10,
                             EGL_CONTEXT_OPENGL_PROFILE_MASK,
                             EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                             EGL_NONE};
    if (!eglBindAPI(EGL_OPENGL_API))
        return NULL;
    sheen_context *self = g_new(sheen_context, 1);
    *self = (sheen_context){display,
                            eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wishes)};
    if (self->context == EGL_NO_CONTEXT ||
        !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, self->context))
        g_clear_pointer(&self, sheen_context_free);
    return self;
}

static void explain_refusal(EGLDisplay display, GError **error)
{
    sheen_context *older = make_current(display, 32);
    if (older)
        input_error(error,
                    "Sheen needs OpenGL 4.3, and the driver of %s offers only %s; update it, or "
                    "choose another device",
                    glGetString(GL_RENDERER), glGetString(GL_VERSION));
    else
        input_error(error, "the driver does not offer OpenGL 4.3, or has no memory left for it; "
                           "update it, or choose another device");
    sheen_context_free(older);
}

static sheen_context *open_device(EGLDeviceEXT device, GError **error)
{
    /* libepoxy aborts on the core eglGetPlatformDisplay(), before a display tells it a version. */
    EGLDisplay display = eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, device, NULL);
    if (display == EGL_NO_DISPLAY || !eglInitialize(display, NULL, NULL)) {
        input_error(error, "the OpenGL driver does not start; check that all of it is installed "
                           "(Mesa's needs libgl1-mesa-dri on Debian), and that you may use the "
                           "device");
        return NULL;
    }
    sheen_context *self = make_current(display, 43);
    if (!self)
        explain_refusal(display, error);
    return self;
}

/* Without one of these, libepoxy aborts at the first GL call. It would load them anyway. */
static bool has_gl_library(void)
{
    return dlopen("libGL.so.1", RTLD_LAZY) || dlopen("libOpenGL.so.0", RTLD_LAZY);
}

static EGLint list_devices(EGLDeviceEXT devices[MOST_DEVICES], sheen_report *report)
{
    EGLint count = 0;
    if (epoxy_has_egl() && has_gl_library() &&
        epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_EXT_platform_device"))
        eglQueryDevicesEXT(MOST_DEVICES, devices, &count);
    if (count == 0)
        sheen_report_add(report, SHEEN_ERROR, NULL, NULL,
                         "no OpenGL driver was found; install your GPU's, or Mesa's (on Debian, "
                         "libegl1, libopengl0, libegl-mesa0 and libgl1-mesa-dri)");
    return count;
}

int sheen_device_count(sheen_report *report)
{
    EGLDeviceEXT devices[MOST_DEVICES];
    return list_devices(devices, report);
}

/* The error is that of the device that would have been best. */
static sheen_context *open_best(EGLDeviceEXT *devices, EGLint count, GError **error)
{
    sheen_context *self = NULL;
    for (int software = 0; software < 2; software++)
        for (int i = 0; i < count && !self; i++)
            if (is_software(devices[i]) == software)
                self = open_device(devices[i], *error ? NULL : error);
    return self;
}

/* Software GL allocates and frees megabytes of triangles in each frame. Left to itself, glibc hands
 * them back to the kernel each time, which takes up to a fifth of the frame. */
static void keep_freed_memory(void)
{
    mallopt(M_MMAP_THRESHOLD, 16 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
}

sheen_context *sheen_context_new(int device, sheen_report *report)
{
    keep_freed_memory();
    EGLDeviceEXT devices[MOST_DEVICES];
    EGLint count = list_devices(devices, report);
    g_autoptr(GError) error = NULL;
    sheen_context *self = NULL;
    if (device == SHEEN_BEST_DEVICE)
        self = open_best(devices, count, &error);
    else if (device >= 0 && device < count)
        self = open_device(devices[device], &error);
    else if (count > 0)
        input_error(&error, "there is no device %d; the last is %d", device, count - 1);
    if (!self && error)
        sheen_report_add(report, SHEEN_ERROR, NULL, NULL, "%s", error->message);
    return self;
}

void sheen_context_free(sheen_context *context)
{
    if (!context)
        return;
    /* The display stays initialised: it is the process's, and other contexts may be using it. */
    if (context->context != EGL_NO_CONTEXT) {
        eglMakeCurrent(context->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(context->display, context->context);
    }
    /* Left to the thread's end, this would race with EGL's own clean-up as the process exits. */
    eglReleaseThread();
    g_free(context);
}
