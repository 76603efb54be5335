/* The graphs in tests/released are as earlier releases saved them, beside the pictures that those
 * rendered. They are never updated. */
#include "shell.h"

#define RELEASED "'" SOURCE_ROOT "/tests/released'"

static void saving_changes_only_white_space(void)
{
    expect_shell(
        0,
        "for old in " RELEASED "/*.json; do cp \"$old\" new.json && sheen fmt new.json && "
        "tr -d ' \\n' <\"$old\" >bare && tr -d ' \\n' <new.json | cmp - bare || exit; done",
        NULL);
}

static void they_render_as_they_did(void)
{
    expect_shell(0,
                 "cp " RELEASED "/* . && sheen test annotated.json force_field.json "
                 "hall_of_mirrors.json lanterns.json trails.json",
                 WORDS("5 passed"));
}

static void every_input_is_still_there(void)
{
    g_auto(outcome) result =
        shell(0, "cp " RELEASED "/every_input.json . && sheen check every_input.json");
    g_assert_cmpstr(result.err, ==, "");
}

void add_tests(void)
{
    ADD_TEST(saving_changes_only_white_space);
    ADD_TEST(they_render_as_they_did);
    ADD_TEST(every_input_is_still_there);
}
