#include "screen.h"

#include <X11/Xutil.h>
#include <gdk/x11/gdkx.h>
#include <sys/prctl.h>

enum { SCREEN_WIDTH = 1680, SCREEN_HEIGHT = 900, DRAG_STEPS = 3, PATIENCE_SECONDS = 120 };

static void end_with_parent(void *unused G_GNUC_UNUSED)
{
    prctl(PR_SET_PDEATHSIG, SIGTERM);
}

GSubprocess *start_program(const char *const *arguments)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE);
    g_subprocess_launcher_set_child_setup(launcher, end_with_parent, NULL, NULL);
    GSubprocess *program = g_subprocess_launcher_spawnv(launcher, arguments, &error);
    g_assert_no_error(error);
    return program;
}

static void isolate_from_desktop(void)
{
    static const char *const settings[][2] = {
        {"GDK_BACKEND", "x11"},        {"GDK_DEBUG", "gl-disable"},
        {"GTK_A11Y", "test"},          {"GSETTINGS_BACKEND", "memory"},
        {"GIO_USE_VFS", "local"},      {"GIO_USE_VOLUME_MONITOR", "unix"},
        {"G_DEBUG", "fatal-warnings"}, {"DBUS_SESSION_BUS_ADDRESS", "disabled:"},
        {"GTK_IM_MODULE", "simple"},   {"LC_ALL", "C.UTF-8"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++)
        g_setenv(settings[i][0], settings[i][1], TRUE);
    g_autofree char *folder = g_get_current_dir();
    g_setenv("XDG_STATE_HOME", folder, TRUE);
    g_setenv("XDG_CONFIG_HOME", folder, TRUE);
}

void screen_start(int scale)
{
    isolate_from_desktop();
    g_autofree char *size =
        g_strdup_printf("%dx%dx24", SCREEN_WIDTH * scale, SCREEN_HEIGHT * scale);
    static GSubprocess *server;
    server = start_program(
        WORDS("Xvfb", "-displayfd", "1", "-screen", "0", size, "-r", "-nolisten", "tcp"));
    g_autoptr(GDataInputStream) said =
        g_data_input_stream_new(g_subprocess_get_stdout_pipe(server));
    g_autofree char *number = g_data_input_stream_read_line(said, NULL, NULL, NULL);
    g_assert_nonnull(number);
    g_autofree char *display = g_strconcat(":", number, NULL);
    g_setenv("DISPLAY", display, TRUE);
    g_setenv("GDK_SCALE", (char[]){(char)('0' + scale), '\0'}, TRUE);
}

static XImage *grab_screen(place at, int width, int height)
{
    Display *display = gdk_x11_display_get_xdisplay(gdk_display_get_default());
    return XGetImage(display, DefaultRootWindow(display), at.x, at.y, (unsigned)width,
                     (unsigned)height, AllPlanes, ZPixmap);
}

guint32 screen_pixel(place at)
{
    XImage *image = grab_screen(at, 1, 1);
    guint32 pixel = (guint32)XGetPixel(image, 0, 0) & 0xffffff;
    XDestroyImage(image);
    return pixel;
}

void save_screen(const char *path)
{
    Display *display = gdk_x11_display_get_xdisplay(gdk_display_get_default());
    XImage *image = grab_screen((place){0}, DisplayWidth(display, 0), DisplayHeight(display, 0));
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data((unsigned char *)image->data, CAIRO_FORMAT_RGB24,
                                            image->width, image->height, image->bytes_per_line);
    cairo_surface_write_to_png(surface, path);
    cairo_surface_destroy(surface);
    XDestroyImage(image);
}

static gboolean wake(void *unused G_GNUC_UNUSED)
{
    return G_SOURCE_CONTINUE;
}

void keep_waiting(gint64 since, const char *what)
{
    if (g_get_monotonic_time() - since > (gint64)PATIENCE_SECONDS * G_USEC_PER_SEC) {
        g_autofree char *name = g_path_get_basename(g_test_get_path());
        g_autofree char *path = g_strconcat(BUILD_ROOT "/tests/editor/", name, ".png", NULL);
        save_screen(path);
        g_error("gave up waiting for %s; see %s", what, path);
    }
    guint alarm = g_timeout_add(10, wake, NULL);
    g_main_context_iteration(NULL, TRUE);
    g_source_remove(alarm);
}

/* GTK holds back the pointer's motion, and lays widgets out, until a window's next frame. */
static void wait_for_frame(GtkWidget *window)
{
    if (!gtk_widget_get_mapped(window))
        return;
    g_autoptr(GdkFrameClock) clock = g_object_ref(gtk_widget_get_frame_clock(window));
    gint64 last = gdk_frame_clock_get_frame_counter(clock);
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_UPDATE);
    WAIT_UNTIL(gdk_frame_clock_get_frame_counter(clock) > last || !gtk_widget_get_mapped(window));
}

