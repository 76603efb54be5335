/* `sheen render` to each kind of file, and over a folder. ffmpeg reads the results back. */
#include "shell.h"

/* Four numbers, from a decoder that is not Sheen's. `type` is od's name for one. */
static void expect_decoded(const char *path, const char *layout, const char *type,
                           const double expected[4], double tolerance)
{
    g_auto(outcome) result =
        shell(0,
              "ffmpeg -v error -i %s -frames:v 1 -sws_flags accurate_rnd+full_chroma_int -pix_fmt "
              "%s -f rawvideo - | od -An -v -t %s",
              path, layout, type);
    char *at = result.out;
    for (int i = 0; i < 4; i++) {
        double got = g_ascii_strtod(at, &at);
        if (fabs(got - expected[i]) > tolerance)
            fail("number %d of %s is %g, not %g", i, path, got, expected[i]);
    }
}

static void sixteen_bits_hold_what_eight_cannot(void)
{
    expect_shell(
        0, "sheen render flat.json --set 'flat.value=[0.001, 0.5, 7, 0.25]' --depth 16 -o deep.png",
        NULL);
    /* 12.92 x, and 1.055 x^(1 / 2.4) - 0.055. */
    expect_decoded("deep.png", "rgba64le", "u2", (double[]){847, 48192, 65535, 16384}, 1);
}

static void exr_is_linear_unclamped_and_premultiplied(void)
{
    expect_shell(
        0, "sheen render flat.json --size 1x1 --set 'flat.value=[300, -2, 0.25, 0.5]' -o light.exr",
        NULL);
    expect_decoded("light.exr", "gbrapf32le", "f4", (double[]){-1, 0.125, 150, 0.5}, 0);
}

/* It is compressed in blocks of 16 rows. */
static void exr_may_end_within_a_block(void)
{
    write_sketch("ramp.json", "size: [37, 21], ramp = value(value: @point.uv)");
    write_sketch("again.json", "size: @file, file = image(file: 'ramp.exr')");
    expect_shell(0,
                 "sheen render ramp.json -o ramp.exr && sheen render ramp.json -o ramp.png &&"
                 "sheen render again.json -o again.png",
                 NULL);
    g_autoptr(sheen_picture) original = load_picture("ramp.png");
    g_autoptr(sheen_picture) back = load_picture("again.png");
    expect_same(back, original, 1);
}

static void exr_comes_back_as_it_went(void)
{
    write_sketch("photo.json", "size: @file, file = image(file: 'assets/sprite.png')");
    expect_shell(0,
                 "sheen render photo.json -o sprite.exr && head -c -9 sprite.exr >cut.exr &&"
                 "sheen render photo.json --set file.file=sprite.exr -o back.png",
                 NULL);
    g_autoptr(sheen_picture) original = load_picture("assets/sprite.png");
    g_autoptr(sheen_picture) back = load_picture("back.png");
    expect_same(back, original, 0);
    expect_refusal("file = image(file: 'cut.exr')", WORDS("cut.exr", "damaged"));
}

static void lossy_files_keep_their_colour(const void *path)
{
    g_autofree char *line = g_strdup_printf("sheen render flat.json --set flat.value=#d03020 -o %s",
                                            (const char *)path);
    expect_shell(0, line, NULL);
    expect_decoded(path, "rgba", "u1", (double[]){0xd0, 0x30, 0x20, 255}, 2);
}

static void what_is_clear_is_laid_over_black(void)
{
    expect_shell(0, "sheen render flat.json --set 'flat.value=[1, 1, 1, 0.5]' -o half.jpeg", NULL);
    expect_decoded("half.jpeg", "rgba", "u1", (double[]){188, 188, 188, 255}, 1);
}

#define PROBE "&& ffprobe -v error -count_frames -of flat -show_streams "

static void a_video_has_its_frames_rate_and_tags(void)
{
    expect_shell(0, "sheen render flat.json --size 33x17 -o './-a:b.mp4'" PROBE "'file:-a:b.mp4'",
                 WORDS("nb_read_frames=\"5\"", "r_frame_rate=\"10/1\"", "width=34", "height=18",
                       "color_space=\"bt709\""));
    expect_shell(0, "sheen render flat.json --frames 2-14:2 -o part.webm" PROBE "part.webm",
                 WORDS("nb_read_frames=\"7\"", "r_frame_rate=\"5/1\""));
}

