/* Which nodes read which files. */
#pragma once

typedef struct file_kind {
    const char *node_type, *name;
    const char *const *suffixes; /* NULL if any file may do */
} file_kind;

file_kind file_kind_of_node(const char *type);
/* By the file's name alone. NULL if no node reads such a file. */
const char *node_type_for_file(const char *path);
