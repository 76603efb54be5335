/* reloader GRAPH MODULE GREEN.so RED.so: plays the graph while another thread writes the two builds
 * over the module in turn. Fails unless the picture follows each and the heap stays level. */
#include <sheen/sheen.h>

#include <glib.h>
#include <malloc.h>
#include <stdio.h>

enum { WARM_UP = 40, RELOADS = 200, MOST_BYTES_A_RELOAD = 1024, PATIENCE_SECONDS = 60 };

typedef struct show {
    sheen_registry *registry;
    sheen_graph *graph;
    sheen_player *player;
    unsigned frame;
} show;

/* In place, as a linker does, so that the module is often seen half written. */
static void *write_build(void *from_and_to)
{
    char **paths = from_and_to;
    g_autofree char *bytes = NULL;
    size_t size = 0;
    g_assert_true(g_file_get_contents(paths[0], &bytes, &size, NULL));
    FILE *module = fopen(paths[1], "wb");
    g_assert_nonnull(module);
    g_assert_cmpuint(fwrite(bytes, 1, size, module), ==, size);
    g_assert_no_errno(fclose(module));
    return NULL;
}

static void load_graph(show *self, sheen_report *report)
{
    sheen_compile_options options = {.registry = self->registry};
    sheen_plan *plan = sheen_plan_compile(self->graph, &options, report);
    g_assert_true(plan && sheen_player_load(self->player, plan, report));
    sheen_plan_unref(plan);
}

/* Returns whether the middle of the frame is red rather than green. */
static bool play_frame(show *self)
{
    sheen_report *report = sheen_report_new();
    if (sheen_registry_reload(self->registry, report) || self->frame == 0)
        load_graph(self, report);
    g_assert_true(
        sheen_player_draw(self->player, self->frame++ / 30.0, (sheen_size){9, 9}, report));
    sheen_picture *picture = sheen_player_read(self->player);
    const uint8_t *middle = picture->pixels + (size_t)4 * (4 * 9 + 4);
    bool is_red = middle[0] == 255;
    g_assert_true(is_red != (middle[1] == 255));
    sheen_picture_free(picture);
    sheen_report_free(report);
    return is_red;
}

static void play_until_rebuilt(show *self, char *build, char *module, bool is_red)
{
    char *paths[] = {build, module};
    gint64 end = g_get_monotonic_time() + PATIENCE_SECONDS * G_TIME_SPAN_SECOND;
    GThread *linker = g_thread_new("linker", write_build, paths);
    while (play_frame(self) != is_red)
        g_assert_cmpint(g_get_monotonic_time(), <, end);
    g_thread_join(linker);
}

int main(int argc, char **argv)
{
    g_assert_cmpint(argc, ==, 5);
    sheen_report *report = sheen_report_new();
    sheen_context *context = sheen_context_new(SHEEN_BEST_DEVICE, report);
    g_assert_nonnull(context);
    show self = {sheen_registry_new(), sheen_graph_load(argv[1], report), sheen_player_new(), 0};
    sheen_registry_load_installed(self.registry, report);
    g_assert_cmpuint(sheen_report_count(report), ==, 0);
    g_assert_true(play_frame(&self));

    size_t before = 0;
    for (int i = 0; i < WARM_UP + RELOADS; i++) {
        if (i == WARM_UP)
            before = mallinfo2().uordblks;
        play_until_rebuilt(&self, argv[3 + i % 2], argv[2], i % 2);
    }
    size_t after = mallinfo2().uordblks;
    printf("%d reloads; heap: %zu bytes, then %zu\n", RELOADS, before, after);
    g_assert_cmpuint(after, <=, before + (size_t)RELOADS * MOST_BYTES_A_RELOAD);

    sheen_player_free(self.player);
    sheen_graph_free(self.graph);
    sheen_registry_free(self.registry);
    sheen_context_free(context);
    sheen_report_free(report);
    return 0;
}
