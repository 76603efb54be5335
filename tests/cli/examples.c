/* The examples and the node reference are as the program would make them. */
#include "shell.h"

#define IN_EXAMPLES "cd '" SOURCE_ROOT "/examples' && "

static void they_match_their_pictures(const void *options)
{
    g_auto(outcome) result =
        shell(0, IN_EXAMPLES "sheen test . --diffs '" BUILD_ROOT "/tests/differences' %s",
              (const char *)options);
    expect_contains(result.out, " passed, 0 failed\n");
}

static void they_are_sound_and_canonical(void)
{
    expect_shell(0, IN_EXAMPLES "sheen check *.json && sheen fmt --check *.json",
                 WORDS("showcase.json: ok"));
}

static void the_node_reference_is_current(void)
{
    expect_shell(0, "sheen nodes --markdown | diff '" SOURCE_ROOT "/docs/nodes.md' -", NULL);
}

static void each_node_has_a_picture_and_a_graph_for_it(void)
{
    expect_shell(0,
                 "cd '" SOURCE_ROOT "/docs/images/nodes' && sheen check pictures.json && "
                 "for type in $(sheen nodes | cut -d ' ' -f 1); do ls $type.webp && "
                 "grep -q \"id.: .$type.,\" pictures.json && "
                 "grep -q \"type.: .$type.[,}]\" pictures.json || exit; done",
                 WORDS("voronoi.webp"));
}

void add_tests(void)
{
    g_test_add_data_func("/pictures/optimised", "", they_match_their_pictures);
    g_test_add_data_func("/pictures/plain", "--plain", they_match_their_pictures);
    ADD_TEST(they_are_sound_and_canonical);
    ADD_TEST(the_node_reference_is_current);
    ADD_TEST(each_node_has_a_picture_and_a_graph_for_it);
}
