/* Sketches that are too long to write out. */
#pragma once

#include <glib.h>

/* `head`; then `pattern` for each number from 1 to `count`, with that number in place of $ and the
 * one before it in place of ^; then `tail` with `count` in place of $. */
char *chain_sketch(const char *head, const char *pattern, int count, const char *tail);

/* An animated scene that has every kind of item and pass. */
extern const char BUSY_SCENE[];
