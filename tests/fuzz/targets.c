#include "targets.h"

#include "common/cleanup.h"

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

const fuzz_target fuzz_targets[] = {
    {"graph", NULL}, {"lut", "lut"}, {"isf", "isf"}, {"glsl", "glsl"}};

static sheen_graph *parse(const char *text, size_t size)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    sheen_graph *graph = sheen_graph_parse(text, size, "fuzz.json", report);
    g_assert_true(graph || sheen_report_error_count(report));
    return graph;
}

static bool compiles(const sheen_graph *graph, const sheen_registry *registry, bool check_all)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    sheen_compile_options options = {registry, .check_all = check_all};
    g_autoptr(sheen_plan) plan = sheen_plan_compile(graph, &options, report);
    /* Checking a library gives neither. */
    g_assert_true(plan || sheen_report_error_count(report) || check_all);
    return plan != NULL;
}

static char *print(const sheen_graph *graph, const sheen_registry *registry)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    char *text = sheen_graph_print(graph, registry, report);
    g_assert_nonnull(text);
    return text;
}

/* As `sheen check` does. */
static void check_what_is_left(const sheen_registry *registry, const char *path)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    g_autoptr(sheen_graph) graph = sheen_graph_salvage(path, report);
    if (graph)
        compiles(graph, registry, true);
}

/* What has loaded can be saved; that loads, is as sound as before, and saves the same. */
static bool try_graph(const sheen_registry *registry, const char *path, const char *bytes,
                      size_t size)
{
    g_autoptr(sheen_graph) graph = parse(bytes, size);
    if (!graph) {
        check_what_is_left(registry, path);
        return false;
    }
    g_autofree char *saved = print(graph, registry);
    g_autoptr(sheen_graph) reloaded = parse(saved, strlen(saved));
    g_assert_nonnull(reloaded);
    g_autofree char *saved_again = print(reloaded, registry);
    g_assert_cmpstr(saved, ==, saved_again);
    bool is_sound = compiles(graph, registry, true);
    bool renders = compiles(reloaded, registry, false);
    g_assert_true(renders || !is_sound);
    return is_sound;
}

static bool try_file(const sheen_registry *registry, const char *path, const char *type)
{
    g_autofree char *text =
        g_strdup_printf("{\"sheen\": 1, \"output\": \"reader\", \"nodes\": [{\"id\": \"reader\","
                        "\"type\": \"%s\", \"inputs\": {\"file\": \"%s\"}}]}",
                        type, path);
    g_autoptr(sheen_graph) graph = parse(text, strlen(text));
    return compiles(graph, registry, false);
}

bool fuzz_try(const fuzz_target *target, const sheen_registry *registry, const char *bytes,
              size_t size)
{
    int file = memfd_create("input", MFD_CLOEXEC);
    g_assert_cmpint(write(file, bytes, size), ==, (ssize_t)size);
    g_autofree char *path = g_strdup_printf("/proc/self/fd/%d", file);
    bool is_sound = target->reader ? try_file(registry, path, target->reader)
                                   : try_graph(registry, path, bytes, size);
    close(file);
    return is_sound;
}
