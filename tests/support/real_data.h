/* Other people's files, which are read in place from ../shared/data when that folder is there. */
#pragma once

#include "harness.h"

#include <unistd.h>

#define REAL_DATA SOURCE_ROOT "/../shared/data"

static inline void without_the_folder(void)
{
    g_test_skip("there is no " REAL_DATA);
}

/* Links `data` to the folder. Without it, adds one skipped test and returns false. */
static inline bool link_real_data(void)
{
    bool is_there = exists(REAL_DATA);
    if (is_there)
        g_assert_no_errno(symlink(REAL_DATA, "data"));
    else
        ADD_TEST(without_the_folder);
    return is_there;
}

/* Adds a test for each file that list_files() finds, which gets its path. */
static inline void add_files(GTestDataFunc test, const char *folder, const char *suffix)
{
    g_auto(GStrv) paths = list_files(folder, suffix);
    for (char **path = paths; *path; path++)
        add_test_with(test, *path, strlen(*path) + 1, "/%s", *path);
}
