/* The edits of subgraphs. `-m thorough` groups many more random graphs. */
#include "pixels.h"
#include "random_sketch.h"
#include "subgraphs.h"

#include <glib/gstdio.h>

static const double SECONDS = 0.75;

static char *text_of(const sheen_graph *graph)
{
    return sheen_graph_print(graph, shared_registry(), NULL);
}

/* With ' for ". */
static void expect_saved(const sheen_graph *graph, const char *part)
{
    g_autofree char *text = g_strdelimit(text_of(graph), "\"", '\'');
    expect_contains(text, part);
}

static sheen_picture *picture_of(const sheen_graph *graph)
{
    g_autofree char *text = text_of(graph);
    g_autoptr(sheen_report) report = sheen_report_new();
    g_autoptr(sheen_graph) reread =
        sheen_graph_parse(text, strlen(text), sheen_graph_path(graph), report);
    g_autoptr(sheen_plan) plan = compile_graph(reread, OPTIMISED);
    return render_plan(plan, SECONDS);
}

static void expect_grey(const sheen_graph *graph, double level)
{
    g_autoptr(sheen_picture) picture = picture_of(graph);
    g_assert_cmpfloat_with_epsilon(color_at(picture, 0, 0).g, level, 0.01);
}

/* All but the names of the nodes. */
static char *plan_text(const sheen_graph *graph)
{
    g_autoptr(sheen_plan) plan = compile_graph(graph, OPTIMISED);
    const sheen_plan_info *info = sheen_plan_get_info(plan);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%" G_GUINT64_FORMAT " bytes\n", info->target_bytes);
    for (size_t i = 0; i < info->pass_count; i++) {
        const sheen_pass_info *pass = sheen_plan_get_pass(plan, i);
        g_string_append_printf(text, "%s, as %s; %u nodes; reads", pass->name, pass->reason,
                               g_strv_length((char **)pass->nodes));
        for (size_t j = 0; j < pass->read_count; j++)
            g_string_append_printf(text, " %u", pass->reads[j]);
    }
    for (size_t i = 0; i < info->program_count; i++)
        g_string_append(g_string_append(text, sheen_plan_get_program(plan, i)->vertex),
                        sheen_plan_get_program(plan, i)->fragment);
    return g_string_free(text, FALSE);
}

static const char *group(sheen_graph *graph, const char *const *nodes)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    const char *instance = sheen_graph_group(graph, shared_registry(), nodes, report);
    g_assert_nonnull(instance);
    return instance;
}

static void ungroup(sheen_graph *graph, const char *node)
{
    size_t count = 0;
    g_autoptr(sheen_report) report = sheen_report_new();
    g_assert_true(sheen_graph_ungroup(graph, shared_registry(), node, &count, report));
}

/* Any nodes at all, at the top level or in one of the subgraphs so far. */
static void group_at_random(sheen_graph *graph, GRand *random)
{
    sheen_graph *inner = sheen_graph_subgraph(graph, "graph:subgraph");
    graph = inner && g_rand_boolean(random) ? inner : graph;
    g_autoptr(GPtrArray) ids = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (size_t i = 0; i < sheen_graph_node_count(graph); i++) {
        const char *id = sheen_graph_node_id(graph, i);
        if (g_rand_boolean(random) && !g_str_equal(id, "in") && !g_str_equal(id, "out"))
            g_ptr_array_add(ids, (char *)id);
    }
    if (ids->len)
        group(graph, (const char *const *)ids->pdata);
}

static void ungroup_all(sheen_graph *graph)
{
    for (size_t i = 0; i < sheen_graph_node_count(graph);) {
        const char *id = sheen_graph_node_id(graph, i);
        bool is_instance = sheen_type_is_instance(sheen_graph_node_type(graph, id));
        if (is_instance)
            ungroup(graph, id);
        i += !is_instance;
    }
}

