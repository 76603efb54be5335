/* The canonical form, through `sheen fmt`. */
#include "chains.h"
#include "shell.h"

static char *formatted(const char *sketch)
{
    write_sketch("graph.json", sketch);
    expect_shell(0, "sheen fmt graph.json && sheen fmt --check graph.json", NULL);
    return read_text("graph.json");
}

static void order_and_spelling_do_not_matter(void)
{
    g_autofree char *one =
        formatted("output: 'b', a = blur(radius: 0.50) b = mix(factor: 1e-1, a: @a)");
    g_autofree char *other =
        formatted("output: 'b', b = mix(a: @a, factor: 0.1) a = blur(radius: 5e-1)");
    g_assert_cmpstr(one, ==, other);
    expect_contains(one, "\"factor\": 0.1}");
}

static void defaults_are_left_out(void)
{
    g_autofree char *spelt_out =
        formatted("size: [1280, 720], fps: 30, duration: 4,"
                  "ball = object(color: '#fff', blend: 'opaque', two_sided: false, scale: [1, 1, "
                  "1]) view = render(samples: 4.0, scene: @ball)");
    for (const char *const *key =
             WORDS("size", "fps", "duration", "color", "blend", "two_sided", "scale", "samples");
         *key; key++)
        if (strstr(spelt_out, *key))
            fail("%s is in %s", *key, spelt_out);
}

static void what_only_looks_like_a_default_stays(void)
{
    const char *sketch =
        "c = mask_blend(color: '#f00', outside: [0, 0, 0, 0]) n = normal_map(uv: [0, 0])"
        "sum = math(a: [0, 0], b: 0.5) v = blend(base: @sum, layer: @c)";
    g_autofree char *text = formatted(sketch);
    expect_contains(text, "\"uv\"");
    g_autoptr(sheen_plan) plan = compile_file("graph.json", OPTIMISED);
    g_autoptr(sheen_picture) saved = render_plan(plan, 0);
    g_autoptr(sheen_picture) original = render_sketch(sketch);
    expect_same(saved, original, 0);
}

static void one_value_is_one_line(void)
{
    g_autofree char *before = formatted(BUSY_SCENE);
    g_autoptr(sheen_report) report = sheen_report_new();
    g_autoptr(sheen_graph) graph = sheen_graph_load("graph.json", report);
    g_assert_true(sheen_graph_set_input(graph, shared_registry(), "ball", "scale", "0.7", report));
    g_assert_true(sheen_graph_save(graph, shared_registry(), report));
    write_text("before.json", before);
    g_auto(outcome) changes = shell(0, "diff before.json graph.json | grep -c '^[<>]'");
    g_assert_cmpstr(changes.out, ==, "2\n");
}

static void the_unknown_survives(void)
{
    write_text("graph.json", "{\"sheen\": 1, \"output\": \"null\", \"studio\": {\"shot\": "
                             "12345678901234567}, \"nodes\": ["
                             "{\"id\": \"null\", \"type\": \"acme:glow\", \"inputs\": {\"gain\": "
                             "0, \"source\": {\"from\": \"été ☀\"}}},"
                             "{\"id\": \"été ☀\", \"type\": \"blur\", \"note\": \"a \\\"b\\\"\", "
                             "\"inputs\": {\"later\": [true, null]}}]}");
    expect_shell(0, "sheen fmt graph.json && sheen fmt --check graph.json && cat graph.json",
                 WORDS("\"shot\": 12345678901234567", "\"id\": \"null\"", "\"acme:glow\"",
                       "\"gain\": 0", "\"source\": {\"from\": \"été ☀\"}",
                       "\"note\": \"a \\\"b\\\"\"", "\"later\": [true, null]"));
}

static void long_numbers_keep_their_digits(void)
{
#define LONG_NUMBERS                                                                               \
    "[123456789012345678901234567890, -9223372036854775809, 0.1234567890123456789012, 1e-999]"
    write_text("graph.json",
               "{\"sheen\": 1, \"studio:ids\": " LONG_NUMBERS ", \"nodes\": [{\"id\": \"v\","
               "\"type\": \"value\", \"inputs\": {\"value\": 100000000000000000000000}}]}");
    expect_shell(0, "sheen fmt graph.json && cat graph.json",
                 WORDS(LONG_NUMBERS, "\"value\": 1e+23"));
}

static const char COMMENTED[] =
    "// Shot 12\n"
    "{\"sheen\": 1, \"fps\": 30, // as the camera's\r\n"
    "\"subgraphs\": { /** Grey **/ \"grey\": {\"nodes\": [\n"
    "    {\"id\": \"v\", \"type\": \"value\"} // inside\n"
    "]}}, \"output\": \"b\", \"nodes\": [ // all of them\n"
    "    /* Two\n       lines */\n"
    "    {\"id\": \"b\", \"type\": \"blur\", \"inputs\": {\"radius\": 4// usual\n"
    "    }}, // last\n"
    "    {\"id\": \"a\", \"type\": \"text\", \"inputs\": {\"text\": \"// none\"}},\n"
    "    // {\"id\": \"c\", \"type\": \"value\"}\n"
    "]} /* open";

