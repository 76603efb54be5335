/* Modules that are rebuilt, broken, added and removed while their nodes are in use. */
#include "editions.h"
#include "pixels.h"

#include <glib/gstdio.h>
#include <malloc.h>

#define MODULE "live/edition.so"

static const char wedge_sketch[] =
    "grey = edition:grey() wedge = edition:wedge() thing = object(mesh: @wedge, color: @grey)"
    "view = render(scene: @thing, camera: @front)";

static sheen_registry *registry_of_first_edition(void)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    sheen_registry *registry = sheen_registry_new();
    edition_write(edition_new(1), MODULE);
    sheen_registry_load_installed(registry, report);
    g_assert_cmpuint(sheen_report_count(report), ==, 0);
    return registry;
}

/* `words` NULL: it says nothing. */
static void expect_reload(sheen_registry *registry, bool changes, const char *const *words)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    g_assert_cmpint(sheen_registry_reload(registry, report), ==, changes);
    g_autofree char *messages = report_text(report);
    if (!words)
        g_assert_cmpstr(messages, ==, "");
    for (; words && *words; words++)
        expect_contains(messages, *words);
}

static sheen_plan *compile_wedge(const sheen_registry *registry, sheen_assets *assets)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    g_autoptr(sheen_graph) graph = parse_sketch(wedge_sketch);
    sheen_plan *plan =
        sheen_plan_compile(graph, &(sheen_compile_options){registry, assets}, report);
    if (!plan)
        g_error("%s", report_text(report));
    return plan;
}

static void expect_plan_shows(sheen_plan *plan, double seconds, int digit)
{
    g_autoptr(sheen_picture) picture = render_plan(plan, seconds);
    int middle = SKETCH_SIDE / 2;
    color inside = color_at(picture, middle + 3 * digit - 1, middle);
    g_assert_cmpfloat_with_epsilon(inside.r, digit / 10.0, 0.01);
    g_assert_cmpfloat_with_epsilon(inside.g, digit / 10.0, 0.01);
    g_assert_cmpfloat_with_epsilon(inside.b, digit / 10.0, 0.01);
    g_assert_cmpfloat(color_at(picture, middle + 3 * digit + 1, middle).r, ==, 0);
}

static void expect_edition(const sheen_registry *registry, int digit)
{
    g_autoptr(sheen_plan) plan = compile_wedge(registry, NULL);
    expect_plan_shows(plan, 0, digit);
}

typedef struct footprint {
    size_t heap_bytes;
    guint open_files, mappings;
} footprint;

static footprint measure_footprint(void)
{
    g_auto(GStrv) files = list_files("/proc/self/fd", "");
    g_autofree char *maps = read_text("/proc/self/maps");
    g_auto(GStrv) pieces = g_strsplit(maps, "sheen-plugin", -1);
    return (footprint){mallinfo2().uordblks, g_strv_length(files), g_strv_length(pieces)};
}

static void the_picture_follows_200_reloads_and_nothing_grows(void)
{
    enum { WARM_UP = 40, RELOADS = 200, EDITIONS = 5, MOST_BYTES_A_RELOAD = 1024 };
    g_autoptr(sheen_registry) registry = registry_of_first_edition();
    sheen_assets *assets = sheen_assets_new();
    sheen_plan *plan = compile_wedge(registry, assets);
    footprint before = {0};
    for (int i = 0; i < WARM_UP + RELOADS; i++) {
        if (i == WARM_UP)
            before = measure_footprint();
        edition_write(edition_new((i + 1) % EDITIONS + 1), MODULE);
        expect_reload(registry, true, NULL);
        expect_plan_shows(plan, i, i % EDITIONS + 1);
        sheen_plan_unref(plan);
        plan = compile_wedge(registry, assets);
        expect_plan_shows(plan, i + 0.5, (i + 1) % EDITIONS + 1);
    }
    footprint after = measure_footprint();
    g_test_message("heap: %zu bytes, then %zu", before.heap_bytes, after.heap_bytes);
    g_assert_cmpuint(after.open_files, ==, before.open_files);
    g_assert_cmpuint(after.mappings, ==, before.mappings);
    g_assert_cmpuint(after.heap_bytes, <=,
                     before.heap_bytes + (size_t)RELOADS * MOST_BYTES_A_RELOAD);
    sheen_plan_unref(plan);
    sheen_assets_free(assets);
}

static void *check_and_free(void *registry)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    g_autoptr(sheen_plan) plan = compile_wedge(registry, NULL);
    sheen_registry_free(registry);
    for (int frame = 0; frame < 20; frame++)
        g_assert_true(sheen_plan_check(plan, frame, report));
    return NULL;
}

