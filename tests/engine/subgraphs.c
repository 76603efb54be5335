/* What subgraphs compile to, and what is refused. */
#include "subgraphs.h"
#include "pixels.h"

#include <glib/gstdio.h>

#define THROUGH(type)                                                                              \
    "subgraph pipe inputs: [{id: 'v', type: '" type "'}], outputs: [{id: 'v', type: '" type "'}]," \
    "out = graph:out(v: @in.v) end "

/* A subgraph "s" that gives the colour of its node "v", and then the top level. */
#define WITH_S(sockets, nodes, top)                                                                \
    "subgraph s inputs: [" sockets "], " COLOR_OUT nodes " out = graph:out(color: @v) end " top

#define BALLS                                                                                      \
    "left = object(color: '#f00', position: [-1, 0, 0]) right = object(color: '#0f0', position: "  \
    "[1, 0, 0])"

static void add_sightings(void)
{
    const sighting sightings[] = {
        {"defaults", DIM "v = graph:dim()", {CENTRE(GREY(0.5))}},
        {"each instance has its own values",
         DIM "a = graph:dim(picture: '#f00') v = graph:dim(picture: @a, gain: 0.2)",
         {CENTRE(RGB(0.1, 0, 0))}},
        {"nested", DIM TWICE "v = graph:twice(gain: 0.4)", {CENTRE(GREY(0.16))}},
        {"an empty socket leaves the inner default",
         DIM TWICE "v = graph:twice()",
         {CENTRE(GREY(0.25))}},
        {"keys",
         DIM TWICE "v = graph:twice(gain: {keys: [[0, 0], [1, 1]]})",
         {CENTRE(GREY(0.36))},
         0.6},
        {"a field",
         DIM "x = split(value: @point.uv) v = graph:dim(gain: @x)",
         {AT(1, 0, GREY(UV(1)))}},
        {"a field is read where the inside asks for it",
         WITH_S("{id: 'f'}", "v = sample(source: @in.f, uv: [0.2, 0.7])",
                "v = graph:s(f: @point.uv)"),
         {CENTRE(RGB(0.2, 0.7, 0))}},
        {"a literal is converted", DIM "v = graph:dim(gain: '#0f0')", {CENTRE(GREY(0.7152))}},
        {"keys are converted",
         DIM "v = graph:dim(gain: {keys: [[0, '#0f0']]})",
         {CENTRE(GREY(0.7152))}},
        {"a wire is converted",
         DIM "c = value(value: '#0f0') v = graph:dim(gain: @c)",
         {CENTRE(GREY(0.7152))}},
        {"and once more by the next socket",
         DIM TWICE THROUGH("vec3") "c = value(value: [0.5, 1, 0, 1]) p = graph:pipe(v: @c) v = "
                                   "graph:twice(gain: @p)",
         {CENTRE(GREY(0.25))}},
        {"an output converts",
         THROUGH("float") "c = value(value: '#0f0') v = graph:pipe(v: @c)",
         {CENTRE(GREY(0.7152))}},
        {"an output can be a literal",
         THROUGH("color") "v = graph:pipe(v: '#00f')",
         {CENTRE(BLUE)}},
        {"or nothing", THROUGH("color") "v = graph:pipe()", {CENTRE(CLEAR)}},
        {"a choice",
         WITH_S("{id: 'op', type: 'choice', choices: ['min', 'max'], default: 'min'}",
                "v = math(op: @in.op, a: 0.2, b: 0.6)",
                "a = graph:s() b = graph:s(op: 'max') v = combine(x: @a, y: @b)"),
         {CENTRE(RGB(0.2, 0.6, 0))}},
        {"code, and the ports that it makes",
         WITH_S(
             "{id: 'code', type: 'code'}, {id: 'k'}", "v = glsl(level: @in.k, code: @in.code)",
             "v = graph:s(k: 0.3, code: ['float f\\u0028float level\\u0029 { return level; }'])"),
         {CENTRE(GREY(0.3))}},
        {"a list of scenes",
         THROUGH("scene") BALLS "p = graph:pipe(v: [@left, @right]) mid = object(color: '#00f')"
                                "v = render(scene: [@p, @mid], camera: @front)",
         {AT(-1, 0, RED), AT(1, 0, GREEN), CENTRE(BLUE)}},
        {"a muted one passes its picture",
         DIM "muted v = graph:dim(picture: '#f00')",
         {CENTRE(RED)}},
        {"or the input that is named",
         "subgraph s inputs: [{id: 'a'}, {id: 'b'}], outputs: [{id: 'v', neutral: 'b'}], out = "
         "graph:out(v: 1) end "
         "muted v = graph:s(a: 0.2, b: 0.4)",
         {CENTRE(GREY(0.4))}},
        {"a muted scene item drops out",
         "subgraph s outputs: [{id: 'scene', type: 'scene'}], " BALLS
         "out = graph:out(scene: [@left, @right]) end "
         "muted both = graph:s() v = render(scene: @both, camera: @front)",
         {AT(1, 0, BLACK)}},
        {"an output may feed an input that it does not depend on",
         "subgraph s inputs: [{id: 'a'}], outputs: [{id: 'late'}, {id: 'early'}],"
         "sum = math(a: @in.a, b: 0.1) out = graph:out(late: @sum, early: 0.3) end v = graph:s(a: "
         "@v.early)",
         {CENTRE(GREY(0.4))}},
        {"each instance has its own feedback",
         WITH_S(
             "{id: 'step'}",
             "before = feedback(source: @v, initial: [0, 0, 0]) v = math(a: @before, b: @in.step)",
             "fps: 1, a = graph:s(step: 0.1) b = graph:s(step: 0.2) v = combine(x: @a, y: @b)"),
         {CENTRE(RGB(0.3, 0.6, 0))},
         2},
        {"a loop may leave the subgraph that delays it",
         WITH_S("{id: 'now'}", "v = feedback(source: @in.now, initial: [0, 0, 0])",
                "fps: 1, before = graph:s(now: @v) v = math(a: @before, b: 0.1)"),
         {CENTRE(GREY(0.3))},
         2},
        {"a library's paths are its own",
         "libraries: ['far/posters.json'], p = graph:poster() v = math(a: @p, b: @p.own)",
         {CENTRE(RGB(1, 1, 0))}},
        {"and an instance's are its file's",
         "libraries: ['far/posters.json'], v = graph:poster(file: 'own.png')",
         {CENTRE(BLUE)}},
        {"a library has its own libraries and names",
         "libraries: ['far/outer.json'], subgraph dim " COLOR_OUT
         "out = graph:out(color: '#f00') end "
         "a = graph:dim() v = graph:twice(picture: @a)",
         {CENTRE(RGB(0.25, 0, 0))}},
    };
    ADD_ROWS(shows, sightings);
}

