/* Videos and numbered pictures as sources. */
#include "shell.h"

#include <unistd.h>

#define FFMPEG "ffmpeg -v error -nostdin "
/* Frame n has the sRGB grey 2n. */
#define COUNTER(rate)                                                                              \
    FFMPEG "-f lavfi -i \"color=s=32x16:r=" rate                                                   \
           ",format=gbrp,geq=r=2*N:g=2*N:b=2*N\" -frames:v 120 "
#define STEPS(more) "fps: 10, clip = video(file: 'steps/step_09.png'" more ")"

typedef struct clip {
    const char *name, *command;
    double fps;
} clip;

static void a_frame_depends_on_the_time_alone(const void *row)
{
    const clip *self = row;
    g_autofree char *line = g_strdup_printf("%s %s", self->command, self->name);
    expect_shell(0, line, NULL);
    g_autofree char *sketch = g_strdup_printf("clip = video(file: '%s')", self->name);
    g_autoptr(sheen_plan) plan = compile_sketch(sketch, OPTIMISED);
    const int order[] = {0, 1, 2, 20, 97, 98, 45, 119, 500, 60, 3, -4};
    for (size_t i = 0; i < G_N_ELEMENTS(order); i++) {
        g_autoptr(sheen_picture) picture = render_plan(plan, order[i] / self->fps);
        int level = pixel_at(picture, 20, 20)[1];
        if (abs(level - 2 * CLAMP(order[i], 0, 119)) > 1)
            fail("frame %d has the level %d", order[i], level);
    }
}

/* At an even pace, forwards or backwards, the next ones are decoded before they are asked for. */
static void numbered_pictures_may_be_read_at_any_pace(const void *extension)
{
    write_sketch("ramp.json", "fps: 1, ramp = math(op: 'divide', a: @clock, b: 20)");
    g_auto(outcome) made =
        shell(0,
              "sheen render ramp.json --frames 0-19 -o ramp%%d.%s && truncate -s 99 ramp19.%s",
              (const char *)extension,
              (const char *)extension);
    g_assert_cmpstr(made.err, ==, "");
    g_autofree char *sketch =
        g_strdup_printf("fps: 1, clip = video(file: 'ramp0.%s')", (const char *)extension);
    g_autoptr(sheen_plan) plan = compile_sketch(sketch, OPTIMISED);
    const int order[] = {0, 1, 2, 3, 4, 9, 7, 5, 3, 1, 4, 7, 10, 13, 14, 15, 16, 17, 18};
    for (size_t i = 0; i < G_N_ELEMENTS(order); i++) {
        g_autoptr(sheen_picture) picture = render_plan(plan, order[i]);
        g_assert_cmpfloat_with_epsilon(color_at(picture, 20, 20).r, order[i] / 20.0, 0.01);
    }
    write_sketch("clip.json", sketch);
    expect_shell(
        1, "sheen render clip.json --frames 0-19 -o copy%d.png", WORDS("ramp19", "damaged"));
    expect_shell(0, "rm copy18.png && ! test -e copy19.png", NULL);
}

static void a_turned_video_stands_upright(void)
{
    write_sketch("turned.json", "size: @clip, clip = video(file: 'turned.mp4')");
    expect_shell(0,
                 FFMPEG "-i assets/photo.png -vf scale=64:32,format=yuv444p flat.mp4 &&" FFMPEG
                        "-i flat.mp4 -c copy -metadata:s:v rotate=90 turned.mp4 &&" FFMPEG
                        "-i turned.mp4 -sws_flags accurate_rnd+full_chroma_int theirs.png && sheen "
                        "render turned.json -o ours.png",
                 NULL);
    g_autoptr(sheen_picture) ours = load_picture("ours.png");
    g_autoptr(sheen_picture) theirs = load_picture("theirs.png");
    g_assert_cmpint(ours->size.height, ==, 64);
    expect_same(ours, theirs, 1);
}

static void damaged_videos_are_refused(void)
{
    expect_shell(
        0,
        COUNTER("25") "-movflags +faststart whole.mp4 && head -c -300 whole.mp4 >cut.mp4 &&"
                      "printf 'ffconcat version 1.0\\nfile whole.mp4\\n' >list.mp4",
        NULL);
    expect_refusal("clip = video(file: 'cut.mp4')", WORDS("cannot read", "cut.mp4", "damaged"));
    expect_refusal("clip = video(file: 'list.mp4')", WORDS("list.mp4", "not a video"));
}

