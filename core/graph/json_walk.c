#include "graph/json_walk.h"

#include <string.h>

static bool starts_comment(const char *at)
{
    return at[0] == '/' && (at[1] == '/' || at[1] == '*');
}

static const char *end_of_comment(const char *start)
{
    if (start[1] == '/')
        return start + strcspn(start, "\r\n");
    const char *closer = start + 2;
    while (*closer && (closer[0] != '*' || closer[1] != '/'))
        closer++;
    return *closer ? closer + 2 : closer;
}

static const char *end_of_text(const char *start)
{
    const char *end = start + 1;
    while (*end && *end != *start)
        end += end[0] == '\\' && end[1] ? 2 : 1;
    return *end ? end + 1 : end;
}

static const char *end_of_word(const char *start)
{
    const char *end = start;
    while (g_ascii_isalnum(*end) || (!strchr(JSON_DELIMITERS, *end) && !starts_comment(end)))
        end++;
    return end;
}

static void skip_separators(json_walk *walk, json_step *inner)
{
    for (walk->start = walk->end;; walk->start++) {
        char c = *walk->start;
        if (c == ',' && inner)
            inner->wants_key = !inner->is_list;
        else if (c != ' ' && c != ',' && c != ':' && c != '\n' && c != '\r' && c != '\t')
            return;
    }
}

static void take_piece(json_walk *walk, json_piece piece, const char *end)
{
    walk->piece = piece;
    walk->end = end;
}

bool json_walk_next(json_walk *walk)
{
    if (walk->piece == JSON_OPENING) {
        if (walk->depth == JSON_MAX_DEPTH)
            return false;
        walk->steps[walk->depth++] =
            (json_step){.is_list = *walk->start == '[', .wants_key = *walk->start == '{'};
    }
    json_step *inner = walk->depth ? &walk->steps[walk->depth - 1] : NULL;
    skip_separators(walk, inner);
    const char *start = walk->start;
    if (!*start)
        return false;
    if (starts_comment(start))
        take_piece(walk, JSON_COMMENT, end_of_comment(start));
    else if (*start == '}' || *start == ']')
        take_piece(walk, JSON_CLOSING, start + 1);
    else if (*start == '{' || *start == '[')
        take_piece(walk, JSON_OPENING, start + 1);
    else if (*start == '"' || *start == '\'')
        take_piece(walk, inner && inner->wants_key ? JSON_KEY : JSON_TEXT, end_of_text(start));
    else
        take_piece(walk, JSON_WORD, end_of_word(start));

    if (!inner || walk->piece == JSON_COMMENT)
        return true;
    if (walk->piece == JSON_CLOSING)
        walk->depth--;
    else if (walk->piece == JSON_KEY)
        *inner = (json_step){.count = inner->count + 1, .key_start = start, .key_end = walk->end};
    else
        inner->count += inner->is_list;
    return true;
}

char *json_step_key(const json_step *step)
{
    size_t length = (size_t)(step->key_end - step->key_start);
    if (length < 2)
        return NULL;
    if (!memchr(step->key_start, '\\', length))
        return g_strndup(step->key_start + 1, length - 2);
    g_autofree char *quoted = g_strndup(step->key_start, length);
    g_autoptr(json_object) key = json_tokener_parse(quoted);
    return g_strdup(json_text(key));
}

json_object *json_step_follow(const json_step *step, json_object *holder)
{
    if (step->is_list)
        return json_item(holder, step->count - 1);
    g_autofree char *key = json_step_key(step);
    return key ? json_member(holder, key) : NULL;
}
