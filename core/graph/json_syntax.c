#include "graph/json_syntax.h"

#include "graph/json_walk.h"
#include "support/files.h"

#include <string.h>

bool json_fail_at(const char *text, const char *at, const char *cause, GError **error)
{
    unsigned line = 1;
    for (const char *end = NULL; (end = memchr(text, '\n', (size_t)(at - text))); text = end + 1)
        line++;
    return input_error(error, "line %u, column %ld: %s", line, g_utf8_strlen(text, at - text) + 1,
                       cause);
}

/* By how the word at which json-c has stopped is spelt. */
static const char *explain_word(const char *word)
{
    static const char *const causes[][2] = {
        {"^[“”‘’„]", "use straight quotes (\"), not curly ones"},
        {"^```", "this is Markdown; keep only what is between the lines of ```"},
        {"^#[[:xdigit:]]{3}", "a colour goes in quotes, as in \"#ff8800\""},
        {"^#", "a comment starts with //"},
        {"^\\(", "a vector goes in square brackets, as in [1, 2]"},
        {"^=|^;", "write a colon after a key, and a comma between entries"},
        {"^[−–]", "write a minus as the plain -"},
        {"^[\\p{Z}\\p{Cf}]", "there is an invisible character here, such as a no-break space"},
        {"^(?i)[-+]?(inf|infinity|nan)$", "a number must be finite"},
        {"^[-+.]?\\.?\\d", "write a plain number, such as 0.5 or -2e3, with no unit or arithmetic"},
        {"^[\\p{L}_]", "text and keys go in double quotes"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(causes); i++)
        if (g_regex_match_simple(causes[i][0], word, 0, 0))
            return causes[i][1];
    return NULL;
}

static const char *explain_code(enum json_tokener_error code)
{
    switch (code) {
    case json_tokener_error_parse_string:
        return "a backslash in text must be doubled; in paths, use /";
    case json_tokener_continue:
    case json_tokener_error_parse_eof:
        return "the text ends too early; is a bracket or a quote missing?";
    case json_tokener_error_parse_array:
        return "expected , or ] here; is a comma, a bracket or a quote missing before it?";
    case json_tokener_error_parse_object_value_sep:
        return "expected , or } here; is a comma, a bracket or a quote missing before it?";
    case json_tokener_error_parse_object_key_name:
        return "expected a key in double quotes";
    case json_tokener_error_parse_object_key_sep:
        return "expected a colon after the key";
    case json_tokener_error_depth:
        return "lists and objects are nested too deeply";
    default:
        return "expected a value";
    }
}

bool json_explain_syntax(const char *text, const char *at, enum json_tokener_error code,
                         GError **error)
{
    if (at - text >= 2 && g_ascii_isdigit(at[0]) && at[-1] == ',' && g_ascii_isdigit(at[-2]))
        return json_fail_at(text, at, "write decimals with a point, as in 0.5", error);
    json_walk walk = {.end = text};
    bool is_there = true;
    while (is_there && walk.end < at + (walk.piece != JSON_WORD))
        is_there = json_walk_next(&walk);
    /* A sound word after a missing comma is not at fault. */
    bool lacks_comma =
        code == json_tokener_error_parse_array || code == json_tokener_error_parse_object_value_sep;
    g_autofree char *word = is_there && walk.piece == JSON_WORD && *at && walk.start <= at
                                ? g_strndup(walk.start, (size_t)(walk.end - walk.start))
                                : NULL;
    const char *cause = word && !(lacks_comma && g_ascii_isalnum(*at)) ? explain_word(word) : NULL;
    return json_fail_at(text, cause ? walk.start : at, cause ? cause : explain_code(code), error);
}
