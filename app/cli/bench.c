#include "json_output.h"
#include "options.h"

#include <stdio.h>

enum { DEFAULT_FRAMES = 30, MOST_PROFILED_FRAMES = 9 };

typedef struct timings {
    double first_frame_ms, frame_ms;
    double *pass_ms;
} timings;

static double now_ms(void)
{
    return (double)g_get_monotonic_time() / 1000;
}

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *values, size_t count)
{
    qsort(values, count, sizeof *values, compare_doubles);
    return count ? (values[(count - 1) / 2] + values[count / 2]) / 2 : 0;
}

static bool play(session *app, const sheen_plan *plan, size_t frame)
{
    double seconds = (double)frame / sheen_plan_get_info(plan)->fps;
    bool drawn = sheen_player_draw(app->player, seconds, session_size(app, plan), app->report);
    sheen_player_finish(app->player);
    return drawn;
}

static bool time_frames(session *app, const sheen_plan *plan, size_t count, timings *out)
{
    g_autofree double *times = g_new0(double, count);
    for (size_t frame = 1; frame < count; frame++) {
        double start = now_ms();
        if (!play(app, plan, frame))
            return false;
        times[frame - 1] = now_ms() - start;
    }
    out->frame_ms = median(times, count - 1);
    return true;
}

/* A run of its own, since waiting for each pass slows the frame. */
static bool time_passes(session *app, const sheen_plan *plan, size_t count, timings *out)
{
    size_t pass_count = sheen_plan_get_info(plan)->pass_count;
    size_t rounds = MIN(count - 1, MOST_PROFILED_FRAMES);
    g_autofree double *times = g_new0(double, 1 + rounds * pass_count);
    if (!play(app, plan, 0))
        return false;
    sheen_player_set_profiling(app->player, true);
    for (size_t round = 0; round < rounds; round++) {
        if (!play(app, plan, round + 1))
            return false;
        for (size_t pass = 0; pass < pass_count; pass++)
            times[pass * rounds + round] = sheen_player_pass_ms(app->player, pass);
    }
    for (size_t pass = 0; pass < pass_count; pass++)
        out->pass_ms[pass] = median(times + pass * rounds, rounds);
    return true;
}

static json_object *json_ms(double ms)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    return json_object_new_double_s(ms, g_ascii_formatd(text, sizeof text, "%.3f", ms));
}

static json_object *describe(const session *app, const sheen_plan *plan, const timings *times)
{
    json_object *passes = json_object_new_array();
    for (size_t i = 0; i < sheen_plan_get_info(plan)->pass_count; i++) {
        json_object *pass = json_object_new_object();
        json_add_text(pass, "name", sheen_plan_get_pass(plan, i)->name);
        json_object_object_add(pass, "ms", json_ms(times->pass_ms[i]));
        json_object_array_add(passes, pass);
    }
    json_object *json = json_object_new_object();
    json_add_text(json, "renderer", sheen_player_renderer(app->player));
    json_object_object_add(json, "first_frame_ms", json_ms(times->first_frame_ms));
    json_object_object_add(json, "frame_ms", json_ms(times->frame_ms));
    json_object_object_add(json, "passes", passes);
    return json;
}

static void print_timings(const session *app, const sheen_plan *plan, const timings *times)
{
    printf("%s\n%9.2f ms  first frame\n%9.2f ms  each further frame\n",
           sheen_player_renderer(app->player), times->first_frame_ms, times->frame_ms);
    bool is_animated = false;
    for (size_t i = 0; i < sheen_plan_get_info(plan)->pass_count; i++) {
        const sheen_pass_info *pass = sheen_plan_get_pass(plan, i);
        printf("%9.2f ms    pass %zu: %s\n", times->pass_ms[i], i, pass->name);
        is_animated |= pass->animated;
    }
    if (!is_animated)
        puts("Nothing in this graph is animated, so further frames reuse the first. --plain draws "
             "each.");
}

static int bench(session *app, const char *path, size_t frames, bool as_json)
{
    double start = now_ms();
    g_autoptr(sheen_plan) plan = session_open_in_player(app, path);
    if (!plan || !play(app, plan, 0))
        return EXIT_FAILURE;
    g_autofree double *pass_ms = g_new0(double, sheen_plan_get_info(plan)->pass_count);
    timings times = {.first_frame_ms = now_ms() - start, .pass_ms = pass_ms};
    if (!time_frames(app, plan, frames, &times) || !time_passes(app, plan, frames, &times))
        return EXIT_FAILURE;
    if (as_json)
        print_json(describe(app, plan, &times));
    else
        print_timings(app, plan, &times);
    return EXIT_SUCCESS;
}

static int run(session *app, char ***argv)
{
    int frames = DEFAULT_FRAMES;
    gboolean as_json = FALSE;
    const GOptionEntry options[] = {
        {"frames", 0, 0, G_OPTION_ARG_INT, &frames, "Play frames 0 to N-1 (30)", "N"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, "Print JSON", NULL},
        G_OPTION_ENTRY_NULL,
    };
    usage expected = {&bench_command, options,
                      OPTIONS_GRAPH | OPTIONS_PLAIN | OPTIONS_DEVICE | OPTIONS_SIZE, 1, 1};
    char **arguments = options_parse(app, expected, argv);
    if (!arguments)
        return EXIT_USAGE;
    return frames < 1 ? usage_error("--frames must be 1 or more")
                      : bench(app, arguments[0], (size_t)frames, as_json);
}

const command bench_command = {
    "bench",
    "GRAPH",
    "Time a graph's frames and passes",
    "The first frame includes loading and compiling; the other times are medians. A pass whose\n"
    "inputs do not change is not run again, and takes 0 ms.\n",
    run,
};
