#include "support/suggest.h"

#include <glib.h>
#include <string.h>

enum { LONGEST_COMPARED = 48 };

static bool same_letter(char a, char b)
{
    return a == b || (g_ascii_isalpha(a) && (a ^ b) == ('a' ^ 'A'));
}

/* Insertions, deletions, changes and swaps of neighbours count 1 each; case counts nothing. It
 * gives up with `bound` once the distance cannot be less. */
static unsigned edit_distance(const char *a, const char *b, unsigned bound)
{
    unsigned a_length = (unsigned)strnlen(a, LONGEST_COMPARED);
    unsigned b_length = (unsigned)strnlen(b, LONGEST_COMPARED);
    if (MAX(a_length, b_length) - MIN(a_length, b_length) >= bound)
        return bound;
    unsigned cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];
    for (unsigned j = 0; j <= b_length; j++)
        cost[0][j] = j;
    for (unsigned i = 1; i <= a_length; i++) {
        unsigned least = cost[i][0] = i;
        for (unsigned j = 1; j <= b_length; j++) {
            unsigned best = cost[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]);
            best = MIN(best, MIN(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                best = MIN(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
            least = MIN(least, best);
        }
        if (least >= bound)
            return bound;
    }
    return cost[a_length][b_length];
}

void suggestion_offer(suggestion *search, const char *name)
{
    unsigned distance =
        edit_distance(search->typed, name, search->nearest ? search->distance : G_MAXUINT);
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
