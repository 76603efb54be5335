/* A plugin's descriptor, checked and laid out as this host knows it. */
#pragma once

#include "support/arena.h"

#include <glib.h>
#include <sheen/registry.h>

/* NULL if the descriptor is unsound. The strings stay the module's. */
sheen_node_type *node_type_new(const sheen_plugin *plugin, const sheen_node_desc *desc,
                               arena *memory, GError **error);

bool node_type_check(const sheen_node_type *type, GError **error);

/* NULL if there is none; the error then suggests another id. */
const sheen_input_desc *node_type_input(const sheen_node_type *type, const char *id,
                                        GError **error);
const sheen_output_desc *node_type_output(const sheen_node_type *type, const char *id,
                                          GError **error);

/* Copies a struct of a plugin's, which may be older or newer than ours. */
void copy_versioned(void *ours, size_t our_size, const void *theirs, size_t their_size);
