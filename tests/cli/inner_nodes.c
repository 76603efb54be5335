/* The commands, on graphs with subgraphs. */
#include "shell.h"
#include "subgraphs.h"

static void expect_render(const char *arguments, double level)
{
    G_GNUC_UNUSED g_auto(outcome) result = shell(0, "sheen render %s -o out.png", arguments);
    g_autoptr(sheen_picture) picture = load_picture("out.png");
    g_assert_cmpfloat_with_epsilon(color_at(picture, 0, 0).g, level, 0.01);
}

static void a_path_shows_an_inner_node(void)
{
    expect_render("graph.json --node a/first/product", 0.8);
    expect_render("graph.json --node a/second.color", 0.64);
    expect_render("graph.json --node v/in.gain", 0.5);
    expect_shell(1, "sheen render graph.json --node a/frist/product -o out.png",
                 WORDS("did you mean \"a/first/product\""));
    expect_shell(0, "sheen plan graph.json", WORDS("a/second/product", "v/product"));
}

static void a_path_sets_one_instance_alone(void)
{
    expect_render("graph.json --set a.gain=1", 0.5);
    expect_render("graph.json --set a/first/product.b=0.25", 0.1);
    expect_render("linked.json --set a/first/product.b=0.25 --set a/second.gain=1", 0.125);
    expect_shell(1, "sheen render graph.json --set a/first/product/x.b=1 -o out.png",
                 WORDS("\"product\" is not an instance"));
}

static void a_fault_stops_only_what_needs_it(void)
{
    write_sketch("partly.json", DIM "bad = graph:dim(gian: 1) gone = graph:gone() v = graph:dim()");
    expect_render("partly.json", 0.5);
    expect_shell(1, "sheen render partly.json --node bad -o out.png",
                 WORDS("node \"bad\": graph:dim has no input"));
}

static void check_looks_into_what_is_not_used(void)
{
    write_sketch("library.json", DIM
                 "subgraph sky inputs: [{id: 'sky', type: 'cubemap'}, {id: 'file', type: 'path'}],"
                 "a = reflect(cubemap: @in.sky) b = image(file: @in.file) end");
    expect_shell(0, "sheen check library.json", WORDS("library.json: ok"));
    write_sketch("faulty.json",
                 "subgraph s a = mix(colour: 1) end subgraph t a = graph:t() end v = value()");
    expect_shell(1, "sheen check faulty.json",
                 WORDS("node \"graph:s/a\": mix has no input", "\"t\" -> \"t\""));
    expect_render("faulty.json", 0);
    write_sketch("unlinked.json", "libraries: ['gone.json'], v = value()");
    expect_shell(1, "sheen check unlinked.json", WORDS("cannot read the library"));
    expect_render("unlinked.json", 0);
}

static void fmt_keeps_all_that_it_does_not_know(void)
{
    write_sketch("odd.json",
                 "libraries: ['gone.json'], subgraph s author: 'me', inputs: [{unit: "
                 "0.123456789012, type: 'float', id: 'k'}],"
                 "z = mix(a: 0, factor: @in.k) a = far:thing(x: 1) end v = graph:gone(k: 2)");
    expect_shell(0, "sheen fmt odd.json && sheen fmt --check odd.json", NULL);
    g_autofree char *text = g_strdelimit(read_text("odd.json"), "\"", '\'');
    g_assert_cmpstr(
        text, ==,
        "{\n  'sheen': 1,\n  'size': [41, 41],\n  'output': 'v',\n"
        "  'libraries': ['gone.json'],\n"
        "  'subgraphs': {\n"
        "    's': {\n"
        "      'inputs': [\n"
        "        {'id': 'k', 'type': 'float', 'unit': 0.123456789012}\n"
        "      ],\n"
        "      'author': 'me',\n"
        "      'nodes': [\n"
        "        {'id': 'a', 'type': 'far:thing', 'inputs': {'x': 1}},\n"
        "        {'id': 'in', 'type': 'graph:in'},\n"
        "        {'id': 'z', 'type': 'mix', 'inputs': {'factor': {'from': 'in.k'}}}\n"
        "      ]\n    }\n  },\n"
        "  'nodes': [\n    {'id': 'v', 'type': 'graph:gone', 'inputs': {'k': 2}}\n  ]\n}\n");
}

#define USES "a = graph:twice(gain: 0.8) v = graph:dim(picture: @a)"

void add_tests(void)
{
    write_sketch("graph.json", DIM TWICE USES);
    write_sketch("linked.json", "libraries: ['graph.json'], " USES);
    ADD_TEST(a_path_shows_an_inner_node);
    ADD_TEST(a_path_sets_one_instance_alone);
    ADD_TEST(a_fault_stops_only_what_needs_it);
    ADD_TEST(check_looks_into_what_is_not_used);
    ADD_TEST(fmt_keeps_all_that_it_does_not_know);
}
