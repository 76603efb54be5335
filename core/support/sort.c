#include "support/sort.h"

#include <stdbool.h>
#include <string.h>

static void merge_sort(sort_entry *entries, sort_entry *spare, size_t count)
{
    if (count < 2)
        return;
    size_t half = count / 2;
    merge_sort(entries, spare, half);
    merge_sort(entries + half, spare, count - half);
    memcpy(spare, entries, half * sizeof *entries);
    for (size_t left = 0, right = half, out = 0; left < half; out++) {
        bool take_right = right < count && entries[right].key < spare[left].key;
        entries[out] = take_right ? entries[right++] : spare[left++];
    }
}

void sort_entries(GArray *entries, guint first)
{
    guint end = entries->len;
    if (end - first < 2)
        return;
    g_array_set_size(entries, end + (end - first) / 2);
    merge_sort(&g_array_index(entries, sort_entry, first), &g_array_index(entries, sort_entry, end),
               end - first);
    g_array_set_size(entries, end);
}

uint64_t sort_key_from_distance(float distance)
{
    /* The bits of a float that is not negative rise with its value. */
    uint32_t bits = 0;
    if (distance > 0)
        memcpy(&bits, &distance, sizeof bits);
    return bits;
}
