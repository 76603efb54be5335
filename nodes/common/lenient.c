#include "common/lenient.h"

#include <math.h>

static bool is_plain_type(const GArray *tokens, guint at)
{
    static const char *const types[] = {"float", "int",   "uint",  "bool", "vec2", "vec3", "vec4",
                                        "ivec2", "ivec3", "ivec4", "mat2", "mat3", "mat4"};
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++)
        if (token_is(tokens, at, types[i]))
            return true;
    return false;
}

static bool starts_variables(const GArray *tokens, guint at)
{
    bool starts_statement = at == 0 || token_at(tokens, at - 1)->in_directive ||
                            token_is(tokens, at - 1, ";") || token_is(tokens, at - 1, "{") ||
                            token_is(tokens, at - 1, "}") || token_is(tokens, at - 2, "for");
    return starts_statement && token_is_name(tokens, at + 1) && !token_is(tokens, at + 2, "(") &&
           is_plain_type(tokens, at);
}

/* Whether the token at `at` names a variable of the list that starts at `type`, with no value. */
static bool is_unset(const GArray *tokens, guint type, guint at)
{
    return token_at(tokens, at)->depth == token_at(tokens, type)->depth &&
           (at == type + 1 || token_is(tokens, at - 1, ",")) &&
           (token_is(tokens, at + 1, ",") || token_is(tokens, at + 1, ";"));
}

static guint end_of_struct(const GArray *tokens, guint keyword)
{
    return tokens_closing(tokens, keyword + (token_is(tokens, keyword + 1, "{") ? 1 : 2));
}

static char *add_zeroes(const char *code, const GArray *tokens)
{
    GString *out = g_string_new(NULL);
    guint type = G_MAXUINT; /* of the variables that are being declared */
    for (guint i = 0; i < tokens->len; i++) {
        const token *at = token_at(tokens, i);
        if (at->in_directive)
            continue;
        if (token_is(tokens, i, "struct")) {
            i = end_of_struct(tokens, i);
        } else if (token_is(tokens, i, "out") && at->depth == 1) {
            g_string_append(g_string_append_len(out, code, at->start - code), "in");
            code = at->start;
        } else if (token_is(tokens, i, ";") || at->depth < token_at(tokens, type)->depth) {
            type = G_MAXUINT;
        } else if (starts_variables(tokens, i)) {
            type = i;
        } else if (type != G_MAXUINT && is_unset(tokens, type, i)) {
            g_string_append_len(out, code, at->start + at->length - code);
            g_string_append_printf(out, " = %.*s(0)", (int)token_at(tokens, type)->length,
                                   token_at(tokens, type)->start);
            code = at->start + at->length;
        }
    }
    return g_string_free(g_string_append(out, code), FALSE);
}

static bool is_whole_power(const GArray *tokens, guint at)
{
    if (!token_is(tokens, at, "pow") || !token_is(tokens, at + 1, "("))
        return false;
    const token *close = token_at(tokens, tokens_closing(tokens, at + 1));
    guint comma = tokens_closing(tokens, at + 1);
    while (comma > at && !token_is(tokens, comma, ","))
        comma--;
    char *end = NULL;
    double exponent = g_ascii_strtod(token_at(tokens, comma + 1)->start, &end);
    return comma > at && end + strspn(end, " fF") == close->start && exponent >= 1 &&
           exponent == floor(exponent);
}

static bool declares_own_power(const GArray *tokens)
{
    for (guint i = 1; i < tokens->len; i++)
        if (token_is(tokens, i, "pow") && token_is_name(tokens, i - 1) &&
            !token_is(tokens, i - 1, "return"))
            return true;
    return false;
}

/* Only inside functions: elsewhere it may have to stay a constant expression. */
static char *sign_powers(const char *code, const GArray *tokens)
{
    GString *out = g_string_new(NULL);
    bool in_function = false;
    for (guint i = declares_own_power(tokens) ? tokens->len : 0; i < tokens->len; i++) {
        const token *at = token_at(tokens, i);
        if (at->depth == 0 && !at->in_directive)
            in_function = *at->start == '{' && token_is(tokens, i - 1, ")");
        if (in_function && !at->in_directive && is_whole_power(tokens, i)) {
            g_string_append(g_string_append_len(out, code, at->start - code), "sheen_power");
            code = at->start + at->length;
        }
    }
    return g_string_free(g_string_append(out, code), FALSE);
}

char *lenient_code(const char *code)
{
    g_autoptr(GArray) tokens = tokens_split(code);
    g_autofree char *zeroed = add_zeroes(code, tokens);
    g_autoptr(GArray) zeroed_tokens = tokens_split(zeroed);
    return sign_powers(zeroed, zeroed_tokens);
}