static void a_failed_video_leaves_the_old_file(void)
{
    write_text("kept/old.mp4", "old");
    write_text("failing/ffmpeg", "#!/bin/sh\necho 'No space left' >&2\nexit 1\n");
    write_sketch("ends.json",
                 SKETCH("fps: 10, eye = camera(near: @clock)", "view = render(camera: @eye)"));
    expect_shell(1,
                 "PATH=$(dirname \"$(command -v sheen)\") sheen render flat.json -o kept/old.mp4",
                 WORDS("kept/old.mp4", "apt install ffmpeg"));
    expect_shell(1,
                 "chmod +x failing/ffmpeg; PATH=$PWD/failing:$PATH sheen render flat.json --size "
                 "300x300 -o kept/old.mp4",
                 WORDS("kept/old.mp4: cannot write it", "No space left"));
    expect_shell(1, "sheen render ends.json --frames 1995-2005 -o kept/old.mp4",
                 WORDS("node \"eye\""));
    expect_shell(0, "test \"$(ls -A kept)\" = old.mp4 && test \"$(cat kept/*)\" = old", NULL);
}

#define EACH(folder) "sheen render each.json --each file.file=" folder " "

static void each_picture_keeps_its_size(void)
{
    expect_shell(
        1,
        "mkdir in out && cp assets/photo.png 'in/a 100%s.v2.PNG' && cp assets/tile.png in/c.png &&"
        "echo no >in/b.jpg && echo no >in/notes.txt &&" EACH("in") "-o out/%s.png",
        WORDS("b.jpg", "not a PNG"));
    const char *const pairs[][2] = {{"out/a 100%s.v2.png", "assets/photo.png"},
                                    {"out/c.png", "assets/tile.png"}};
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        g_autoptr(sheen_picture) written = load_picture(pairs[i][0]);
        g_autoptr(sheen_picture) original = load_picture(pairs[i][1]);
        expect_same(written, original, 0);
    }
}

static void each_overwrites_nothing_of_its_own(void)
{
    expect_shell(1,
                 "mkdir own && cp assets/tile.png own/a.png && cp assets/photo.png own/a2.png && "
                 "ln -s own link &&" EACH("own") "-o link/%s2.png",
                 WORDS("link/a2.png", "nothing is written"));
    expect_shell(1, "cp own/a.png own/a.jpg &&" EACH("own") "-o %s.png", WORDS("two pictures"));
    expect_shell(0, "cmp own/a2.png assets/photo.png && ! test -e own/a22.png -o -e a.png", NULL);
    expect_shell(1, EACH("nowhere") "-o %s.png", WORDS("nowhere"));
    expect_shell(2, EACH("own") "-o one.png", WORDS("%s"));
}

static void options_must_suit_the_file(void)
{
    expect_shell(2, "sheen render flat.json --depth 16 -o a.jpg", WORDS("only for PNG"));
    expect_shell(2, "sheen render flat.json -o a%04d.mp4", WORDS("one file"));
    expect_shell(2, "sheen render flat.json --time 1 -o a.gif", WORDS("--frames"));
}

void add_tests(void)
{
    write_sketch("flat.json", "size: [32, 16], fps: 10, duration: 0.5, flat = value()");
    write_sketch("each.json", "file = image()");
    for (const char *const *path = WORDS("red.jpg", "red.mp4", "red.webm", "red.GIF"); *path;
         path++)
        add_test_with(lossy_files_keep_their_colour, *path, strlen(*path) + 1, "/%s", *path);
    ADD_TEST(sixteen_bits_hold_what_eight_cannot);
    ADD_TEST(exr_is_linear_unclamped_and_premultiplied);
    ADD_TEST(exr_may_end_within_a_block);
    ADD_TEST(exr_comes_back_as_it_went);
    ADD_TEST(what_is_clear_is_laid_over_black);
    ADD_TEST(a_video_has_its_frames_rate_and_tags);
    ADD_TEST(a_failed_video_leaves_the_old_file);
    ADD_TEST(each_picture_keeps_its_size);
    ADD_TEST(each_overwrites_nothing_of_its_own);
    ADD_TEST(options_must_suit_the_file);
}
