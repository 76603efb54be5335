/* What every test program has: a main(), and an empty working directory in which `assets` links to
 * the conformance cases' pictures. No plugin of the user's is loaded. */
#pragma once

#include "common/cleanup.h"

#include <math.h>
#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(sheen_registry, sheen_registry_free)

#define CONFORMANCE SOURCE_ROOT "/tests/conformance"

/* Each program defines this. It runs in the working directory, so it may write shared files. */
void add_tests(void);

/* Adds a test under the name that `format` gives, with a copy of the `size` bytes at `data`. */
void add_test_with(GTestDataFunc test, const void *data, size_t size, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

#define ADD_TEST(function) g_test_add_func("/" #function, function)

/* Adds a test for each row of an array of structs that have a `name`. */
#define ADD_ROWS(function, rows)                                                                   \
    for (size_t row = 0; row < G_N_ELEMENTS(rows); row++)                                          \
    add_test_with(function, &(rows)[row], sizeof *(rows), "/" #function "/%s", (rows)[row].name)

/* Fails the test and lets it go on. Unlike with g_test_fail_printf(), every reason shows. */
void fail(const char *format, ...) G_GNUC_PRINTF(1, 2);
void expect_contains(const char *text, const char *part);

char *read_text(const char *path);
void write_text(const char *path, const char *text);
bool exists(const char *path);
/* The files of a folder that end in `suffix`, as paths, in order. */
char **list_files(const char *folder, const char *suffix);
