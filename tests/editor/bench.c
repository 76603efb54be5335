/* Prints how quick the editor is. The figures depend on the machine, so none of them can fail. */
#include "clocks.h"
#include "user.h"

#include "inspector/number.h"

#define SHOWCASE SOURCE_ROOT "/examples/showcase.json"

enum { NODE_COUNT = 1000, MOVE_COUNT = 400, IDLE_SECONDS = 5 };

static double wall_ms(void)
{
    return ms_on(CLOCK_MONOTONIC);
}

static double cpu_ms_over(clockid_t clock, int seconds)
{
    double cpu = ms_on(clock);
    double start = wall_ms();
    WAIT_UNTIL(wall_ms() - start > seconds * 1000);
    return ms_on(clock) - cpu;
}

/* Thumbnails go on for a while after the viewer has its frame. */
static void wait_for_rest(clockid_t clock)
{
    for (int i = 0; i < 100 && cpu_ms_over(clock, 1) > 50; i++)
        continue;
}

static void time_start(const char *what, const char *path)
{
    const place in_window = {100, 800};
    WAIT_UNTIL(screen_pixel(in_window) == 0);
    double start = wall_ms();
    g_autoptr(GSubprocess) editor =
        start_program(WORDS(BUILD_ROOT "/app/editor/sheen-editor", path));
    clockid_t clock = 0;
    clock_getcpuclockid((pid_t)strtol(g_subprocess_get_identifier(editor), NULL, 10), &clock);
    WAIT_UNTIL(screen_pixel(in_window) != 0);
    g_print("# start, %s: drawn after %.0f ms (target 1000), %.0f ms of CPU\n", what,
            wall_ms() - start, ms_on(clock));
    wait_for_rest(clock);
    g_print("# idle, %s: %.1f ms of CPU in %d s (target 0)\n", what,
            cpu_ms_over(clock, IDLE_SECONDS), IDLE_SECONDS);
    g_subprocess_send_signal(editor, SIGTERM);
    g_subprocess_wait(editor, NULL, NULL);
}

static void start_and_idle(void)
{
    time_start("welcome page", NULL);
    time_start("showcase", SHOWCASE);
}

static void count_one(int *count)
{
    ++*count;
}

/* Drags to and fro at the rate of a mouse, and prints how often `source` signals meanwhile. */
static void time_drag(const char *what, int target, int button, place from, int stride,
                      void *source, const char *signal)
{
    g_autoptr(GString) moves = g_string_new("xdotool");
    for (int i = 0; i < MOVE_COUNT; i++)
        g_string_append_printf(moves, " mousemove %d %d sleep 0.008",
                               from.x + stride * (50 - abs(i % 100 - 50)), from.y + i % 100 / 4);
    g_auto(GStrv) arguments = g_strsplit(moves->str, " ", -1);
    int count = 0;
    xdotool("mousemove %d %d mousedown %d", from.x, from.y, button);
    g_autoptr(GSubprocess) mouse = start_program((const char *const *)arguments);
    gulong counter = g_signal_connect_swapped(source, signal, G_CALLBACK(count_one), &count);
    double start = wall_ms();
    double cpu = ms_on(CLOCK_THREAD_CPUTIME_ID);
    double all_cpu = ms_on(CLOCK_PROCESS_CPUTIME_ID);
    WAIT_UNTIL(!g_subprocess_get_identifier(mouse));
    g_print("# %s: %.1f a second (target %d); CPU for each, %.1f ms interface, %.1f ms in all\n",
            what, count * 1000 / (wall_ms() - start), target,
            (ms_on(CLOCK_THREAD_CPUTIME_ID) - cpu) / MAX(count, 1),
            (ms_on(CLOCK_PROCESS_CPUTIME_ID) - all_cpu) / MAX(count, 1));
    g_signal_handler_disconnect(source, counter);
    xdotool("mouseup %d", button);
}

static void time_canvas(const char *what, int button, place from)
{
    wait_for_rest(CLOCK_PROCESS_CPUTIME_ID);
    time_drag(what, 30, button, from, 5, gtk_widget_get_frame_clock(the_canvas()->area), "paint");
}

static void pan(void)
{
    g_autofree char *grid = grid_sketch(NODE_COUNT);
    g_autofree char *sketch = g_strconcat("output: 'n1', ", grid, NULL);
    open_sketch(sketch);
    time_canvas("pan 1,000 nodes, all in view, frames", MIDDLE_BUTTON, canvas_share(0.3, 0.5));
    canvas_frame(the_canvas(), box_of("n500")->bounds);
    time_canvas("pan 1,000 nodes, zoomed in, frames", MIDDLE_BUTTON, canvas_share(0.3, 0.5));
    time_canvas("move one of 1,000 nodes, frames", LEFT_BUTTON, header_of("n500"));
}

typedef struct pulse {
    double wall, cpu, longest_wall, longest_cpu;
} pulse;

static gboolean beat(void *data)
{
    pulse *last = data;
    double cpu = ms_on(CLOCK_THREAD_CPUTIME_ID);
    *last = (pulse){wall_ms(), cpu, MAX(last->longest_wall, wall_ms() - last->wall),
                    MAX(last->longest_cpu, cpu - last->cpu)};
    return G_SOURCE_CONTINUE;
}

static void time_stalls(const char *what)
{
    pulse last = {wall_ms(), ms_on(CLOCK_THREAD_CPUTIME_ID)};
    guint heart = g_timeout_add(5, beat, &last);
    viewed_picture();
    double frame_ms = editor_renderer_frame(the_renderer())->ms;
    wait_for_rest(CLOCK_PROCESS_CPUTIME_ID);
    g_source_remove(heart);
    g_print("# longest stall, %s: %.0f ms (target 100), %.0f ms of CPU; the frame took %.0f ms\n",
            what, last.longest_wall, last.longest_cpu, frame_ms);
}

static void time_slider(const char *node, const char *input)
{
    g_autofree char *what = g_strdup_printf("drag %s.%s, viewer updates", node, input);
    editor_document_select_only(the_document(), node);
    place number = middle_of(inspector_control(input, EDITOR_TYPE_NUMBER));
    wait_for_rest(CLOCK_PROCESS_CPUTIME_ID);
    time_drag(what, 15, LEFT_BUTTON, number, -1, the_renderer(), "rendered");
    sheen_size size = editor_renderer_frame(the_renderer())->size;
    g_print("# its last update was %d x %d\n", size.width, size.height);
    press("ctrl+z");
}

static void showcase(void)
{
    open_file(SHOWCASE);
    time_stalls("cold compiles");
    time_slider("camera", "fov");
    time_slider("sun", "intensity");
    sheen_graph_set_property(the_graph(), "size", "[3840, 2160]");
    editor_document_commit(the_document(), 0);
    time_stalls("at 3840 x 2160");
}

void add_tests(void)
{
    g_setenv("MESA_SHADER_CACHE_DISABLE", "true", TRUE);
    start_application(1);
    ADD_TEST(start_and_idle);
    ADD_TEST(showcase);
    ADD_TEST(pan);
}
