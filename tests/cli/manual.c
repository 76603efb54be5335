/* The manual's commands and snippets, taken from its pages and run against an install. */
#include "install.h"

/* The first fenced block of the page that has `words` in it. */
static char *snippet(const char *page, const char *words)
{
    g_autofree char *path = g_strconcat(SOURCE_ROOT "/docs/", page, ".md", NULL);
    g_autofree char *text = read_text(path);
    g_auto(GStrv) parts = g_regex_split_simple("^```.*\n", text, G_REGEX_MULTILINE, 0);
    for (guint i = 1; i < g_strv_length(parts); i += 2)
        if (strstr(parts[i], words))
            return g_strdup(parts[i]);
    g_error("%s has no snippet with \"%s\"", path, words);
}

/* `frame` is the file's text, with SNIPPET where that goes. */
static void write_framed(const char *path, const char *frame, const char *page, const char *words)
{
    g_autofree char *part = snippet(page, words);
    g_autoptr(GString) text = g_string_new(frame);
    g_string_replace(text, "SNIPPET", part, 1);
    write_text(path, text->str);
}

static void write_snippet(const char *path, const char *page, const char *words)
{
    write_framed(path, "SNIPPET", page, words);
}

/* Puts it before the first `mark` that follows `after`. */
static void insert_snippet(const char *path, const char *after, const char *mark, const char *words)
{
    g_autofree char *part = snippet("plugin-tutorial", words);
    g_autofree char *old = read_text(path);
    g_autoptr(GString) text = g_string_new(old);
    write_text(path, g_string_insert(text, strstr(strstr(old, after), mark) - old, part)->str);
}

/* Runs it after `setting`, with the install's headers where the compiler looks. */
static void run_snippet(const char *setting, const char *page, const char *words,
                        const char *expected)
{
    install_once();
    g_autofree char *lines = snippet(page, words);
    g_auto(outcome) result =
        shell(0,
              WITH_INSTALL WITH_PKGCONFIG
              "export CPATH=\"$(pkg-config --variable=includedir sheen)\"; set -e; %s\n%s",
              setting, lines);
    expect_contains(result.out, expected);
}

static color color_in(const char *path, int column, int row)
{
    g_autoptr(sheen_picture) picture = load_picture(path);
    return color_at(picture, column, row);
}

static void the_tutorial_goes_through_three_depths(void)
{
    static const char inside[] = "cd monitor; export SHEEN_PLUGIN_PATH=build";
    run_snippet("", "plugin-tutorial", "sheen new-plugin", "");
    g_assert_cmpfloat(color_in("monitor/field.png", 320, 180).g, ==, 1);

    write_snippet("monitor/example.c", "plugin-tutorial", "SHEEN_PLUGIN(");
    run_snippet(inside, "plugin-tutorial", "pass.png", "passes: 2");
    g_assert_cmpfloat(color_in("monitor/pass.png", 320, 180).g, ==, 1);

    insert_snippet("monitor/example.c", "inputs[]", "    {0}", "SHEEN_MESH");
    insert_snippet("monitor/example.c", "outputs[]", "    {0}", "SHEEN_SCENE");
    insert_snippet("monitor/example.c", "b->output", "}\n", "b->draw");
    write_snippet("monitor/room.json", "plugin-tutorial", "\"nodes\"");
    run_snippet(inside, "plugin-tutorial", "scene.png", "");
    color desk = color_in("monitor/scene.png", 120, 60);
    g_assert_cmpfloat(color_in("monitor/scene.png", 320, 180).g, ==, 1);
    g_assert_cmpfloat(desk.g, >, 0.1);
    g_assert_cmpfloat(desk.g, >, 2 * desk.r);
}

static void the_minimal_node_posterizes(void)
{
    write_snippet("posterize.glsl", "plugins", "vec4 posterize");
    write_snippet("posterize.c", "plugins", "SHEEN_PLUGIN(");
    run_snippet("", "plugins", "sheen-embed", "steps (float field): 4");
    write_sketch("poster.json", "v = demo:posterize(color: 0.3)");
    expect_shell(0, "SHEEN_PLUGIN_PATH=. sheen render poster.json -o poster.png", NULL);
    g_assert_cmpfloat_with_epsilon(color_in("poster.png", 0, 0).r, 0.25, 0.004);
}

