#include "support/suggest.h"

#include <glib.h>
#include <string.h>

enum { LONGEST_COMPARED = 48 };

static bool same_letter(char a, char b)
{
    return g_ascii_tolower(a) == g_ascii_tolower(b);
}

/* Insertions, deletions, changes and swaps of neighbours count 1 each; case counts nothing. */
static unsigned edit_distance(const char *a, const char *b)
{
    unsigned a_length = (unsigned)strnlen(a, LONGEST_COMPARED);
    unsigned b_length = (unsigned)strnlen(b, LONGEST_COMPARED);
    unsigned cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];
    for (unsigned i = 0; i <= a_length; i++) {
        for (unsigned j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            unsigned best = cost[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]);
            best = MIN(best, MIN(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                best = MIN(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[a_length][b_length];
}

void suggestion_offer(suggestion *search, const char *name)
{
    unsigned distance = edit_distance(search->typed, name);
    if (!search->nearest || distance < search->distance) {
        search->nearest = name;
        search->distance = distance;
    }
}

bool suggestion_is_slip(const suggestion *search)
{
    return search->nearest && search->distance <= strlen(search->nearest) / 3;
}

char *suggestion_hint(const suggestion *search)
{
    if (!search->nearest)
        return g_strdup("");
    bool is_likely = suggestion_is_slip(search) || search->distance == 1 ||
                     g_str_has_prefix(search->typed, search->nearest);
    return g_strdup_printf(is_likely ? "; did you mean \"%s\"?" : "; the nearest name is \"%s\".",
                           search->nearest);
}
