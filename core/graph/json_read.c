#include "graph/json_read.h"

#include "support/files.h"
#include "support/suggest.h"

#include <math.h>
#include <string.h>

enum { MAX_DEPTH = JSON_TOKENER_DEFAULT_DEPTH };

/* Looks over text that json-c has accepted for what json-c lets through without a word. */
typedef struct audit {
    const char *text, *at;
    const char *end; /* of what json-c took */
    const char *first_comment;
    GStrvBuilder *comments;
    GHashTable *keys[MAX_DEPTH + 1]; /* of each open object */
    unsigned depth;
} audit;

static unsigned line_of(const char *text, const char *at)
{
    unsigned line = 1;
    for (; text < at; text++)
        line += *text == '\n';
    return line;
}

static bool fail_at(const char *text, const char *at, const char *cause, GError **error)
{
    const char *line_start = at;
    while (line_start > text && line_start[-1] != '\n')
        line_start--;
    return input_error(error, "line %u, column %ld: %s", line_of(text, at),
                       g_utf8_strlen(line_start, at - line_start) + 1, cause);
}

static const char *skip_blanks(audit *scan, const char *at)
{
    for (;;) {
        at += strspn(at, " \t\r\n");
        if (at[0] != '/' || (at[1] != '/' && at[1] != '*'))
            return at;
        if (!scan->first_comment)
            scan->first_comment = at;
        const char *closer = at[1] == '/' ? "\n" : "*/";
        const char *end = strstr(at + 2, closer);
        g_autofree char *comment =
            end ? g_strndup(at + 2, (size_t)(end - at - 2)) : g_strdup(at + 2);
        g_strv_builder_add(scan->comments, g_strstrip(comment));
        at = end ? end + strlen(closer) : at + strlen(at);
    }
}

static bool audit_string(audit *scan, GError **error)
{
    const char *start = scan->at;
    const char *end = start + 1;
    for (; *end && *end != *start; end += *end == '\\' && end[1] ? 2 : 1)
        if (strncmp(end, "\\u0000", 6) == 0)
            return fail_at(scan->text, end, "text cannot hold \\u0000", error);
    scan->at = skip_blanks(scan, *end ? end + 1 : end);
    if (*scan->at != ':')
        return true;

    char *key = g_strndup(start + 1, (size_t)(end - start - 1));
    if (g_hash_table_add(scan->keys[scan->depth], key))
        return true;
    g_autofree char *cause = g_strdup_printf("\"%s\" is given twice; keep one", key);
    return fail_at(scan->text, start, cause, error);
}

static bool audit_word(audit *scan, GError **error)
{
    char *end = NULL;
    if (!isfinite(g_ascii_strtod(scan->at, &end)))
        return fail_at(scan->text, scan->at, "a number must be finite", error);
    /* Of "2cm" alone, json-c takes the number. */
    scan->at = MIN(scan->at + strcspn(scan->at, " \t\r\n,]}/"), scan->end);
    return true;
}

static bool audit_token(audit *scan, GError **error)
{
    char first = *scan->at;
    if (first == '"' || first == '\'')
        return audit_string(scan, error);
    if (first == '-' || g_ascii_isalnum(first))
        return audit_word(scan, error);
    if (first == '{') {
        GHashTable **keys = &scan->keys[++scan->depth];
        if (!*keys)
            *keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        g_hash_table_remove_all(*keys);
    }
    scan->depth -= first == '}';
    scan->at++;
    return true;
}

static bool audit_text(const char *text, const char *end, json_comments *comments, GError **error)
{
    g_autoptr(GStrvBuilder) found = g_strv_builder_new();
    audit scan = {.text = text, .at = text, .end = end, .comments = found};
    bool sound = true;
    while (sound && (scan.at = skip_blanks(&scan, scan.at)) < end)
        sound = audit_token(&scan, error);
    if (sound && *scan.at)
        sound = fail_at(text, scan.at, "there is more text after the end of the JSON", error);
    if (sound && comments && scan.first_comment)
        *comments = (json_comments){g_strv_builder_end(found), line_of(text, scan.first_comment)};
    for (size_t i = 0; i < G_N_ELEMENTS(scan.keys); i++)
        g_clear_pointer(&scan.keys[i], g_hash_table_unref);
    return sound;
}

