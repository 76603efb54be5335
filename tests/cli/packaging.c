/* The man page, the completion and the desktop's files are sound, and in step with the program. */
#include "shell.h"

#define PACKAGING "'" SOURCE_ROOT "/app/packaging'"
#define MAN_PAGE "sed 's/\\\\-/-/g' " PACKAGING "/sheen.1"
#define OPTION_NAMES " | grep -o -- '--[a-z][a-z-]*' | grep -vx -- --help | sort -u"
#define COMMAND_NAMES "sheen --help | awk '/^  / { print $1 }'"

/* What Bash offers for the last of `words`, a line each. */
static char *complete(const char *words)
{
    g_auto(outcome) result =
        shell(0,
              "bash -c 'source \"$0\"; COMP_WORDS=(\"$@\"); COMP_CWORD=$(($# - 1));"
              "_sheen sheen \"${@: -1}\" \"${@: -2:1}\"; printf \"%%s\\n\" "
              "\"${COMPREPLY[@]}\"' " PACKAGING "/completion.bash sheen %s",
              words);
    return g_steal_pointer(&result.out);
}

static void all_commands_are_there(void)
{
    g_auto(outcome) real = shell(0, COMMAND_NAMES);
    g_auto(outcome) manual = shell(0, MAN_PAGE " | awk '/^.SS/ { print $2 }'");
    g_autofree char *offered = complete("''");
    expect_contains(real.out, "render\n");
    g_assert_cmpstr(manual.out, ==, real.out);
    g_assert_cmpstr(offered, ==, real.out);
}

static void all_options_are_there(const void *data)
{
    const char *command = data;
    g_auto(outcome) real =
        shell(0, "sheen %s --help | grep '^  -' | sed 's/   .*//'" OPTION_NAMES, command);
    g_auto(outcome) manual = shell(
        0, MAN_PAGE " | awk '/^\\.S[SH]/ { name = $2 } name == \"%s\"'" OPTION_NAMES, command);
    g_autofree char *words = g_strconcat(command, " --", NULL);
    g_autofree char *offered = complete(words);
    g_auto(outcome) sorted = shell(0, "echo '%s'" OPTION_NAMES, offered);
    g_assert_cmpstr(manual.out, ==, real.out);
    g_assert_cmpstr(sorted.out, ==, real.out);
}

static void values_are_completed(void)
{
    const char *const rows[][2] = {
        {"nodes fres", "fresnel\n"}, {"render --depth 1", "16\n"}, {"render a", "\n"}};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *offered = complete(rows[i][0]);
        g_assert_cmpstr(offered, ==, rows[i][1]);
    }
}

static void the_files_are_valid(void)
{
    expect_shell(0, "cd " PACKAGING " && ! groff -man -ww -z sheen.1 2>&1 | grep .", NULL);
    expect_shell(0, "cd " PACKAGING " && ! desktop-file-validate *.desktop 2>&1 | grep .", NULL);
    expect_shell(0, "cd " PACKAGING " && appstreamcli validate --no-net *.metainfo.xml", NULL);
}

void add_tests(void)
{
    g_auto(outcome) listing = shell(0, COMMAND_NAMES);
    g_auto(GStrv) commands = g_strsplit(g_strchomp(listing.out), "\n", -1);
    for (char **name = commands; *name; name++)
        add_test_with(all_options_are_there, *name, strlen(*name) + 1, "/options/%s", *name);
    ADD_TEST(all_commands_are_there);
    ADD_TEST(values_are_completed);
    ADD_TEST(the_files_are_valid);
}
