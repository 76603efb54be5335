/* Which nodes read which files. */
#pragma once

#include <sheen/registry.h>

typedef struct file_kind {
    const char *node_type, *name;
    const char *const *suffixes; /* NULL if any file may do */
} file_kind;

file_kind file_kind_of_node(const char *type);
/* Whether the file's name ends with the type's `file_suffix`. */
bool type_claims_file(const sheen_node_type *type, const char *path);
/* By the file's name alone. NULL if no node reads such a file. */
const char *node_type_for_file(const sheen_registry *registry, const char *path);
/* The name of a file that the type claims, without its folder and suffix. The caller frees it. */
char *file_title(const sheen_node_type *type, const char *path);
