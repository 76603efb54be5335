/* One build of a plugin in memory, and the types that it offers. */
#pragma once

#include "plugin/node_type.h"

/* Immutable and reference-counted across threads. Its code goes with the last reference. */
typedef struct module {
    GPtrArray *types;    /* sheen_node_type */
    sheen_report *flaws; /* why the other descriptors are not among them */
    uint64_t revision;   /* the hash of its bytes; 0 if it runs in place, as a first build may */
    arena memory;
    void *handle;
    int copy; /* the file in memory that it runs from; -1 if it runs in place */
} module;

/* Runs from a private copy unless `in_place`, so that the file may be overwritten and loaded again.
 * NULL if it is incomplete, or no plugin for this host. */
module *module_load(const char *path, bool in_place, GError **error);
bool module_copies_are_possible(void);
module *module_ref(module *self);
void module_unref(module *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(module, module_unref)
