/* `sheen render`: stills, sequences, --set and --node. */
#include "shell.h"

static void expect_file(const char *path, color expected)
{
    g_autoptr(sheen_picture) picture = load_picture(path);
    color got = color_at(picture, picture->size.width / 2, picture->size.height / 2);
    if (fabs(got.r - expected.r) + fabs(got.g - expected.g) + fabs(got.b - expected.b) > 0.015)
        fail("%s is %.3f %.3f %.3f", path, got.r, got.g, got.b);
}

typedef struct still {
    const char *name, *options;
    color expected;
} still;

static void renders_a_still(const void *row)
{
    const still *self = row;
    g_auto(outcome) result =
        shell(0, "sheen render graphs/clock.json -o still.png %s", self->options);
    g_assert_cmpstr(result.err, ==, "");
    expect_file("still.png", self->expected);
}

static void size_overrides_the_graphs(void)
{
    expect_shell(0, "sheen render graphs/clock.json -o sized.png --size 7x300", NULL);
    g_autoptr(sheen_picture) picture = load_picture("sized.png");
    g_assert_cmpint(picture->size.width, ==, 7);
    g_assert_cmpint(picture->size.height, ==, 300);
    expect_shell(1, "sheen render graphs/clock.json -o large.png --size 16385x1", WORDS("limit"));
}

static void a_range_is_inclusive_and_quiet_in_a_pipe(void)
{
    g_auto(outcome) result = shell(0, "mkdir range && sheen render graphs/clock.json --frames "
                                      "2-8:3 -o range/%%04d.png && ls range");
    g_assert_cmpstr(result.out, ==, "0002.png\n0005.png\n0008.png\n");
    g_assert_cmpstr(result.err, ==, "");
    expect_file("range/0002.png", GREY(0.2));
    expect_file("range/0008.png", GREY(0.8));
}

static void a_terminal_sees_progress_through_the_duration(void)
{
    expect_shell(0,
                 "mkdir all && script -qec 'sheen render graphs/clock.json -o all/%d.png' "
                 "/dev/null </dev/null",
                 WORDS("frame 1 of 5", "frame 5 of 5"));
    g_assert_true(exists("all/4.png"));
    g_assert_false(exists("all/5.png"));
}

static void a_frame_alone_is_the_frame_of_a_sequence(void)
{
    expect_shell(0,
                 "graph='" CONFORMANCE "/time_drives_rotation.json' && mkdir turn &&"
                 "sheen render \"$graph\" --size 48x27 --frames 0-90 -o turn/%d.png &&"
                 "sheen render \"$graph\" --size 48x27 --time 3 -o alone.png &&"
                 "cmp alone.png turn/90.png && ! cmp -s turn/80.png turn/90.png",
                 NULL);
}

static void a_failed_write_keeps_the_old_picture(void)
{
    write_text("kept/old.png", "old");
    expect_shell(1,
                 "ulimit -f 1; MESA_SHADER_CACHE_DISABLE=true sheen render '" CONFORMANCE
                 "/image_round_trip.json' -o kept/old.png",
                 WORDS("kept/old.png: cannot write it"));
    expect_shell(0, "test \"$(cat kept/*)\" = old", NULL);
    expect_shell(1, "sheen render graphs/clock.json -o nowhere/out.png", WORDS("nowhere"));
}

static void an_input_is_not_overwritten(void)
{
    expect_shell(1, "sheen render graphs/clock.json --node file -o graphs/paint.png",
                 WORDS("reads this file"));
}

static void unknown_names_are_failures(void)
{
#define RENDER "sheen render graphs/clock.json -o none.png "
    expect_shell(1, RENDER "--node fil", WORDS("did you mean \"file\""));
    expect_shell(1, RENDER "--node file.alhpa", WORDS("did you mean \"alpha\""));
    expect_shell(1, RENDER "--set summ.a=1", WORDS("did you mean \"sum\""));
    expect_shell(1, RENDER "--set sum.op=ad", WORDS("node \"sum\"", "did you mean \"add\""));
    expect_shell(1, RENDER "--set sum.b=1,2,3", WORDS("in brackets, as [1,2,3]"));
    for (const char *const *typed = WORDS("08a", "2cm", "50%", "1/2", "0x10"); *typed; typed++) {
        g_auto(outcome) result = shell(1, RENDER "--set sum.b=%s", *typed);
        expect_contains(result.err, *typed);
    }
    g_assert_false(exists("none.png"));
}

void add_tests(void)
{
    const still stills[] = {
        {"at 0", "", BLACK},
        {"time", "--time 0.25", GREY(0.25)},
        {"one frame", "--frames 3", GREY(0.3)},
        {"plain", "--time 0.25 --plain", GREY(0.25)},
        {"node, with its file beside the graph", "--node file", RED},
        {"port", "--node file.alpha", WHITE},
        {"set JSON", "--set 'sum.b=[0, 0.5, 0]'", RGB(0, 0.5, 0)},
        {"set a colour", "--set sum.b=#00f", BLUE},
        {"set twice, and a word", "--time 0.5 --set sum.b=0.5 --set sum.op=multiply", GREY(0.25)},
        {"set a wire", "--set 'sum.b={\"from\": \"file\"}'", RED},
        {"set the default", "--time 1 --set sum.a=", BLACK},
        {"set a path from the working directory", "--node file --set file.file=paint.png", BLUE},
    };
    write_sketch("graphs/clock.json",
                 "fps: 10, duration: 0.5, file = image(file: 'paint.png') sum = math(a: @clock)");
    write_flat_picture("graphs/paint.png", (sheen_size){1, 1}, RED);
    write_flat_picture("paint.png", (sheen_size){1, 1}, BLUE);
    ADD_ROWS(renders_a_still, stills);
    ADD_TEST(size_overrides_the_graphs);
    ADD_TEST(a_range_is_inclusive_and_quiet_in_a_pipe);
    ADD_TEST(a_terminal_sees_progress_through_the_duration);
    ADD_TEST(a_frame_alone_is_the_frame_of_a_sequence);
    ADD_TEST(a_failed_write_keeps_the_old_picture);
    ADD_TEST(an_input_is_not_overwritten);
    ADD_TEST(unknown_names_are_failures);
}