static void grouping_changes_neither_plan_nor_picture(const void *seed)
{
    g_autofree char *sketch = random_sketch(*(const guint32 *)seed);
    g_autoptr(GRand) random = g_rand_new_with_seed(*(const guint32 *)seed);
    g_autoptr(sheen_graph) graph = parse_sketch(sketch);
    g_autofree char *flat_text = text_of(graph);
    g_autofree char *flat_plan = plan_text(graph);
    g_autoptr(sheen_picture) flat = picture_of(graph);
    for (int i = 0; i < 4; i++) {
        group_at_random(graph, random);
        g_autofree char *plan = plan_text(graph);
        g_assert_cmpstr(plan, ==, flat_plan);
    }
    g_autoptr(sheen_picture) grouped = picture_of(graph);
    expect_same(grouped, flat, 0);

    ungroup_all(graph);
    g_autofree char *text = text_of(graph);
    g_assert_cmpstr(g_strrstr(text, "\"nodes\""), ==, g_strrstr(flat_text, "\"nodes\""));
}

static void a_source_gets_one_socket_like_its_input(void)
{
    g_autoptr(sheen_graph) graph =
        parse_sketch("k = value(value: 0.5) f = fresnel(f0: @k, power: @k) m = mix(a: @f, b: "
                     "@point.uv) v = math(a: @m, b: @m)");
    g_assert_cmpstr(group(graph, WORDS("f", "m")), ==, "subgraph");
    expect_saved(graph, "{'id': 'f0', 'type': 'float', 'default': 0.04, ");
    expect_saved(graph, "{'id': 'b', 'type': 'vec2', 'help': ");
    expect_saved(graph, "'inputs': {'f0': {'from': 'in.f0'}, 'power': {'from': 'in.f0'}}");
    expect_saved(graph,
                 "'inputs': {'a': {'from': 'subgraph.value'}, 'b': {'from': 'subgraph.value'}}");
}

static void ungrouping_writes_values_out_and_frees_ids(void)
{
    g_autoptr(sheen_graph) graph =
        parse_sketch(DIM "product = graph:dim(gain: '#0f0') v = graph:dim(picture: @product)");
    ungroup(graph, "product");
    ungroup(graph, "v");
    expect_saved(graph, "'output': 'product2'");
    expect_saved(graph, "'a': {'from': 'product'}, 'b': 0.5}");
    expect_grey(graph, 0.7152 / 2);
}

static bool connect(sheen_graph *graph, sheen_wire wire)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    return sheen_graph_connect(graph, shared_registry(), &wire, report);
}

static void a_wire_makes_a_socket_that_keeps_the_value(void)
{
    g_autoptr(sheen_graph) graph = parse_sketch(DIM "v = graph:dim()");
    sheen_graph *dim = sheen_graph_subgraph(graph, "graph:dim");
    g_assert_true(connect(dim, (sheen_wire){"in", SHEEN_NEW_SOCKET, "product", .input = "op"}));
    g_assert_true(connect(dim, (sheen_wire){"in", "gain", "out", .input = SHEEN_NEW_SOCKET}));
    g_assert_false(connect(dim, (sheen_wire){"in", "op", "out", .input = SHEEN_NEW_SOCKET}));
    g_assert_false(
        connect(dim, (sheen_wire){"in", SHEEN_NEW_SOCKET, "out", .input = SHEEN_NEW_SOCKET}));
    expect_saved(graph, "{'id': 'op', 'type': 'choice', 'default': 'multiply', 'choices': [");
    expect_saved(graph, "{'id': 'gain', 'type': 'float'}\n");
    expect_grey(graph, 0.5);
}

