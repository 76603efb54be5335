/* A stable sort for use within a frame. qsort() and GLib's sorts allocate on each call. */
#pragma once

#include <glib.h>
#include <stdint.h>

typedef struct sort_entry {
    uint64_t key;
    uint32_t index;
} sort_entry;

/* Sorts the entries of a GArray from `first` on, by rising key. Uses the array's spare room. */
void sort_entries(GArray *entries, guint first);

/* A key that orders as a distance does. */
uint64_t sort_key_from_distance(float distance);