static void the_fragments_of_c_compile(void)
{
    install_once();
    write_framed("ports.c", "#include <sheen/plugin.h>\nSNIPPET", "plugins", "add_ports");
    write_framed("load.c", "#include <sheen/plugin.h>\nvoid f(sheen_builder *b) {\nSNIPPET}",
                 "plugins", "read_level");
    write_framed("embed.c",
                 "#include <sheen/embed.h>\nvoid f(unsigned texture, unsigned framebuffer, "
                 "float *color, double seconds) {\nSNIPPET}",
                 "embedding", "sheen_effect_load");
    /* GCC takes a function inside another, if it is not static. */
    expect_shell(0,
                 WITH_PKGCONFIG "sed -i 's/^static //' load.c && gcc -fsyntax-only -Werror "
                                "$(pkg-config --cflags sheen) ports.c load.c embed.c",
                 NULL);
}

#define IN_COPY_OF(folder)                                                                         \
    "cp -r \"$(dirname \"$(command -v sheen)\")/../share/sheen/sdk/" folder "\"/* .;"

static void a_sample_builds_from_the_install(void)
{
    run_snippet(IN_COPY_OF("samples/toon"), "plugin-tutorial", "toon.so", "");
    g_assert_true(exists("toon.png"));
}

static void the_embedding_example_draws_what_sheen_renders(void)
{
    run_snippet(IN_COPY_OF("embedding") "cp '" SOURCE_ROOT "/examples/fresnel.png' photo.png;"
                                        "cc() { command cc " SANITIZER_FLAGS " \"$@\"; }",
                "embedding", "cc draw.c", "");
    g_autoptr(sheen_picture) drawn = load_picture("out.png");
    g_autoptr(sheen_picture) rendered = load_picture("same.png");
    expect_same(drawn, rendered, 0);
}

static void picture_tests_pass_once_updated(void)
{
    run_snippet("mkdir -p project/examples/assets; cd project;"
                "cp '" SOURCE_ROOT "/examples/flat_color.json' examples;"
                "cp '" SOURCE_ROOT "/examples/assets/tiles.json' examples/assets",
                "testing", "--update examples ", "updated");
    run_snippet("cd project", "testing", "--junit", "2 passed, 0 failed");
    run_snippet("cd project", "testing", "examples/assets", "2 passed, 0 failed");
    g_assert_true(exists("project/results.xml"));
}

#define GRAPH(output, nodes)                                                                       \
    "{\"sheen\": 1, \"size\": [64, 36], \"output\": \"" output "\", \"nodes\": [" nodes "]}"
#define WHITE_NODE(id)                                                                             \
    "{\"id\": \"" id "\", \"type\": \"value\", \"inputs\": {\"value\": \"#fff\"}}"

static void the_graphs_render(void)
{
    write_snippet("ball.json", "file-format", "\"sheen\"");
    write_framed("bands.json", GRAPH("bands", WHITE_NODE("photo") ", SNIPPET"), "glsl", "\"glsl\"");
    write_framed("print.json", GRAPH("print", WHITE_NODE("view") ", SNIPPET"), "isf", "\"isf\"");
    write_framed("trail.json", GRAPH("faded", WHITE_NODE("view") ", SNIPPET"), "concepts",
                 "\"feedback\"");
    expect_shell(0,
                 "for name in ball bands trail; do "
                 "sheen render $name.json --time 4 -o $name.png || exit; done; "
                 "mkdir -p isf/assets && cp '" SOURCE_ROOT "/examples/assets/halftone.fs' "
                 "isf/assets && cp print.json isf && sheen render isf/print.json -o print.png",
                 NULL);
    color ball = color_in("ball.png", 320, 250);
    g_assert_cmpfloat(ball.b, >, 2 * ball.r);
    g_assert_cmpfloat(color_in("bands.png", 0, 0).g, ==, 0);
    g_assert_cmpfloat(color_in("bands.png", 0, 1).g, ==, 1);
    g_assert_cmpfloat_with_epsilon(color_in("print.png", 0, 0).b, srgb_decoded(0.9), 0.01);
    g_assert_cmpfloat_with_epsilon(color_in("trail.png", 0, 0).g, 0.9, 0.01);
}

void add_tests(void)
{
    ADD_TEST(the_tutorial_goes_through_three_depths);
    ADD_TEST(the_minimal_node_posterizes);
    ADD_TEST(the_fragments_of_c_compile);
    ADD_TEST(a_sample_builds_from_the_install);
    ADD_TEST(the_embedding_example_draws_what_sheen_renders);
    ADD_TEST(picture_tests_pass_once_updated);
    ADD_TEST(the_graphs_render);
}
