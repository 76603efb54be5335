/* How well rendering, readback and encoding overlap. At best, a sequence takes the larger of its
 * render time and its CPU time over the cores. */
#include "timing.h"

#include "shell.h"

#include <stdio.h>

enum { FRAMES_A_CORE = 20 };

typedef struct sequence {
    const char *name, *graph, *output;
} sequence;

static double render_ms(const char *graph, guint frames)
{
    g_auto(outcome) result =
        shell(0, "sheen bench '%s' --size 1920x1080 --frames 12 --json", graph);
    g_autoptr(json_object) times = json_tokener_parse(result.out);
    return json_object_get_double(json_object_object_get(times, "first_frame_ms")) +
           json_object_get_double(json_object_object_get(times, "frame_ms")) * (frames - 1);
}

static void time_sequence(const void *row)
{
    const sequence *self = row;
    g_auto(outcome) nproc = shell(0, "nproc");
    guint cores = (guint)g_ascii_strtoull(nproc.out, NULL, 10);
    guint frames = FRAMES_A_CORE * cores;
    g_autofree char *range = g_strdup_printf("0-%u", frames - 1);
    expect_shell(0, "rm -rf out && mkdir out", NULL);
    /* The first fills the caches. */
    render_ms(self->graph, frames);
    double rendering = render_ms(self->graph, frames);
    cost spent = time_command(WORDS(SHEEN, "render", self->graph, "--size", "1920x1080", "--frames",
                                    range, "-o", self->output),
                              0, 1);
    printf("%-14s %u frames in %5.0f ms; render %5.0f ms, CPU over %u cores %5.0f ms: %.2fx, %.0f "
           "MB\n",
           self->name, frames, spent.wall_ms, rendering, cores, spent.cpu_ms / cores,
           spent.wall_ms / MAX(rendering, spent.cpu_ms / cores), spent.peak_mb);
}

#define LIGHT SOURCE_ROOT "/examples/heat_haze.json"
#define HEAVY SOURCE_ROOT "/examples/showcase.json"

void add_tests(void)
{
    static const sequence rows[] = {
        {"haze PNG", LIGHT, "out/%04d.png"},  {"showcase PNG", HEAVY, "out/%04d.png"},
        {"haze JPEG", LIGHT, "out/%04d.jpg"}, {"haze EXR", LIGHT, "out/%04d.exr"},
        {"haze MP4", LIGHT, "out/all.mp4"},
    };
    ADD_ROWS(time_sequence, rows);
}