static const refusal refusals[] = {
    {"a misspelt name", DIM "v = graph:dimm()", {"node \"v\"", "did you mean \"graph:dim\""}},
    {"a misspelt input",
     DIM "a = graph:dim(gian: 1) v = value(value: @a)",
     {"node \"a\"", "did you mean \"gain\""}},
    {"one of an instance with no nodes",
     THROUGH("color") "v = graph:pipe(w: 1)",
     {"no input \"w\""}},
    {"a misspelt output",
     DIM "a = graph:dim() v = value(value: @a.colour)",
     {"node \"v\"", "did you mean \"color\""}},
    {"a misspelt socket inside",
     WITH_S("{id: 'gain'}", "v = value(value: @in.gian)", "a = graph:s()"),
     {"node \"a/v\"", "did you mean \"gain\""}},
    {"a misspelt output inside",
     "subgraph s " COLOR_OUT "out = graph:out(colour: 1) end a = graph:s()",
     {"node \"a/out\"", "did you mean \"color\""}},
    {"a wire from the outside",
     WITH_S("", "v = value(value: @far)", "far = value() a = graph:s()"),
     {"node \"a/v\"", "no node \"a/far\""}},
    {"a fault deep inside",
     DIM TWICE "v = graph:twice(gain: 'x')",
     {"node \"v\"", "node \"v/first/product\""}},
    {"a value past a socket's limits",
     WITH_S("{id: 'k', limits: [0, 1]}", "v = value(value: @in.k)", "v = graph:s(k: 2)"),
     {"node \"v\"", "limit of 1"}},
    {"an empty scene in a number's place",
     THROUGH("scene") "p = graph:pipe() v = value(value: @p)",
     {"gives a scene"}},
    {"no outputs", "subgraph s a = value() end v = graph:s()", {"no outputs"}},
    {"a socket's type",
     WITH_S("{id: 'k', type: 'colour'}", "v = value()", "v = graph:s()"),
     {"subgraph \"s\": socket \"k\"", "did you mean \"color\""}},
    {"a socket's default",
     WITH_S("{id: 'k', default: true}", "v = value()", "v = graph:s()"),
     {"\"default\": expected a number"}},
    {"a socket's key",
     WITH_S("{id: 'k', defualt: 1}", "v = value()", "v = graph:s()"),
     {"did you mean \"default\""}},
    {"two sockets of one name",
     WITH_S("{id: 'k'}, {id: 'k'}", "v = value()", "v = graph:s()"),
     {"entry 2 of \"inputs\""}},
    {"a choice with no choices",
     WITH_S("{id: 'k', type: 'choice'}", "v = value()", "v = graph:s()"),
     {"\"choices\""}},
    {"two ways out",
     WITH_S("", "v = value() more = graph:out()", "v = graph:s()"),
     {"2 graph:out nodes"}},
    {"no way out", "subgraph s " COLOR_OUT "v = value() end v = graph:s()", {"no graph:out node"}},
    {"an end at the top level", "v = graph:in()", {"belongs inside a subgraph"}},
    {"a name that is kept for an end",
     "subgraph in v = value() end v = value()",
     {"cannot be called"}},
    {"a repeated id",
     WITH_S("", "v = value() v = value()", "v = value()"),
     {"in subgraph \"s\"", "same id"}},
    {"a list of subgraphs", "subgraphs: [], v = value()", {"must be an object"}},
    {"one library", "libraries: 'a.json', v = value()", {"list of paths"}},
    {"a cycle",
     DIM "v = graph:dim(picture: @w) w = vignette(color: @v)",
     {"cycle, \"w\" -> \"v/product\" -> \"w\""}},
    {"a cycle of sockets alone",
     THROUGH("color") "v = graph:pipe(v: @v)",
     {"cycle through socket \"v\" of node \"v\""}},
    {"recursion", WITH_S("", "v = graph:s()", "v = graph:s()"), {"recursion", "\"s\" -> \"s\""}},
    {"mutual recursion",
     WITH_S("", "v = graph:t()",
            "subgraph t x = graph:u() end subgraph u x = graph:s() end v = graph:s()"),
     {"\"s\" -> \"t\" -> \"u\" -> \"s\""}},
    {"recursion through files",
     "libraries: ['far/ping.json'], v = graph:ping()",
     {"ping.json -> \"pong\" in ", "pong.json -> \"ping\" in "}},
    {"a missing library",
     "libraries: ['gone.json'], v = graph:dim()",
     {"node \"v\"", "cannot read the library \"gone.json\""}},
    {"a broken library",
     "libraries: ['far/broken.json'], v = graph:dim()",
     {"node \"v\"", "broken.json: line 1"}},
};