static void comments_stay_by_what_they_are_about(void)
{
    write_text("graph.json", COMMENTED);
    expect_shell(0, "sheen fmt graph.json && sheen fmt --check graph.json", NULL);
    g_autofree char *text = read_text("graph.json");
    g_assert_cmpstr(
        text, ==,
        "// Shot 12\n"
        "/* open */\n"
        "{\n"
        "  \"sheen\": 1,\n"
        "  // as the camera's\n"
        "  \"fps\": 30,\n"
        "  \"output\": \"b\",\n"
        "  /** Grey **/\n"
        "  \"subgraphs\": {\n"
        "    \"grey\": {\n"
        "      \"nodes\": [\n"
        "        // inside\n"
        "        {\"id\": \"v\", \"type\": \"value\"}\n"
        "      ]\n"
        "    }\n"
        "  },\n"
        "  // all of them\n"
        "  \"nodes\": [\n"
        "    {\"id\": \"a\", \"type\": \"text\", \"inputs\": {\"text\": \"// none\"}},\n"
        "    /* Two\n       lines */\n"
        "    // usual\n"
        "    // last\n"
        "    {\"id\": \"b\", \"type\": \"blur\"}\n"
        "    // {\"id\": \"c\", \"type\": \"value\"}\n"
        "  ]\n"
        "}\n");
}

static void comments_outlive_edits(void)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    g_autoptr(sheen_graph) graph =
        sheen_graph_parse(COMMENTED, strlen(COMMENTED), "g.json", report);
    g_assert_true(sheen_graph_rename_node(graph, "b", "A", report));
    sheen_graph_set_property(graph, "fps", NULL);
    g_autoptr(sheen_graph) copy = sheen_graph_copy(graph);
    g_autofree char *text = sheen_graph_print(copy, shared_registry(), report);
    expect_contains(text, "// last\n    {\"id\": \"A\"");
    expect_contains(text, "// as the camera's");
}

static void what_cannot_be_kept_is_not_saved(void)
{
    for (const char *const *rest =
             WORDS("\"a\": 1, \"\\u0061\": 2, \"nodes\": []", "\"a\": 1e999, \"nodes\": []",
                   "\"nodes\": [{\"id\": \"v\"}]");
         *rest; rest++) {
        g_autofree char *text = g_strdup_printf("{\"sheen\": 1, %s}", *rest);
        write_text("graph.json", text);
        expect_shell(1, "sheen fmt graph.json", NULL);
        g_autoptr(sheen_report) report = sheen_report_new();
        g_autoptr(sheen_graph) salvaged = sheen_graph_salvage("graph.json", report);
        g_assert_false(sheen_graph_save(salvaged, shared_registry(), report));
        g_autofree char *after = read_text("graph.json");
        g_assert_cmpstr(after, ==, text);
    }
}

static void check_changes_nothing(void)
{
    write_sketch("graph.json", "v = value(value: 0)");
    expect_shell(1, "cp graph.json copy.json && sheen fmt --check graph.json",
                 WORDS("graph.json", "sheen fmt"));
    expect_shell(0, "cmp graph.json copy.json", NULL);
}

static void a_failed_write_keeps_the_old_file(void)
{
    write_sketch("full/graph.json", BUSY_SCENE);
    expect_shell(1, "cp full/graph.json copy.json && ulimit -f 1 && sheen fmt full/graph.json",
                 WORDS("full/graph.json: cannot"));
    expect_shell(0, "cmp full/graph.json copy.json && test \"$(ls -A full)\" = graph.json", NULL);
}

static void links_and_permissions_are_kept(void)
{
    write_sketch("private.json", "v = value(value: 0)");
    expect_shell(0,
                 "chmod 664 private.json && ln -s private.json link.json && umask 077 && sheen fmt "
                 "link.json &&"
                 "test -L link.json && sheen fmt --check private.json && stat -c %a private.json",
                 WORDS("664"));
}

static void saved_graphs_render_the_same(void)
{
    expect_shell(
        0,
        "cp '" CONFORMANCE
        "'/*.json . && sheen fmt ./*_*.json && for graph in everything_* mirror_* math_*; do "
        "sheen render \"$graph\" --size 64x36 -o saved.png && sheen render '" CONFORMANCE
        "'/\"$graph\" --size 64x36 -o original.png &&"
        "cmp saved.png original.png || exit; done",
        NULL);
}

void add_tests(void)
{
    ADD_TEST(order_and_spelling_do_not_matter);
    ADD_TEST(defaults_are_left_out);
    ADD_TEST(what_only_looks_like_a_default_stays);
    ADD_TEST(one_value_is_one_line);
    ADD_TEST(the_unknown_survives);
    ADD_TEST(long_numbers_keep_their_digits);
    ADD_TEST(comments_stay_by_what_they_are_about);
    ADD_TEST(comments_outlive_edits);
    ADD_TEST(what_cannot_be_kept_is_not_saved);
    ADD_TEST(check_changes_nothing);
    ADD_TEST(a_failed_write_keeps_the_old_file);
    ADD_TEST(links_and_permissions_are_kept);
    ADD_TEST(saved_graphs_render_the_same);
}