static void other_threads_keep_the_code_that_they_have(void)
{
    g_autoptr(sheen_registry) registry = registry_of_first_edition();
    g_autoptr(sheen_registry) first = sheen_registry_copy(registry);
    GThread *threads[40];
    for (size_t i = 0; i < G_N_ELEMENTS(threads); i++) {
        threads[i] = g_thread_new("check", check_and_free, sheen_registry_copy(registry));
        edition_write(edition_new(2 + (int)i % 2), MODULE);
        expect_reload(registry, true, NULL);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(threads); i++)
        g_thread_join(threads[i]);
    expect_edition(first, 1);
    expect_edition(registry, 3);
}

static void expect_refused(sheen_registry *registry, GString *module, const char *cause)
{
    edition_write(module, MODULE);
    expect_reload(registry, false, WORDS("edition.so", cause, "previous build stays"));
    expect_reload(registry, false, NULL);
    expect_edition(registry, 1);
}

static void a_bad_build_leaves_the_old_one_running(void)
{
    g_autoptr(sheen_registry) registry = registry_of_first_edition();
    expect_refused(registry, g_string_new(""), "not a shared module");
    for (size_t eighths = 1; eighths < 8; eighths++) {
        GString *part = edition_new(2);
        expect_refused(registry, g_string_truncate(part, part->len * eighths / 8), "cut short");
    }

    sheen_plugin entry = {SHEEN_ABI_VERSION, sizeof(sheen_node_desc), sizeof(sheen_input_desc),
                          sizeof(sheen_output_desc)};
    sheen_plugin later_entry = entry;
    later_entry.abi_version = 99;
    GString *later = edition_new(2);
    edition_patch(later, &entry, &later_entry, offsetof(sheen_plugin, nodes));
    expect_refused(registry, later, "plugin version 99");

    GString *unsound = edition_new(2);
    edition_patch(unsound, "edition:wedge", "\0dition:wedge", sizeof "edition:wedge");
    expect_refused(registry, unsound, "has no `type`");

    edition_write(edition_new(2), MODULE);
    expect_reload(registry, true, NULL);
    expect_edition(registry, 2);
}

static void a_bad_module_does_not_stop_the_others(void)
{
    g_autoptr(sheen_registry) registry = registry_of_first_edition();
    write_text("live/bad.so", "not a module");
    edition_write(edition_new(2), MODULE);
    expect_reload(registry, true, WORDS("bad.so"));
    expect_edition(registry, 2);
    g_assert_no_errno(g_remove("live/bad.so"));
    expect_reload(registry, false, NULL);
}

static void a_module_that_is_gone_stays_until_another_takes_over(void)
{
    g_autoptr(sheen_registry) registry = registry_of_first_edition();
    g_assert_no_errno(g_remove(MODULE));
    expect_reload(registry, false, WORDS("edition.so", "is gone"));
    expect_reload(registry, false, NULL);
    expect_edition(registry, 1);

    edition_write(edition_new(2), "live/renamed.so");
    expect_reload(registry, true, NULL);
    expect_edition(registry, 2);
    g_assert_no_errno(g_remove("live/renamed.so"));
}

static void the_disk_stamp_moves_with_the_files_but_equal_bytes_change_nothing(void)
{
    g_autoptr(sheen_registry) registry = registry_of_first_edition();
    uint64_t stamp = sheen_registry_disk_stamp(registry);
    g_assert_cmpuint(sheen_registry_disk_stamp(registry), ==, stamp);
    g_assert_cmpuint(sheen_registry_loaded_stamp(registry), ==, stamp);
    edition_write(edition_new(1), "next");
    g_assert_no_errno(g_rename("next", MODULE));
    g_assert_cmpuint(sheen_registry_disk_stamp(registry), !=, stamp);
    g_assert_cmpuint(sheen_registry_loaded_stamp(registry), ==, stamp);
    expect_reload(registry, false, NULL);
    g_assert_cmpuint(sheen_registry_loaded_stamp(registry), ==,
                     sheen_registry_disk_stamp(registry));
}

void add_tests(void)
{
    g_assert_no_errno(g_mkdir("live", 0755));
    g_setenv("SHEEN_PLUGIN_PATH", "live", TRUE);
    ADD_TEST(the_picture_follows_200_reloads_and_nothing_grows);
    ADD_TEST(other_threads_keep_the_code_that_they_have);
    ADD_TEST(a_bad_build_leaves_the_old_one_running);
    ADD_TEST(a_bad_module_does_not_stop_the_others);
    ADD_TEST(a_module_that_is_gone_stays_until_another_takes_over);
    ADD_TEST(the_disk_stamp_moves_with_the_files_but_equal_bytes_change_nothing);
}
