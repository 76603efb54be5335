/* Help, wrong usage, and the commands that only print. */
#include "shell.h"

#include <json.h>

static void has_help(const void *command)
{
    g_auto(outcome) help = shell(0, "LC_ALL=C.UTF-8 sheen %s --help", (const char *)command);
    g_auto(outcome) ascii_help = shell(0, "LC_ALL=C sheen %s --help", (const char *)command);
    g_auto(outcome) overview = shell(0, "sheen --help");
    g_autofree char *name = g_strconcat("sheen ", command, NULL);
    expect_contains(help.out, name);
    expect_contains(overview.out, command);
    g_assert_null(strchr(help.out, '?'));
    g_assert_null(strchr(ascii_help.out, '?'));
    g_assert_cmpstr(help.err, ==, "");
}

static void is_wrong_usage(const void *arguments)
{
    g_auto(outcome) result = shell(2, "sheen %s", (const char *)arguments);
    expect_contains(result.err, "--help");
    g_assert_cmpstr(result.out, ==, "");
    g_assert_false(exists("out.png"));
}

static json_object *printed_json(const char *arguments)
{
    g_auto(outcome) result = shell(0, "sheen %s", arguments);
    json_object *json = json_tokener_parse(result.out);
    g_assert_nonnull(json);
    return json;
}

static json_object *at(json_object *json, const char *pointer)
{
    json_object *found = NULL;
    if (json_pointer_get(json, pointer, &found) != 0)
        g_error("there is no %s in %s", pointer, json_object_to_json_string(json));
    return found;
}

static void plan_lists_passes(void)
{
    g_autoptr(json_object) plan = printed_json("plan graph.json --json --glsl");
    g_assert_cmpuint(json_object_array_length(at(plan, "/passes")), ==, 1);
    g_assert_cmpstr(json_object_get_string(at(plan, "/passes/0/name")), ==, "scene");
    expect_contains(json_object_to_json_string(at(plan, "/passes/0/nodes")), "\"ball\"");
    g_assert_cmpint(json_object_get_int(at(plan, "/programs")), >=, 2);
    g_assert_cmpint(json_object_get_int(at(plan, "/target_bytes")), >=,
                    4L * SKETCH_SIDE * SKETCH_SIDE);
    expect_contains(json_object_get_string(at(plan, "/glsl/1/fragment")), "void main");
    expect_shell(0, "sheen plan graph.json --glsl", WORDS("pass 0: scene", "#version"));
}

static void bench_reports_each_pass(void)
{
    g_autoptr(json_object) bench = printed_json("bench graph.json --frames 3 --json");
    g_assert_cmpint(json_object_get_string_len(at(bench, "/renderer")), >, 0);
    for (const char *const *time = WORDS("/first_frame_ms", "/frame_ms", "/passes/0/ms"); *time;
         time++)
        g_assert_true(json_object_is_type(at(bench, *time), json_type_double));
    expect_shell(0, "sheen bench graph.json --frames 1", WORDS("first frame"));
}

static void nodes_describes_types(void)
{
    g_autoptr(json_object) all = printed_json("nodes --json");
    g_assert_cmpuint(json_object_array_length(all), ==, sheen_registry_count(shared_registry()));
    g_autoptr(json_object) one = printed_json("nodes fresnel --json");
    g_assert_cmpstr(json_object_get_string(at(one, "/0/type")), ==, "fresnel");
    g_assert_cmpfloat(json_object_get_double(at(one, "/0/inputs/0/default")), ==, 0.04);
    g_assert_cmpstr(json_object_get_string(at(one, "/0/outputs/0/id")), ==, "factor");
    g_assert_true(exists(json_object_get_string(at(one, "/0/plugin"))));
    expect_shell(1, "sheen nodes frensel", WORDS("did you mean \"fresnel\""));
}

static void output_that_cannot_be_written_is_a_failure(void)
{
    expect_shell(1, "sheen nodes >/dev/full", WORDS("cannot write"));
}

static void it_needs_no_display_and_no_gtk(void)
{
    expect_shell(0,
                 "! ldd \"$(command -v sheen)\" | grep libgtk &&"
                 "env -u DISPLAY -u WAYLAND_DISPLAY sheen render graph.json -o headless.png",
                 NULL);
    g_assert_true(exists("headless.png"));
}

static void edit_finds_the_editor_or_says_so(void)
{
    bool is_built = exists(BUILD_ROOT "/app/editor/sheen-editor");
    expect_shell(1, "env -u DISPLAY -u WAYLAND_DISPLAY GDK_BACKEND=x11 sheen edit",
                 WORDS(is_built ? "open display" : "without its editor"));
}

static void only_rendering_needs_a_driver(void)
{
#define NO_DRIVER "__EGL_VENDOR_LIBRARY_FILENAMES=none.json "
    expect_shell(0, NO_DRIVER "sheen check graph.json", WORDS("ok"));
    expect_shell(1, NO_DRIVER "sheen render graph.json -o out.png", WORDS("no OpenGL driver"));
    expect_shell(1, NO_DRIVER "sheen test graph.json", WORDS("0 passed, 1 failed"));
    expect_shell(1, "sheen render graph.json -o out.png --device 63", WORDS("no device 63"));
}

void add_tests(void)
{
    static const char *const wrong[] = {
        "",
        "rendre",
        "render",
        "render graph.json",
        "render graph.json graph.json -o out.png",
        "render graph.json -o out.tiff",
        "render graph.json -o out.png --colour",
        "render graph.json -o out.png --size 10",
        "render graph.json -o out.png --size 0x10",
        "render graph.json -o out.png --time soon",
        "render graph.json -o out.png --time nan",
        "render graph.json -o out.png --frames 0-3",
        "render graph.json -o %d.png --frames 3-0",
        "render graph.json -o %d.png --frames 0-3:0",
        "render graph.json -o %d.png --frames 0-3 --time 1",
        "render graph.json -o out.png --set ball=1",
        "render graph.json -o out.png --watch --skip-existing",
        "devices 0",
        "test",
        "check",
        "fmt",
        "plan",
        "bench graph.json --frames 0",
        "nodes blur mix",
    };
    write_sketch("graph.json", "ball = object() view = render(scene: @ball)");
    for (const char *const *name =
             WORDS("render", "test", "check", "fmt", "plan", "bench", "devices", "nodes");
         *name; name++)
        add_test_with(has_help, *name, strlen(*name) + 1, "/help/%s", *name);
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++)
        add_test_with(is_wrong_usage, wrong[i], strlen(wrong[i]) + 1, "/wrong/%zu", i);
    ADD_TEST(plan_lists_passes);
    ADD_TEST(bench_reports_each_pass);
    ADD_TEST(nodes_describes_types);
    ADD_TEST(output_that_cannot_be_written_is_a_failure);
    ADD_TEST(it_needs_no_display_and_no_gtk);
    ADD_TEST(edit_finds_the_editor_or_says_so);
    ADD_TEST(only_rendering_needs_a_driver);
}