/* Each level holds `width` of the one below in a row, and the lowest `leaf`. */
static char *tower(int levels, int width, const char *leaf)
{
    static const char sockets[] = "inputs: [{id: 'v'}], outputs: [{id: 'v'}],";
    GString *sketch = g_string_new(NULL);
    g_string_printf(sketch, "subgraph s0 %s %s end ", sockets, leaf);
    for (int level = 1; level < levels; level++) {
        g_string_append_printf(sketch, "subgraph s%d %s n0 = graph:s%d(v: @in)", level, sockets,
                               level - 1);
        for (int i = 1; i < width; i++)
            g_string_append_printf(sketch, "n%d = graph:s%d(v: @n%d)", i, level - 1, i - 1);
        g_string_append_printf(sketch, "out = graph:out(v: @n%d) end ", width - 1);
    }
    g_string_append_printf(sketch, "v = graph:s%d(v: 0)", levels - 1);
    return g_string_free(sketch, FALSE);
}

#define STEP "sum = math(a: @in, b: 0.0005) out = graph:out(v: @sum)"

static void size_is_judged_before_expanding(void)
{
    g_autofree char *doubling = tower(40, 2, STEP);
    g_autofree char *wrapping = tower(80, 2, STEP);
    g_autofree char *hollow = tower(40, 2, "out = graph:out(v: @in)");
    g_autofree char *deep = tower(300, 1, STEP);
    expect_refusal(doubling, WORDS("limit of 20000 nodes"));
    expect_refusal(wrapping, WORDS("limit of 20000 nodes"));
    expect_refusal(hollow, WORDS("limit of 40000 instances"));
    expect_refusal(deep, WORDS("nested deeper than the limit of 100"));
}

