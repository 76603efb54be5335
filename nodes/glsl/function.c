#include "function.h"

#include <math.h>
#include <string.h>

typedef struct glsl_type {
    const char *name;
    sheen_type type;
    uint32_t flags;
} glsl_type;

/* The first four can be results too. */
static const glsl_type types[] = {
    {"float", SHEEN_FLOAT, SHEEN_FIELD},
    {"vec2", SHEEN_VEC2, SHEEN_FIELD},
    {"vec3", SHEEN_VEC3, SHEEN_FIELD},
    {"vec4", SHEEN_COLOR, SHEEN_FIELD},
    {"int", SHEEN_FLOAT, SHEEN_FIELD | SHEEN_WHOLE},
    {"bool", SHEEN_BOOL, 0},
    {"sampler2D", SHEEN_COLOR, SHEEN_FIELD},
    {"samplerCube", SHEEN_CUBEMAP, SHEEN_REQUIRED},
};

static const char *const attributes[] = {
    "uv",        "position",       "normal",       "tangent",  "bitangent",    "view",
    "screen_uv", "local_position", "local_normal", "distance", "vertex_color", NULL};

static const glsl_type *type_at(const GArray *tokens, guint at, size_t type_count)
{
    for (size_t i = 0; i < type_count; i++)
        if (token_is(tokens, at, types[i].name))
            return &types[i];
    return NULL;
}

static const char *keep_text(function *self, const token *word)
{
    return g_string_chunk_insert_len(self->strings, word->start, word->length);
}

/* Reads the first comment like "// = 1, 0.5" in `text`. One number stands for all components. */
static bool read_default(const char *text, sheen_input_desc *input)
{
    g_autoptr(GRegex) pattern = g_regex_new("/[/*][ \t]*=[ \t]*", G_REGEX_RAW, 0, NULL);
    g_auto(GStrv) parts = g_regex_split_full(pattern, text, -1, 0, 0, 2, NULL);
    if (!parts[0] || !parts[1])
        return true;
    char *at = parts[1];
    input->attribute = NULL;
    if (input->type == SHEEN_BOOL) {
        input->initial[0] = (float)g_str_has_prefix(at, "true");
        return input->initial[0] != 0 || g_str_has_prefix(at, "false");
    }
    for (unsigned count = 0; count < input->type && input->type <= SHEEN_COLOR; count++) {
        char *end = NULL;
        input->initial[count] = (float)g_ascii_strtod(at, &end);
        if (end == at || !isfinite(input->initial[count]))
            return false;
        if (count == 0)
            input->initial[1] = input->initial[2] = input->initial[0];
        at = end + strspn(end, " \t");
        if (*at++ != ',')
            return true;
    }
    return false;
}

static bool is_qualifier(const GArray *tokens, guint at)
{
    return token_is(tokens, at, "const") || token_is(tokens, at, "in") ||
           token_is(tokens, at, "highp") || token_is(tokens, at, "mediump") ||
           token_is(tokens, at, "lowp");
}

/* Returns what is wrong with the parameter that starts at `at`, or NULL. */
static const char *read_parameter(const GArray *tokens, guint at, function *out)
{
    const glsl_type *type = type_at(tokens, at, G_N_ELEMENTS(types));
    if (!type || !token_is_name(tokens, at + 1) ||
        !(token_is(tokens, at + 2, ",") || token_is(tokens, at + 2, ")")))
        return "a parameter of the last function becomes an input, so it must be like `vec3 name`, "
               "and a float, vec2, vec3, vec4, int, bool, sampler2D or samplerCube";
    if (out->count == MOST_PARAMETERS)
        return "the parameters are over the limit of 32";
    const char *name = keep_text(out, token_at(tokens, at + 1));
    bool is_taken = g_str_equal(name, "code") || g_str_equal(name, "file");
    for (size_t i = 0; i < out->count; i++)
        is_taken |= g_str_equal(name, out->inputs[i].id);
    if (is_taken)
        return "the node has another input of that name; rename the parameter";

    bool is_picture = g_str_equal(type->name, "sampler2D");
    bool is_attribute = type->type <= SHEEN_COLOR && g_strv_contains(attributes, name);
    out->is_picture[out->count] = is_picture;
    sheen_input_desc *input = &out->inputs[out->count++];
    *input = (sheen_input_desc){name,
                                "A parameter of the function.",
                                type->type,
                                type->flags,
                                .initial = {[3] = 1},
                                .attribute = is_attribute && !is_picture ? name : NULL};
    const char *after_name = token_at(tokens, at + 1)->start;
    g_autofree char *comments =
        g_strndup(after_name, (size_t)(token_at(tokens, at + 3)->start - after_name));
    return read_default(comments, input)
               ? NULL
               : "write a default as `// = 0.5`, `// = 1, 0.5, 0` or `// = true`";
}

/* The token of its name, or 0 if there is none. */
static guint find_last_function(const GArray *tokens)
{
    guint found = 0;
    for (guint i = 1; i < tokens->len; i++)
        if (!token_at(tokens, i)->depth && !token_at(tokens, i)->in_directive &&
            token_is_name(tokens, i) && token_is(tokens, i + 1, "(") &&
            token_is(tokens, tokens_closing(tokens, i + 1) + 1, "{"))
            found = i;
    return found;
}

char *function_read(const GArray *tokens, function *out)
{
    *out = (function){.strings = g_string_chunk_new(256)};
    guint name = find_last_function(tokens);
    if (!name)
        return g_strdup("its code has no function; write one such as "
                        "`vec4 invert(vec4 color) { return vec4(1.0 - color.rgb, color.a); }`");
    out->name = keep_text(out, token_at(tokens, name));
    const glsl_type *result = type_at(tokens, name - 1, SHEEN_COLOR);
    if (!result)
        return g_strdup_printf("line %u: \"%s\" is the last function and gives the node's result, "
                               "so it must return a float, vec2, vec3 or vec4",
                               token_at(tokens, name)->line, out->name);
    out->result = result->type;

    guint end = tokens_closing(tokens, name + 1);
    for (guint at = name + 2 + token_is(tokens, name + 2, "void"); at < end; at += 3) {
        while (is_qualifier(tokens, at))
            at++;
        const char *fault = read_parameter(tokens, at, out);
        if (fault)
            return g_strdup_printf("line %u: %s", token_at(tokens, at)->line, fault);
    }
    return NULL;
}

void function_clear(function *self)
{
    g_clear_pointer(&self->strings, g_string_chunk_free);
}
