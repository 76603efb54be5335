/* Puts a folder's entries in an order that no locale changes. */
#pragma once

#include <string.h>

/* For g_ptr_array_sort(). */
static inline int compare_paths(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}