static void only_a_true_cycle_is_refused(void)
{
    g_autoptr(sheen_graph) graph = parse_sketch(
        "subgraph s inputs: [{id: 'now'}, {id: 'late'}], outputs: [{id: 'sum'}, {id: 'free'}],"
        "before = feedback(source: @in.late) sum = math(a: @in.now, b: @before) out = "
        "graph:out(sum: @sum) end "
        "a = graph:s() b = value(value: @a.sum) c = value(value: @a.free)");
    g_assert_false(connect(graph, (sheen_wire){"b", NULL, "a", .input = "now"}));
    g_assert_true(connect(graph, (sheen_wire){"b", NULL, "a", .input = "late"}));
    g_assert_true(connect(graph, (sheen_wire){"c", NULL, "a", .input = "now"}));
}

/* Each edit is undone and redone as one step. */
static void expect_step(sheen_history *history, sheen_graph *graph, char **before)
{
    g_autofree char *after = text_of(graph);
    g_assert_true(sheen_history_record(history, graph, 0));
    g_assert_true(sheen_history_undo(history, graph));
    g_autofree char *undone = text_of(graph);
    g_assert_cmpstr(undone, ==, *before);
    g_assert_true(sheen_history_redo(history, graph));
    g_free(*before);
    *before = text_of(graph);
    g_assert_cmpstr(*before, ==, after);
}

static void instances_follow_their_sockets(void)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    g_autoptr(sheen_graph) graph =
        parse_sketch(DIM TWICE "a = graph:twice(gain: 0.8) v = graph:dim(picture: @a, gain: 0.25)");
    sheen_history *history = sheen_history_new(graph, shared_registry());
    g_autofree char *text = text_of(graph);
    sheen_graph *dim = sheen_graph_subgraph(graph, "graph:dim");
    g_assert_false(sheen_subgraph_rename_socket(dim, SHEEN_INPUT_SIDE, "gain", "picture", report));
    g_assert_false(
        sheen_subgraph_set_socket(dim, SHEEN_INPUT_SIDE, "gain", "default", "x", report));
    g_assert_false(sheen_subgraph_rename(dim, "twice", report));
    g_assert_false(sheen_subgraph_remove(dim, report));
    g_assert_false(sheen_history_record(history, graph, 0));

    g_assert_true(sheen_subgraph_rename_socket(dim, SHEEN_INPUT_SIDE, "gain", "amount", report));
    expect_step(history, graph, &text);
    g_assert_true(connect(dim, (sheen_wire){"in", "amount", "out", .input = SHEEN_NEW_SOCKET}));
    expect_step(history, graph, &text);
    sheen_subgraph_move_socket(dim, SHEEN_OUTPUT_SIDE, "amount", 0);
    expect_step(history, graph, &text);
    g_assert_cmpstr(sheen_subgraph_type(dim)->desc.outputs[0].id, ==, "amount");
    g_assert_true(sheen_subgraph_rename_socket(dim, SHEEN_OUTPUT_SIDE, "color", "dimmed", report));
    expect_step(history, graph, &text);
    g_assert_true(sheen_subgraph_rename(dim, "fade", report));
    expect_step(history, graph, &text);
    expect_grey(graph, 0.16);

    sheen_subgraph_remove_socket(sheen_graph_subgraph(graph, "graph:fade"), SHEEN_INPUT_SIDE,
                                 "picture");
    expect_step(history, graph, &text);
    expect_saved(graph, "{'id': 'v', 'type': 'graph:fade', 'inputs': {'amount': 0.25}}");
    expect_saved(graph, "'inputs': {'op': 'multiply', 'b': {'from': 'in.amount'}}");
    sheen_history_free(history);
}

static void paste_from(sheen_graph *graph, const sheen_graph *source, const char *node)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    g_autofree char *text = sheen_graph_extract(source, shared_registry(), WORDS(node));
    g_assert_cmpuint(sheen_graph_paste(graph, shared_registry(), text, false, report), ==, 1);
    const char *id = sheen_graph_node_id(graph, sheen_graph_node_count(graph) - 1);
    g_assert_true(
        connect(graph, (sheen_wire){id, NULL, SHEEN_OUTPUT_NODE, .input = SHEEN_OUTPUT_INPUT}));
}

