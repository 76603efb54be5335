/* A node type with further ports. Variants are interned, as GLib's strings are: equal ones are one
 * pointer and are never freed, so a widget or a plan on any thread can hold one without owning it.
 */
#pragma once

#include <glib.h>
#include <sheen/registry.h>

typedef struct variant {
    const sheen_node_type *base;
    GArray *inputs, *outputs;
} variant;

/* Free it with variant_clear(). */
variant variant_begin(const sheen_node_type *base);
void variant_clear(variant *self);

/* `size` is that of the descriptor as the plugin knows it. */
void variant_add_input(variant *self, const sheen_input_desc *theirs, size_t size);
void variant_add_output(variant *self, const sheen_output_desc *theirs, size_t size);

/* NULL if a port is unsound. The result shares the base's strings, so it is of use only as long. */
const sheen_node_type *variant_finish(const variant *self, GError **error);
/* The same for ports that the host has made, and checked in its own way. */
const sheen_node_type *variant_intern(const variant *self);