void catch_up(void)
{
    Display *display = gdk_x11_display_get_xdisplay(gdk_display_get_default());
    XSync(display, False);
    WAIT_UNTIL(!XPending(display));
    g_autolist(GtkWidget) windows = gtk_window_list_toplevels();
    for (const GList *window = windows; window; window = window->next)
        g_object_ref(window->data);
    for (const GList *window = windows; window; window = window->next)
        wait_for_frame(window->data);
}

static Window x_window_of(void *widget)
{
    return gdk_x11_surface_get_xid(gtk_native_get_surface(gtk_widget_get_native(widget)));
}

place place_in(void *widget, double x, double y)
{
    GtkNative *native = gtk_widget_get_native(widget);
    Display *display = gdk_x11_display_get_xdisplay(gdk_display_get_default());
    int scale = gtk_widget_get_scale_factor(widget);
    double left = 0;
    double top = 0;
    gtk_native_get_surface_transform(native, &left, &top);
    g_assert_true(gtk_widget_translate_coordinates(widget, GTK_WIDGET(native), x, y, &x, &y));
    place at = {0};
    Window child = None;
    XTranslateCoordinates(display, x_window_of(widget), DefaultRootWindow(display),
                          (int)lround((x + left) * scale), (int)lround((y + top) * scale), &at.x,
                          &at.y, &child);
    return at;
}

place middle_of(void *widget)
{
    WAIT_UNTIL(gtk_widget_get_width(widget) > 0);
    return place_in(widget, gtk_widget_get_width(widget) / 2.0,
                    gtk_widget_get_height(widget) / 2.0);
}

place beside(place start, int dx, int dy)
{
    return (place){start.x + dx, start.y + dy};
}

void xdotool(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *commands = g_strdup_vprintf(format, args);
    va_end(args);
    g_autofree char *line = g_strconcat("xdotool ", commands, NULL);
    g_auto(GStrv) arguments = NULL;
    int status = 0;
    g_assert_true(g_shell_parse_argv(line, NULL, &arguments, NULL));
    /* With these flags GLib need not copy this large process. */
    g_assert_true(g_spawn_sync(NULL, arguments, NULL,
                               G_SPAWN_SEARCH_PATH | G_SPAWN_LEAVE_DESCRIPTORS_OPEN, NULL, NULL,
                               NULL, NULL, &status, NULL));
    g_assert_cmpint(status, ==, 0);
    catch_up();
}

/* There is no window manager to do these two. */
void give_keyboard(void *window)
{
    WAIT_UNTIL(gtk_widget_get_mapped(window));
    catch_up();
    xdotool("windowraise %lu windowfocus %lu", x_window_of(window), x_window_of(window));
    WAIT_UNTIL(gtk_window_is_active(window));
}

void move_window(void *window, place to)
{
    xdotool("windowmove %lu %d %d", x_window_of(window), to.x, to.y);
}

void press(const char *keys)
{
    xdotool("key --delay 0 %s", keys);
}

void type_text(const char *text)
{
    /* xdotool would type a line feed as a key that no keyboard has. */
    xdotool("type --delay 0 -- '%.*s'", (int)strcspn(text, "\n"), text);
    if (g_str_has_suffix(text, "\n"))
        press("Return");
}

void hover(place at)
{
    xdotool("mousemove %d %d", at.x, at.y);
}

static void set_held(const char *held, const char *verb)
{
    if (held)
        xdotool("%s --delay 0 %s", verb, held);
}

void click_with(const char *held, int button, place at)
{
    set_held(held, "keydown");
    xdotool("mousemove %d %d mousedown %d mouseup %d", at.x, at.y, button, button);
    set_held(held, "keyup");
}

void click(place at)
{
    click_with(NULL, LEFT_BUTTON, at);
}

void double_click(place at)
{
    xdotool("mousemove %d %d mousedown 1 mouseup 1 mousedown 1 mouseup 1", at.x, at.y);
}

static void sweep(int button, place from, place to)
{
    xdotool("mousemove %d %d mousedown %d", from.x, from.y, button);
    for (int step = 1; step <= DRAG_STEPS; step++)
        hover(
            beside(from, (to.x - from.x) * step / DRAG_STEPS, (to.y - from.y) * step / DRAG_STEPS));
}

void drag_with(const char *held, int button, place from, place to)
{
    set_held(held, "keydown");
    sweep(button, from, to);
    xdotool("mouseup %d", button);
    set_held(held, "keyup");
}

void drag(place from, place to)
{
    drag_with(NULL, LEFT_BUTTON, from, to);
}

void drag_and_hold(place from, place to)
{
    sweep(LEFT_BUTTON, from, to);
}

void let_go(void)
{
    xdotool("mouseup 1");
}
