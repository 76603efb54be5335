/* Runs what fuzzing starts from and what it has found. An input whose name starts with "bad_" must
 * be refused, and any other accepted. */
#include "targets.h"

#include "render.h"

typedef struct input {
    const fuzz_target *target;
    char path[PATH_MAX];
} input;

static void replay(const void *row)
{
    const input *self = row;
    g_autofree char *bytes = NULL;
    size_t size = 0;
    g_assert_true(g_file_get_contents(self->path, &bytes, &size, NULL));
    bool is_bad = g_str_has_prefix(strrchr(self->path, '/'), "/bad_");
    g_assert_cmpint(fuzz_try(self->target, shared_registry(), bytes, size), ==, !is_bad);
}

void add_tests(void)
{
    for (const fuzz_target *target = fuzz_targets; target < fuzz_targets + FUZZ_TARGET_COUNT;
         target++) {
        g_autofree char *folder =
            g_strconcat(SOURCE_ROOT "/tests/fuzz/inputs/", target->name, NULL);
        g_auto(GStrv) paths = list_files(folder, "");
        g_assert_nonnull(*paths);
        for (char **path = paths; *path; path++) {
            input row = {target};
            g_strlcpy(row.path, *path, sizeof row.path);
            add_test_with(replay, &row, sizeof row, "/%s%s", target->name, strrchr(*path, '/'));
        }
    }
}
