/* Rebuilds of the module of plugins/edition.c, made by changing its bytes. */
#pragma once

#include <glib.h>

/* The module, with its "edition:grey" at `digit` tenths. */
GString *edition_new(int digit);

/* Overwrites the first bytes that equal `from`. */
void edition_patch(GString *module, const void *from, const void *to, size_t size);

/* Writes over the file in place, as `cp` does, and frees `module`. */
void edition_write(GString *module, const char *path);
