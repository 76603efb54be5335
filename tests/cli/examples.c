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

void add_tests(void)
{
    g_test_add_data_func("/pictures/optimised", "", they_match_their_pictures);
    g_test_add_data_func("/pictures/plain", "--plain", they_match_their_pictures);
    ADD_TEST(they_are_sound_and_canonical);
    ADD_TEST(the_node_reference_is_current);
}
