#include "canvas/fuzzy.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

/* 3 for a whole word of `text`, 2 for the start of one, 1 for anywhere. */
static int match_in(const char *word, const char *text)
{
    g_autofree char *folded = g_utf8_casefold(text ? text : "", -1);
    int best = 0;
    for (const char *at = strstr(folded, word); at; at = strstr(at + 1, word)) {
        bool starts = at == folded || !g_ascii_isalnum(at[-1]);
        bool ends = !g_ascii_isalnum(at[strlen(word)]);
        best = MAX(best, 1 + starts + (starts && ends));
    }
    return best;
}

/* Whether the title has the word's letters in order, or all but one of them: a slip of the hand. */
static int match_letters_from(const char *word, const char *title)
{
    size_t length = strlen(word);
    for (size_t skipped = length + 1; skipped-- > (length > 3 ? 1 : length);) {
        const char *at = title;
        for (size_t i = 0; i < length && at; i++) {
            at = i == skipped ? at : strchr(at, word[i]);
            at += at && i != skipped;
        }
        if (at && title[0] == word[0])
            return skipped == length ? 20 : 5;
    }
    return 0;
}

/* From the start of any of the title's words; the first counts for more. */
static int match_letters(const char *word, const char *title)
{
    int best = match_letters_from(word, title);
    for (const char *gap = strpbrk(title, " _"); gap && !best; gap = strpbrk(gap + 1, " _"))
        best = match_letters_from(word, gap + 1) / 2;
    return best;
}

static int score_word(const char *word, searchable item)
{
    static const int in_title[] = {0, 30, 70, 90};
    static const int in_keywords[] = {0, 0, 45, 80};
    static const int in_help[] = {0, 0, 8, 12};
    g_autofree char *title = g_utf8_casefold(item.title, -1);
    int score = in_title[match_in(word, title)] + (g_str_has_prefix(title, word) ? 8 : 0);
    const int others[] = {in_keywords[match_in(word, item.keywords)],
                          in_help[match_in(word, item.help)], match_letters(word, title)};
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        score = MAX(score, others[i]);
    return score;
}

int fuzzy_score(const char *query, searchable item)
{
    g_autofree char *folded = g_utf8_casefold(query, -1);
    g_auto(GStrv) words = g_strsplit_set(folded, " _", -1);
    int total = 1;
    bool has_words = false;
    for (char **word = words; *word; word++) {
        int score = **word ? score_word(*word, item) : 0;
        if (**word && score == 0)
            return 0;
        has_words |= score > 0;
        total += 64 * score;
    }
    /* Of equal matches, the shorter title is the likelier. */
    return has_words ? total - (int)MIN(strlen(item.title), 63) : total;
}
