#include "zeroes.h"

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

char *zeroes_add(const char *code, const GArray *tokens)
{
    GString *out = g_string_new(NULL);
    guint type = G_MAXUINT; /* of the variables that are being declared */
    for (guint i = 0; i < tokens->len; i++) {
        const token *at = token_at(tokens, i);
        if (at->in_directive)
            continue;
        if (token_is(tokens, i, "struct")) {
            i = end_of_struct(tokens, i);
        } else if (token_is(tokens, i, "out") && token_is(tokens, i - 2, "mainImage")) {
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
