#include "common/tokens.h"

#include <string.h>

static bool is_word_character(char c)
{
    return g_ascii_isalnum(c) || c == '_';
}

/* How much at `at` is no token. A comment that never ends is left, to be one. */
static size_t blank_length(const char *at)
{
    if (strncmp(at, "//", 2) == 0)
        return strcspn(at, "\n");
    const char *end = strncmp(at, "/*", 2) == 0 ? strstr(at + 2, "*/") : NULL;
    if (end)
        return (size_t)(end + 2 - at);
    if (*at == '\\')
        return at[1] == '\r' && at[2] == '\n' ? 3 : 1 + (at[1] == '\n');
    return g_ascii_isspace(*at) ? 1 : 0;
}

static unsigned token_length(const char *at)
{
    unsigned length = strncmp(at, "/*", 2) == 0 ? 2 : 1;
    while (is_word_character(*at) && is_word_character(at[length]))
        length++;
    return length;
}

GArray *tokens_split(const char *code)
{
    GArray *tokens = g_array_new(FALSE, FALSE, sizeof(token));
    token next = {code, .line = 1};
    while (*next.start) {
        next.in_directive = *next.start == '#' || (next.in_directive && *next.start != '\n');
        size_t blank = blank_length(next.start);
        for (size_t i = 0; i < blank; i++)
            next.line += *next.start++ == '\n';
        if (blank)
            continue;
        next.length = token_length(next.start);
        next.depth -= !next.in_directive && next.depth && strchr(")]}", *next.start);
        g_array_append_val(tokens, next);
        next.depth += !next.in_directive && strchr("([{", *next.start);
        next.start += next.length == 2 && *next.start == '/' ? strlen(next.start) : next.length;
    }
    return tokens;
}

const token *token_at(const GArray *tokens, guint index)
{
    static const token none = {.start = ""};
    return index < tokens->len ? &g_array_index(tokens, token, index) : &none;
}

bool token_is(const GArray *tokens, guint index, const char *text)
{
    const token *found = token_at(tokens, index);
    return found->length == strlen(text) && strncmp(found->start, text, found->length) == 0;
}

bool token_is_name(const GArray *tokens, guint index)
{
    char first = *token_at(tokens, index)->start;
    return is_word_character(first) && !g_ascii_isdigit(first);
}

const token *tokens_find(const GArray *tokens, const char *text)
{
    for (guint i = 0; i < tokens->len; i++)
        if (token_is(tokens, i, text))
            return token_at(tokens, i);
    return NULL;
}

guint tokens_closing(const GArray *tokens, guint index)
{
    unsigned depth = token_at(tokens, index)->depth;
    do
        index++;
    while (token_at(tokens, index)->depth > depth);
    return index;
}

static bool is_condition(const GArray *tokens, guint at)
{
    return token_is(tokens, at, "if") || token_is(tokens, at, "ifdef") ||
           token_is(tokens, at, "ifndef");
}

static bool macros_could_hide_brackets(const GArray *tokens)
{
    int open_in_macros = 0;
    for (guint i = 0; i < tokens->len; i++) {
        const token *at = token_at(tokens, i);
        if (*at->start == '#' && (open_in_macros || is_condition(tokens, i + 1)))
            return true;
        if (at->in_directive)
            open_in_macros +=
                (strchr("([{", *at->start) != NULL) - (strchr(")]}", *at->start) != NULL);
    }
    return open_in_macros != 0;
}

static const token *unended_condition(const GArray *tokens)
{
    g_auto(GQueue) open = G_QUEUE_INIT;
    for (guint i = 1; i < tokens->len; i++) {
        if (!token_is(tokens, i - 1, "#"))
            continue;
        if (is_condition(tokens, i))
            g_queue_push_tail(&open, (void *)token_at(tokens, i));
        else if (token_is(tokens, i, "endif"))
            g_queue_pop_tail(&open);
    }
    return g_queue_peek_tail(&open);
}

const token *tokens_unmatched(const GArray *tokens)
{
    static const char brackets[] = "([{)]}";
    if (token_is(tokens, tokens->len - 1, "/*"))
        return token_at(tokens, tokens->len - 1);
    if (macros_could_hide_brackets(tokens))
        return unended_condition(tokens);
    g_auto(GQueue) open = G_QUEUE_INIT;
    for (guint i = 0; i < tokens->len; i++) {
        const token *at = token_at(tokens, i);
        const char *bracket = at->in_directive ? NULL : strchr(brackets, *at->start);
        if (bracket && bracket < brackets + 3) {
            g_queue_push_tail(&open, (void *)at);
        } else if (bracket) {
            const token *partner = g_queue_pop_tail(&open);
            if (!partner || *partner->start != bracket[-3])
                return partner && *partner->start != '{' ? partner : at;
        }
    }
    return g_queue_peek_tail(&open);
}