static const char *explain(const char *text, const char *at, enum json_tokener_error code)
{
    if (at - text >= 2 && g_ascii_isdigit(at[0]) && at[-1] == ',' && g_ascii_isdigit(at[-2]))
        return "write decimals with a point, as in 0.5";
    if (g_str_has_prefix(at, "“") || g_str_has_prefix(at, "”"))
        return "use straight quotes (\"), not curly ones";
    if (code == json_tokener_error_parse_string)
        return "a backslash in text must be doubled; in paths, use /";
    if (code == json_tokener_error_parse_eof || code == json_tokener_continue)
        return "the text ends too early; is a bracket or a quote missing?";
    return json_tokener_error_desc(code);
}

static char *to_utf8(const char *text, size_t length, GError **error)
{
    if (length >= 2 && (memcmp(text, "\xff\xfe", 2) == 0 || memcmp(text, "\xfe\xff", 2) == 0))
        return g_convert(text, (gssize)length, "UTF-8", "UTF-16", NULL, NULL, error);
    size_t mark = length >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    const char *invalid = NULL;
    if (g_utf8_validate_len(text + mark, length - mark, &invalid))
        return g_strndup(text + mark, length - mark);
    fail_at(text + mark, invalid, "this is not UTF-8 text; save the file as UTF-8", error);
    return NULL;
}

json_object *json_read(const char *text, size_t length, json_comments *comments, GError **error)
{
    g_autofree char *utf8 = to_utf8(text, length, error);
    if (!utf8)
        return NULL;
    if (!utf8[strspn(utf8, " \t\r\n")]) {
        input_error(error, "it is empty");
        return NULL;
    }

    size_t utf8_length = strlen(utf8);
    json_tokener *tokener = json_tokener_new_ex(MAX_DEPTH);
    g_autoptr(json_object) root = json_tokener_parse_ex(tokener, utf8, (int)utf8_length + 1);
    enum json_tokener_error code = json_tokener_get_error(tokener);
    const char *end = utf8 + MIN(json_tokener_get_parse_end(tokener), utf8_length);
    json_tokener_free(tokener);

    if (!root) {
        fail_at(utf8, end, code ? explain(utf8, end, code) : "null is not a value here", error);
        return NULL;
    }
    return audit_text(utf8, end, comments, error) ? g_steal_pointer(&root) : NULL;
}

json_object *json_copy(json_object *value)
{
    json_object *copy = NULL;
    if (value)
        json_object_deep_copy(value, &copy, NULL);
    return copy;
}

bool json_read_pair(const json_object *value, float pair[2])
{
    for (size_t i = 0; i < 2; i++) {
        if (json_length(value) != 2 || !json_is_number(json_item(value, i)))
            return false;
        pair[i] = (float)CLAMP(json_object_get_double(json_item(value, i)), -1e7, 1e7);
    }
    return true;
}

void json_remove_item(json_object *holder, const char *key, size_t index)
{
    json_object *value = json_member(holder, key);
    if (json_length(value) > 1)
        json_object_array_del_idx(value, index, 1);
    else if (holder)
        json_object_object_del(holder, key);
}

bool json_check_keys(json_object *object, const char *const *known, GError **error)
{
    json_object_iter member;
    json_object_object_foreachC (object, member) {
        suggestion search = {.typed = member.key};
        if (g_strv_contains(known, member.key))
            continue;
        for (const char *const *name = known; *name; name++)
            if (!json_object_object_get_ex(object, *name, NULL))
                suggestion_offer(&search, *name);
        if (suggestion_is_slip(&search))
            return input_error(error, "unknown key \"%s\"; did you mean \"%s\"?", member.key,
                               search.nearest);
    }
    return true;
}