static void a_chain_counts_the_inner_nodes(void)
{
    g_autofree char *longest = tower(4, 10,
                                     "half = math(a: @in, b: 0.00025) sum = math(a: @half, b: "
                                     "0.00025) out = graph:out(v: @sum)");
    g_autofree char *too_long = tower(12, 2, STEP);
    g_autoptr(sheen_picture) picture = render_sketch(longest);
    g_assert_cmpfloat_with_epsilon(color_at(picture, 0, 0).r, 0.5, 0.01);
    expect_refusal(too_long, WORDS("chain", "limit of 2000"));
}

static void lists_that_double_are_refused(void)
{
    g_autoptr(GString) sketch = g_string_new(
        "subgraph two inputs: [{id: 's', type: 'scene'}], outputs: [{id: 's', type: 'scene'}],"
        "out = graph:out(s: [@in, @in]) end n0 = object()");
    for (int i = 1; i <= 60; i++)
        g_string_append_printf(sketch, "n%d = graph:two(s: @n%d)", i, i - 1);
    expect_refusal(g_string_append(sketch, "v = render(scene: @n60)")->str, WORDS("limit"));
}

static void a_number_on_an_instance_changes_no_program(void)
{
    g_autoptr(sheen_plan) before =
        compile_sketch(DIM TWICE "v = graph:twice(picture: @point.uv)", OPTIMISED);
    g_autoptr(sheen_plan) after =
        compile_sketch(DIM TWICE "v = graph:twice(picture: @point.uv, gain: 0.9)", OPTIMISED);
    g_assert_cmpuint(sheen_plan_get_info(after)->program_count, ==, 1);
    g_assert_cmpstr(sheen_plan_get_program(after, 0)->fragment, ==,
                    sheen_plan_get_program(before, 0)->fragment);
}

static void the_size_can_come_from_inside(void)
{
    g_autoptr(sheen_plan) plan = compile_sketch(
        "libraries: ['far/posters.json'], size: @v.own, v = graph:poster()", OPTIMISED);
    g_assert_cmpint(sheen_plan_get_info(plan)->size.width, ==, 3);
}

static void write_libraries(void)
{
    g_assert_no_errno(g_mkdir("far", 0755));
    write_flat_picture("far/usual.png", (sheen_size){2, 2}, RED);
    write_flat_picture("far/own.png", (sheen_size){3, 2}, GREEN);
    write_flat_picture("own.png", (sheen_size){2, 2}, BLUE);
    write_sketch("far/posters.json", POSTER);
    write_sketch("far/inner.json", DIM);
    write_sketch("far/outer.json", "libraries: ['inner.json'], " TWICE);
    write_sketch("far/ping.json", "libraries: ['pong.json'], subgraph ping x = graph:pong() end");
    write_sketch("far/pong.json", "libraries: ['ping.json'], subgraph pong x = graph:ping() end");
    write_text("far/broken.json", "{\"sheen\" 1}");
}

static void renaming_one_that_is_not_used_is_a_step(void)
{
    g_autoptr(sheen_graph) graph = parse_sketch(DIM "v = value()");
    sheen_history *history = sheen_history_new(graph, shared_registry());
    g_assert_true(sheen_subgraph_rename(sheen_graph_subgraph(graph, "graph:dim"), "fade", NULL));
    g_assert_true(sheen_history_record(history, graph, 0));
    g_assert_true(sheen_history_undo(history, graph));
    g_assert_nonnull(sheen_graph_subgraph(graph, "graph:dim"));
    g_assert_null(sheen_graph_subgraph(graph, "graph:fade"));
    sheen_history_free(history);
}

void add_tests(void)
{
    write_libraries();
    add_sightings();
    ADD_ROWS(refuses, refusals);
    ADD_TEST(size_is_judged_before_expanding);
    ADD_TEST(a_chain_counts_the_inner_nodes);
    ADD_TEST(lists_that_double_are_refused);
    ADD_TEST(a_number_on_an_instance_changes_no_program);
    ADD_TEST(the_size_can_come_from_inside);
    ADD_TEST(renaming_one_that_is_not_used_is_a_step);
}
