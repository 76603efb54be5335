/* Whatever stops a render, old files stay whole, no broken one appears, and the status says so. */
#include "shell.h"

#define ENDLESS "sheen render noisy.json --frames 0-999999 "
#define ONCE(condition) " & until " condition " || ! kill -0 $!; do sleep 0.01; done; "

static void expect_only_old_file(const char *folder, const char *name)
{
    g_auto(outcome) result = shell(0, "cd %s && ls -A && cat *", folder);
    g_autofree char *expected = g_strconcat(name, "\nold", NULL);
    g_assert_cmpstr(result.out, ==, expected);
}

/* A limit on the size of files fails a write half way, as a full disk does. */
static void a_full_disk_keeps_the_old_file(const void *data)
{
    const char *extension = data;
    g_autofree char *name = g_strconcat("0.", extension, NULL);
    g_autofree char *path = g_build_filename(extension, name, NULL);
    write_text(path, "old");
    bool is_video = sheen_file_kind_of(name) >= SHEEN_FILE_MP4;
    g_auto(outcome) result = shell(1,
                                   "ulimit -f 2; MESA_SHADER_CACHE_DISABLE=true sheen render "
                                   "noisy.json --frames 0-9 -o %s/%s.%s",
                                   extension, is_video ? "0" : "%d", extension);
    expect_contains(result.err, "cannot write it");
    g_assert_null(strstr(result.err, "/proc"));
    expect_only_old_file(extension, name);
}

static void an_unwritable_path_is_named(void)
{
    expect_shell(1, "mkdir folder.png && sheen render noisy.json -o folder.png",
                 WORDS("folder.png: cannot write it: it is a folder"));
    expect_shell(1, "mkfifo pipe.mp4 && sheen render noisy.json -o pipe.mp4",
                 WORDS("pipe.mp4: cannot write it: it is not a plain file"));
    expect_shell(1, "sheen render noisy.json -o noisy.json/a.png", WORDS("Not a directory"));
    expect_shell(1, "ln -s noisy.json .link.png.part && sheen render noisy.json -o link.png",
                 WORDS(".link.png.part\" is in the way"));
}

static void an_interrupted_sequence_has_only_whole_frames(void)
{
    expect_shell(143,
                 "mkdir cut; " ENDLESS "-o cut/%d.png" ONCE("test -e cut/5.png") "kill $!; wait $!",
                 NULL);
    expect_shell(0, "! ls -A cut | grep -v '^[0-9]*.png$'", NULL);
    g_auto(GStrv) frames = list_files("cut", ".png");
    for (guint i = 0; i < g_strv_length(frames); i++) {
        g_autofree char *path = g_strdup_printf("cut/%u.png", i);
        sheen_picture_free(load_picture(path));
    }
}

#define VIDEO_UNDER_WAY(folder) ENDLESS "-o " folder "/a.mp4" ONCE("test -s " folder "/.a.mp4.part")

static void an_interrupted_video_keeps_the_old_one(void)
{
    write_text("stopped/a.mp4", "old");
    expect_shell(130, VIDEO_UNDER_WAY("stopped") "kill -INT $!; wait $!", NULL);
    expect_only_old_file("stopped", "a.mp4");
}

static void the_next_run_clears_up_after_a_kill(void)
{
    write_text("killed/a.mp4", "old");
    expect_shell(137, VIDEO_UNDER_WAY("killed") "kill -9 $!; wait $!", NULL);
    expect_shell(0,
                 "test $(cat killed/a.mp4) = old && sheen render noisy.json --frames 0-2 -o "
                 "killed/a.mp4 && test $(ls -A killed) = a.mp4 &&"
                 "ffprobe -v error -count_frames -of flat -show_streams killed/a.mp4",
                 WORDS("nb_read_frames=\"3\""));
}

static void two_renders_of_one_sequence_do_no_harm(void)
{
    expect_shell(0,
                 "mkdir once twice; run() { sheen render noisy.json --frames 0-99 -o $1/%d.png; };"
                 "run twice & run twice && wait $! && run once && diff -r once twice",
                 NULL);
}

static void a_replaced_file_keeps_its_link_and_permissions(void)
{
    expect_shell(
        0,
        "for kind in png gif; do echo old >real.$kind && chmod 640 real.$kind &&"
        "ln -s real.$kind alias.$kind && sheen render noisy.json --frames 0 -o alias.$kind &&"
        "test -L alias.$kind && ! grep -qx old real.$kind &&"
        "test $(stat -c %a real.$kind) = 640 || exit; done",
        NULL);
}

static void inputs_are_refused_before_any_frame_is_written(void)
{
    write_sketch("plate.json", "plate = video(file: 'plate/7.png')");
    expect_shell(0, "mkdir plate && sheen render noisy.json --frames 7-8 -o plate/%d.png", NULL);
    expect_shell(1, "ln -s plate other && sheen render plate.json --frames 0-8:2 -o other/%d.png",
                 WORDS("other/8.png", "reads this file"));
    g_assert_false(exists("plate/0.png"));
    expect_shell(1,
                 "sheen render noisy.json --frames 0-2 -o clip.mp4 &&"
                 "sheen render plate.json --set plate.file=clip.mp4 -o ./clip.mp4",
                 WORDS("reads this file"));
    expect_shell(2, "sheen test --junit plate.json noisy.json", WORDS("looks like a graph"));
}

static void drivers_that_will_not_do_are_explained(void)
{
    expect_shell(1, "MESA_GL_VERSION_OVERRIDE=3.3 sheen render noisy.json -o a.png",
                 WORDS("needs OpenGL 4.3", "offers only 3.3"));
    expect_shell(1, "MESA_GL_VERSION_OVERRIDE=2.1 sheen render noisy.json -o a.png",
                 WORDS("does not offer OpenGL 4.3"));
    expect_shell(1, "LIBGL_DRIVERS_PATH=nowhere sheen render noisy.json -o a.png",
                 WORDS("driver does not start"));
    expect_shell(1, "__EGL_VENDOR_LIBRARY_FILENAMES=none.json sheen devices",
                 WORDS("no OpenGL driver"));
}

/* Software takes its textures from the process's memory, which sanitizers cannot have limited. */
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
static void too_little_memory_is_explained(void)
{
    expect_shell(1,
                 "ulimit -v 1200000; MALLOC_ARENA_MAX=1 LP_NUM_THREADS=1 "
                 "sheen render noisy.json --size 16384x16384 -o a.png",
                 WORDS("noisy.json", "too little memory"));
}
#endif

void add_tests(void)
{
    write_sketch("noisy.json", "size: [96, 96], specks = grain(color: 0.5, amount: 1)");
    for (const char *const *kind = WORDS("png", "jpg", "exr", "mp4", "webm", "gif"); *kind; kind++)
        add_test_with(a_full_disk_keeps_the_old_file, *kind, strlen(*kind) + 1, "/full/%s", *kind);
    ADD_TEST(an_unwritable_path_is_named);
    ADD_TEST(an_interrupted_sequence_has_only_whole_frames);
    ADD_TEST(an_interrupted_video_keeps_the_old_one);
    ADD_TEST(the_next_run_clears_up_after_a_kill);
    ADD_TEST(two_renders_of_one_sequence_do_no_harm);
    ADD_TEST(a_replaced_file_keeps_its_link_and_permissions);
    ADD_TEST(inputs_are_refused_before_any_frame_is_written);
    ADD_TEST(drivers_that_will_not_do_are_explained);
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
    ADD_TEST(too_little_memory_is_explained);
#endif
}