/* The name of a file never reaches a shell, and is no option, protocol or pattern to FFmpeg. */
static void any_name_is_only_a_name(void)
{
    expect_shell(0, FFMPEG "-i assets/tile.png -c:v ffv1 usual.mkv", NULL);
    g_autoptr(sheen_picture) usual = render_sketch("clip = video(file: 'usual.mkv')");
    for (const char *const *name = WORDS("-version",
                                         "`touch ran`; touch ran",
                                         "concat:no|such",
                                         "pipe:0",
                                         "FILE",
                                         "a b, c=d.mkv");
         *name;
         name++) {
        g_autoptr(sheen_graph) graph = parse_sketch("clip = video()");
        g_assert_no_errno(link("usual.mkv", *name));
        sheen_graph_set_text(graph, "clip", "file", *name);
        g_autoptr(sheen_plan) plan = compile_graph(graph, OPTIMISED);
        g_autoptr(sheen_picture) picture = render_plan(plan, 0);
        expect_same(picture, usual, 0);
    }
    g_assert_false(exists("ran"));
}

static void write_steps(void)
{
    write_text("steps/step_notes.txt", "");
    for (int i = 8; i <= 11; i++) {
        g_autofree char *path = g_strdup_printf("steps/step_%02d.png", i);
        write_flat_picture(path, (sheen_size){2, 2}, GREY((i - 7) * 0.2));
    }
    expect_shell(0,
                 "cp -r steps gap && rm gap/step_10.png && cp -r steps odd && cp assets/tile.png "
                 "odd/step_09.png",
                 NULL);
}

void add_tests(void)
{
    const clip clips[] = {
        {"b-frames.mp4",
         COUNTER("30000/1001") "-crf 1 -g 12 -bf 2 -pix_fmt yuv420p",
         30000.0 / 1001},
        {"milliseconds.webm", COUNTER("24") "-lossless 1 -g 25 -pix_fmt yuv420p", 24},
        {"late.mkv", COUNTER("30") "-output_ts_offset 5 -c:v ffv1", 30},
    };
    const sighting sightings[] = {
        {"pictures start at their lowest number", STEPS(""), {CENTRE(GREY(0.2))}},
        {"at the graph's rate", STEPS(""), {CENTRE(GREY(0.6))}, .seconds = 0.29},
        {"at their own", STEPS(", fps: 1"), {CENTRE(GREY(0.4))}, .seconds = 1},
        {"the last is held", STEPS(""), {CENTRE(GREY(0.8))}, .seconds = 9},
        {"or they loop", STEPS(", loop: true"), {CENTRE(GREY(0.4))}, .seconds = 0.9},
        {"backwards too", STEPS(", loop: true, seconds: -0.1"), {CENTRE(GREY(0.8))}},
        {"by a pattern",
         "clip = video(file: 'steps/step_%02d.png')",
         {CENTRE(GREY(0.4))},
         .seconds = 1 / 30.0},
        {"at two times",
         SKETCH(STEPS(""),
                "later = video(file: 'steps/step_08.png', seconds: 0.2)",
                "sum = math(a: @clip, b: @later)"),
         {CENTRE(GREY(0.8))}},
    };
    const refusal refusals[] = {
        {"a gap", "clip = video(file: 'gap/step_08.png')", {"step_11.png\" follows"}},
        {"another size",
         "clip = video(file: 'odd/step_08.png', seconds: 0.04)",
         {"step_09.png", "2x2"}},
        {"no frames", "clip = video(file: 'steps/other_%d.png')", {"other_%d.png", "no file"}},
        {"no number", "clip = video(file: 'assets/tile.png')", {"image node"}},
    };
    write_steps();
    ADD_ROWS(shows, sightings);
    ADD_ROWS(refuses, refusals);
    ADD_ROWS(a_frame_depends_on_the_time_alone, clips);
    for (const char *const *kind = WORDS("png", "jpg", "exr"); *kind; kind++)
        add_test_with(
            numbered_pictures_may_be_read_at_any_pace, *kind, strlen(*kind) + 1, "/pace/%s", *kind);
    ADD_TEST(a_turned_video_stands_upright);
    ADD_TEST(damaged_videos_are_refused);
    ADD_TEST(any_name_is_only_a_name);
}
