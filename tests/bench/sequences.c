/* How well rendering, readback and encoding overlap. At best, a sequence takes the larger of its
 * render time and its CPU time over the cores. */
#include "timing.h"

#include <stdio.h>

enum { FRAMES_A_CORE = 30 };

typedef struct sequence {
    const char *name, *graph, *output;
} sequence;

static void time_sequence(const void *row)
{
    const sequence *self = row;
    g_auto(outcome) nproc = shell(0, "nproc");
    guint cores = (guint)g_ascii_strtoull(nproc.out, NULL, 10);
    guint frames = FRAMES_A_CORE * cores;
    g_autofree char *range = g_strdup_printf("0-%u", frames - 1);
    expect_shell(0, "rm -rf out && mkdir out", NULL);
    playing played = time_playing(self->graph, WORDS("--size", "1920x1080"));
    double rendering = played.first_frame_ms + played.frame_ms * (frames - 1);
    cost spent = time_command(WORDS(SHEEN, "render", self->graph, "--size", "1920x1080", "--frames",
                                    range, "-o", self->output),
                              0, 1);
    printf("| %s | %.1f | %.1f | %.1f | %.2f | %.0f |\n", self->name, spent.wall_ms / frames,
           rendering / frames, spent.cpu_ms / cores / frames,
           spent.wall_ms / MAX(rendering, spent.cpu_ms / cores), spent.peak_mb);
}

#define PHOTO "photo = image(file: 'assets/photo.png', uv: @slide)"

void add_tests(void)
{
    /* A still is drawn only once, so in software it loads the encoders as a fast GPU does. */
    static const sequence rows[] = {
        {"scene, PNG", CONFORMANCE "/time_drives_rotation.json", "out/%04d.png"},
        {"pan, PNG", "pan.json", "out/%04d.png"},
        {"still, PNG", "still.json", "out/%04d.png"},
        {"pan, JPEG", "pan.json", "out/%04d.jpg"},
        {"pan, EXR", "pan.json", "out/%04d.exr"},
        {"EXR plate, PNG", "plate.json", "out/%04d.png"},
        {"pan, MP4", "pan.json", "out/all.mp4"},
    };
    write_sketch("pan.json", "slide = uv_transform(offset: @clock)" PHOTO);
    write_sketch("still.json", "slide = uv_transform()" PHOTO);
    write_sketch("plate.json",
                 "plate = video(file: 'plate0.exr', loop: true) graded = grade(color: @plate)");
    expect_shell(0, "sheen render pan.json --size 1920x1080 --frames 0-29 -o plate%d.exr", NULL);
    print_heading("| sequence | ms a frame | rendering alone | CPU ÷ cores | ÷ the larger | peak "
                  "memory, MB |");
    ADD_ROWS(time_sequence, rows);
}
