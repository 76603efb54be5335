/* `sheen render --watch`, followed through what it prints. */
#include "editions.h"
#include "shell.h"

#include <glib/gstdio.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE_MS = 60000 };

typedef struct watcher {
    GPid process;
    int messages;
} watcher;

static watcher start_watching(void)
{
    char *arguments[] = {(char[]){BUILD_ROOT "/app/cli/sheen"},
                         "render",
                         "graph.json",
                         "--watch",
                         "-o",
                         "out.png",
                         NULL};
    g_auto(GStrv) environment =
        g_environ_setenv(g_get_environ(), "SHEEN_PLUGIN_PATH", "live", TRUE);
    watcher self;
    g_assert_true(g_spawn_async_with_pipes(NULL, arguments, environment, G_SPAWN_DO_NOT_REAP_CHILD,
                                           NULL, NULL, &self.process, NULL, NULL, &self.messages,
                                           NULL));
    return self;
}

static void stop_watching(watcher self)
{
    int ending = 0;
    kill(self.process, SIGINT);
    waitpid(self.process, &ending, 0);
    close(self.messages);
    g_assert_true(WIFEXITED(ending));
    g_assert_cmpint(WEXITSTATUS(ending), ==, 128 + SIGINT);
}

static void await_message(watcher self, const char *words)
{
    g_autoptr(GString) printed = g_string_new(NULL);
    for (char next = 0; !g_str_has_suffix(printed->str, words); g_string_append_c(printed, next)) {
        if (poll(&(struct pollfd){self.messages, POLLIN}, 1, PATIENCE_MS) != 1 ||
            read(self.messages, &next, 1) != 1) {
            kill(self.process, SIGKILL);
            g_error("it never printed \"%s\", only:\n%s", words, printed->str);
        }
    }
}

static bool output_is(double level)
{
    g_autoptr(sheen_picture) picture = load_picture("out.png");
    return fabs(color_at(picture, 0, 0).g - level) < 0.01;
}

static void await_output(watcher self, double level)
{
    do
        await_message(self, "wrote out.png");
    while (!output_is(level));
}

static void it_follows_the_graph_and_outlasts_a_faulty_save(void)
{
    write_sketch("graph.json", "v = mix(a: 0.2, b: 0.2)");
    watcher self = start_watching();
    await_output(self, 0.2);
    write_text("graph.json", "{");
    await_message(self, "graph.json");
    await_message(self, "waiting");
    write_sketch("graph.json", "v = mix(colour: 1)");
    await_message(self, "no input \"colour\"");
    await_message(self, "waiting");
    g_assert_true(output_is(0.2));
    write_sketch("graph.json", "v = mix(a: 0.6, b: 0.6)");
    await_output(self, 0.6);
    stop_watching(self);
}

static void it_follows_a_file_that_is_missing_at_first(void)
{
    write_sketch("graph.json", "v = image(file: 'late.png')");
    watcher self = start_watching();
    await_message(self, "cannot read");
    write_flat_picture("late.png", (sheen_size){2, 2}, GREY(0.1));
    await_output(self, 0.1);
    write_flat_picture("late.png", (sheen_size){2, 2}, GREY(0.5));
    await_output(self, 0.5);
    stop_watching(self);
}

static void it_follows_code_that_is_broken_at_first(void)
{
    write_text("level.glsl", "float f(");
    write_sketch("graph.json", "v = glsl(file: 'level.glsl', level: 0.4)");
    watcher self = start_watching();
    await_message(self, "nothing matches");
    write_text("level.glsl", "float f(float level) { return level; }");
    await_output(self, 0.4);
    stop_watching(self);
}

static void it_follows_an_isf_shader_its_vertex_stage_and_its_imports(void)
{
    write_text("level.fs", "/*{");
    write_sketch("graph.json", "v = isf(file: 'level.fs')");
    watcher self = start_watching();
    await_message(self, "comment of JSON");
    write_text("level.fs", "/*{\"IMPORTED\": {\"map\": {\"PATH\": \"map.png\"}}}*/\n"
                           "varying float lift;\n"
                           "void main() { gl_FragColor = IMG_THIS_PIXEL(map) + lift; }");
    await_message(self, "map.png");
    write_flat_picture("map.png", (sheen_size){2, 2}, GREY(0.1));
    await_output(self, 0.1);
    write_flat_picture("map.png", (sheen_size){2, 2}, GREY(0.5));
    await_output(self, 0.5);
    write_text("level.vs", "varying float lift;\nvoid main() { lift = 1.0; }");
    await_output(self, 1);
    stop_watching(self);
}

static void it_follows_a_library_that_is_missing_at_first(void)
{
    write_sketch("graph.json", "libraries: ['looks.json'], v = graph:tone()");
    watcher self = start_watching();
    await_message(self, "cannot read the library");
    write_sketch("looks.json", "subgraph tone outputs: [{id: 'v'}], out = graph:out(v: 0.2) end");
    await_output(self, 0.2);
    write_sketch("looks.json", "subgraph tone outputs: [{id: 'v'}], out = graph:out(v: 0.6) end");
    await_output(self, 0.6);
    stop_watching(self);
}

static void it_follows_a_module_that_comes_changes_and_breaks(void)
{
    write_sketch("graph.json", "v = edition:grey()");
    watcher self = start_watching();
    await_message(self, "unknown type");
    g_assert_no_errno(g_mkdir("live", 0755));
    edition_write(edition_new(3), "live/edition.so");
    await_output(self, 0.3);
    edition_write(g_string_truncate(edition_new(4), 5000), "live/edition.so");
    await_message(self, "cut short");
    await_output(self, 0.3);
    edition_write(edition_new(4), "live/edition.so");
    await_output(self, 0.4);
    stop_watching(self);
}

static void it_does_not_go_with_each(void)
{
    expect_shell(2, "sheen render graph.json --watch --each v.file=. -o %s.png",
                 WORDS("--watch", "--each"));
}

void add_tests(void)
{
    ADD_TEST(it_follows_the_graph_and_outlasts_a_faulty_save);
    ADD_TEST(it_follows_a_file_that_is_missing_at_first);
    ADD_TEST(it_follows_code_that_is_broken_at_first);
    ADD_TEST(it_follows_an_isf_shader_its_vertex_stage_and_its_imports);
    ADD_TEST(it_follows_a_library_that_is_missing_at_first);
    ADD_TEST(it_follows_a_module_that_comes_changes_and_breaks);
    ADD_TEST(it_does_not_go_with_each);
}
