/* A headless context through EGL's device platform. */
#include <sheen/player.h>

#include <epoxy/egl.h>
#include <glib.h>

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

static sheen_context *open_device(EGLDeviceEXT device)
{
    static const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION,
                                     4,
                                     EGL_CONTEXT_MINOR_VERSION,
                                     3,
                                     EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                     EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                     EGL_NONE};
    /* libepoxy aborts on the core eglGetPlatformDisplay(), before a display tells it a version. */
    EGLDisplay display = eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, device, NULL);
    if (display == EGL_NO_DISPLAY || !eglInitialize(display, NULL, NULL) ||
        !eglBindAPI(EGL_OPENGL_API))
        return NULL;
    sheen_context *self = g_new(sheen_context, 1);
    *self = (sheen_context){display,
                            eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version)};
    if (self->context == EGL_NO_CONTEXT ||
        !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, self->context))
        g_clear_pointer(&self, sheen_context_free);
    return self;
}

static EGLint list_devices(EGLDeviceEXT devices[MOST_DEVICES])
{
    EGLint count = 0;
    if (epoxy_has_egl() && epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_EXT_platform_device"))
        eglQueryDevicesEXT(MOST_DEVICES, devices, &count);
    return count;
}

sheen_context *sheen_context_new(int device, sheen_report *report)
{
    EGLDeviceEXT devices[MOST_DEVICES];
    EGLint count = list_devices(devices);
    sheen_context *self = device >= 0 && device < count ? open_device(devices[device]) : NULL;
    for (int software = 0; software < 2 && device == SHEEN_BEST_DEVICE; software++)
        for (int i = 0; i < count && !self; i++)
            self = is_software(devices[i]) == software ? open_device(devices[i]) : NULL;
    if (self)
        return self;

    if (count == 0)
        sheen_report_add(report, SHEEN_ERROR, NULL, NULL,
                         "no OpenGL driver was found; install your GPU's, or Mesa's (on Debian, "
                         "libegl1, libegl-mesa0 and libgl1-mesa-dri)");
    else if (device >= count)
        sheen_report_add(report, SHEEN_ERROR, NULL, NULL, "there is no device %d; the last is %d",
                         device, count - 1);
    else
        sheen_report_add(
            report, SHEEN_ERROR, NULL, NULL,
            "the driver does not offer OpenGL 4.3; update it, or choose another device");
    return NULL;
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
    g_free(context);
}
