/* Finds the files that a command is to work on. */
#pragma once

#include "common/cleanup.h"

/* For g_ptr_array_sort(): an order that no locale changes. */
int compare_paths(const void *a, const void *b);

/* `paths`, with each folder replaced by the .json files in and below it. Finding none is an error.
 */
GPtrArray *find_graphs(char **paths, sheen_report *report);

/* The absolute path of `relative`, which starts from the folder of this program. */
char *path_from_program(const char *relative);