static void pasting_brings_definitions_once(void)
{
    g_autoptr(sheen_graph) source = parse_sketch(DIM TWICE POSTER "v = graph:twice(gain: 0.4)");
    g_autoptr(sheen_graph) graph = parse_sketch("subgraph dim a = value() end v = graph:dim()");
    paste_from(graph, source, "v");
    paste_from(graph, source, "v");
    expect_grey(graph, 0.16);
    g_assert_cmpuint(sheen_graph_count_uses(graph, "graph:twice"), ==, 2);
    g_assert_cmpuint(sheen_graph_count_uses(graph, "graph:dim2"), ==, 2);
    g_assert_null(sheen_graph_subgraph(graph, "graph:dim3"));
    g_assert_null(sheen_graph_subgraph(graph, "graph:poster"));
}

static void paths_keep_leading_where_they_did(void)
{
    g_autoptr(sheen_graph) graph =
        parse_sketch("libraries: ['gone.json', 'far/posters.json'], " POSTER
                     "a = graph:poster(file: 'late.png')");
    sheen_graph_relocate(graph, shared_registry(), "far/moved.json");
    expect_saved(graph, "'libraries': ['../gone.json', 'posters.json']");
    expect_saved(graph, "'default': '../usual.png'");
    expect_saved(graph, "{'file': '../own.png'}");
    expect_saved(graph, "{'file': '../late.png'}");
}

static void a_library_is_linked_by_pasting_and_left_by_ungrouping(void)
{
    g_autoptr(sheen_graph) source =
        parse_sketch("libraries: ['far/frames.json'], v = graph:framed()");
    g_autoptr(sheen_graph) graph = parse_sketch("other = value()");
    paste_from(graph, source, "v");
    expect_saved(graph, "'libraries': ['far/frames.json'],");
    ungroup(graph, "v");
    expect_saved(graph, "'libraries': ['far/frames.json', 'far/posters.json'],");
    ungroup(graph, "inner");
    expect_saved(graph, "{'file': 'far/usual.png'}");
    expect_grey(graph, 0.2);
}

static void ungrouping_moves_reroute_dots_with_their_nodes(void)
{
    g_autoptr(sheen_graph) graph =
        parse_sketch("one = value() two = math(a: {from: 'one', via: [[150, 40]]})");
    sheen_graph_set_place(graph, "one", (const float[]){0, 0});
    sheen_graph_set_place(graph, "two", (const float[]){400, 0});
    g_autofree char *instance = g_strdup(group(graph, WORDS("one", "two")));
    sheen_graph_set_place(graph, instance, (const float[]){200, 500});
    ungroup(graph, instance);
    expect_saved(graph, "'via': [[150, 540]]");
}

void add_tests(void)
{
    g_assert_no_errno(g_mkdir("far", 0755));
    write_flat_picture("far/usual.png", (sheen_size){2, 2}, GREY(0.2));
    write_sketch("far/posters.json", POSTER);
    write_sketch("far/frames.json", "libraries: ['posters.json'], subgraph framed " COLOR_OUT
                                    "inner = graph:poster() out = graph:out(color: @inner) end");
    for (guint32 seed = 1; seed <= (g_test_thorough() ? 300 : 10); seed++)
        add_test_with(grouping_changes_neither_plan_nor_picture, &seed, sizeof seed, "/random/%u",
                      seed);
    ADD_TEST(a_source_gets_one_socket_like_its_input);
    ADD_TEST(ungrouping_writes_values_out_and_frees_ids);
    ADD_TEST(ungrouping_moves_reroute_dots_with_their_nodes);
    ADD_TEST(a_wire_makes_a_socket_that_keeps_the_value);
    ADD_TEST(only_a_true_cycle_is_refused);
    ADD_TEST(instances_follow_their_sockets);
    ADD_TEST(pasting_brings_definitions_once);
    ADD_TEST(paths_keep_leading_where_they_did);
    ADD_TEST(a_library_is_linked_by_pasting_and_left_by_ungrouping);
}
