#include "harness.h"

#include "render.h"

#include <ftw.h>
#include <glob.h>
#include <stdio.h>
#include <unistd.h>

void add_test_with(GTestDataFunc test, const void *data, size_t size, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *path = g_strdup_vprintf(format, args);
    va_end(args);
    g_test_add_data_func_full(g_strdelimit(path, " ", '_'), g_memdup2(data, size), test, g_free);
}

void fail(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *reason = g_strdup_vprintf(format, args);
    va_end(args);
    g_test_message("%s", reason);
    g_test_fail();
}

void expect_contains(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail("expected \"%s\" in: %.2000s", part, text);
}

char *read_text(const char *path)
{
    char *text = NULL;
    g_autoptr(GError) error = NULL;
    g_file_get_contents(path, &text, NULL, &error);
    g_assert_no_error(error);
    return text;
}

void write_text(const char *path, const char *text)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_assert_no_errno(g_mkdir_with_parents(folder, 0777));
    g_assert_true(
        g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0666, NULL));
}

bool exists(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

char **list_files(const char *folder, const char *suffix)
{
    g_autofree char *pattern = g_strconcat(folder, "/*", suffix, NULL);
    glob_t found = {0};
    char **paths = glob(pattern, 0, NULL, &found) ? g_new0(char *, 1) : g_strdupv(found.gl_pathv);
    globfree(&found);
    return paths;
}

static int remove_entry(const char *path, const struct stat *status G_GNUC_UNUSED,
                        int kind G_GNUC_UNUSED, struct FTW *place G_GNUC_UNUSED)
{
    return remove(path);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autofree char *scratch = g_dir_make_tmp("sheen-test-XXXXXX", NULL);
    g_assert_no_errno(chdir(scratch));
    g_assert_no_errno(symlink(CONFORMANCE "/assets", "assets"));
    g_setenv("XDG_DATA_HOME", scratch, TRUE);
    g_unsetenv("SHEEN_PLUGIN_PATH");

    add_tests();
    int status = g_test_run();

    render_shut_down();
    nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    return status;
}
