#include "glsl/source.h"

#include "support/files.h"
#include "support/hash.h"

/* Stands for the line end that closes a preprocessor directive. */
#define END_OF_DIRECTIVE '\n'

static const char *skip_blanks(const char *at, bool in_directive)
{
    for (;;) {
        if (g_str_has_prefix(at, "//")) {
            at += strcspn(at, "\n");
        } else if (g_str_has_prefix(at, "/*")) {
            const char *end = strstr(at + 2, "*/");
            at = end ? end + 2 : at + strlen(at);
        } else if (*at == '\\') {
            at += 1 + strspn(at + 1, "\r\n");
        } else if (g_ascii_isspace(*at) && !(in_directive && *at == '\n')) {
            at++;
        } else {
            return at;
        }
    }
}

static bool is_word_character(char c)
{
    return g_ascii_isalnum(c) || c == '_';
}

static void split_tokens(glsl_source *source)
{
    bool in_directive = false;
    g_autoptr(GString) word = g_string_new(NULL);
    for (const char *at = source->text; *(at = skip_blanks(at, in_directive));) {
        glsl_token token = {(guint)(at - source->text), 1, 0};
        while (is_word_character(*at) && is_word_character(at[token.length]))
            token.length++;
        if (is_word_character(*at) && !g_ascii_isdigit(*at)) {
            g_string_append_len(g_string_truncate(word, 0), at, token.length);
            token.word = g_quark_from_string(word->str);
        }
        in_directive = *at == '#' || (in_directive && *at != END_OF_DIRECTIVE);
        g_array_append_val(source->tokens, token);
        at += token.length;
    }
}

GQuark glsl_word_at(const glsl_source *source, guint index)
{
    return index < source->tokens->len ? g_array_index(source->tokens, glsl_token, index).word : 0;
}

char glsl_mark_at(const glsl_source *source, guint index)
{
    if (index >= source->tokens->len)
        return '\0';
    return source->text[g_array_index(source->tokens, glsl_token, index).start];
}

static bool is_one_of(const glsl_source *source, guint index, const char *const *words)
{
    GQuark word = glsl_word_at(source, index);
    return word && g_strv_contains(words, g_quark_to_string(word));
}

static void add_name(glsl_source *source, glsl_declaration *declaration, guint token)
{
    void *name = GUINT_TO_POINTER(glsl_word_at(source, token));
    GSList *others = g_hash_table_lookup(source->names, name);
    g_hash_table_steal(source->names, name);
    g_hash_table_insert(source->names, name,
                        g_slist_prepend(others, GUINT_TO_POINTER(source->declarations->len)));
    declaration->nameless = false;
}

static guint skip_directive(const glsl_source *source, guint at)
{
    while (at < source->tokens->len && glsl_mark_at(source, at) != END_OF_DIRECTIVE)
        at++;
    return at;
}

/* A declared name comes after a type or a comma, and before one of a few marks. */
static bool is_declared_name(const glsl_source *source, guint at)
{
    static const char *const qualifiers[] = {"const", "uniform", "in",   "out",       "flat",
                                             "highp", "mediump", "lowp", "invariant", NULL};
    char before = glsl_mark_at(source, at - 1);
    char after = glsl_mark_at(source, at + 1);
    return glsl_word_at(source, at) && after && strchr("(=;[,{", after) &&
           (glsl_word_at(source, at - 1) ? !is_one_of(source, at - 1, qualifiers)
                                         : before == ',' || before == ']' || before == '}');
}

static void scan_declaration(glsl_source *source, glsl_declaration *declaration)
{
    int depth = 0;
    bool in_initialiser = false;
    guint at = declaration->first;
    for (; at < source->tokens->len; at++) {
        char mark = glsl_mark_at(source, at);
        if (mark == '#')
            at = skip_directive(source, at);
        if (depth == 0 && !in_initialiser && at > declaration->first &&
            is_declared_name(source, at)) {
            add_name(source, declaration, at);
            declaration->name = glsl_mark_at(source, at + 1) == '(' ? at : 0;
        }
        depth += (strchr("([{", mark) != NULL) - (strchr(")]}", mark) != NULL);
        if (depth == 0 && (mark == '=' || mark == ','))
            in_initialiser = mark == '=';
        if (depth <= 0 && (mark == ';' || (mark == '}' && declaration->name)))
            break;
    }
    declaration->end = MIN(at + 1, source->tokens->len);
}

static void scan_directive(glsl_source *source, glsl_declaration *declaration)
{
    static const char *const define[] = {"define", NULL};
    if (is_one_of(source, declaration->first + 1, define) &&
        glsl_word_at(source, declaration->first + 2))
        add_name(source, declaration, declaration->first + 2);
    declaration->end = skip_directive(source, declaration->first);
}

glsl_source *glsl_source_parse(const char *text)
{
    glsl_source *source = g_new(glsl_source, 1);
    *source = (glsl_source){
        .text = g_strdup(text),
        .hash = hash_text(0, text),
        .tokens = g_array_new(FALSE, FALSE, sizeof(glsl_token)),
        .declarations = g_array_new(FALSE, FALSE, sizeof(glsl_declaration)),
        .names = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_slist_free),
    };
    split_tokens(source);
    for (guint at = 0; at < source->tokens->len;) {
        glsl_declaration declaration = {.first = at, .nameless = true};
        bool is_directive = glsl_mark_at(source, at) == '#';
        (is_directive ? scan_directive : scan_declaration)(source, &declaration);
        g_array_append_val(source->declarations, declaration);
        at = declaration.end + is_directive;
    }
    return source;
}

void glsl_source_free(glsl_source *source)
{
    g_hash_table_unref(source->names);
    g_array_unref(source->declarations);
    g_array_unref(source->tokens);
    g_free(source->text);
    g_free(source);
}

const GSList *glsl_source_find(const glsl_source *source, GQuark name)
{
    return g_hash_table_lookup(source->names, GUINT_TO_POINTER(name));
}

bool glsl_source_signature(const glsl_source *source, const char *name, glsl_signature *out,
                           GError **error)
{
    static const char *const harmless[] = {"const", "in", "highp", "mediump", "lowp", "void", NULL};
    const GSList *found = glsl_source_find(source, g_quark_try_string(name));
    guint at = 0;
    if (found)
        at = g_array_index(source->declarations, glsl_declaration, GPOINTER_TO_UINT(found->data))
                 .name;
    if (!at || !glsl_word_at(source, at - 1))
        return input_error(error, "its GLSL has no function \"%s\"", name);

    out->result = g_quark_to_string(glsl_word_at(source, at - 1));
    out->count = 0;
    for (at += 2;; at += 3) {
        while (is_one_of(source, at, harmless))
            at++;
        if (glsl_mark_at(source, at) == ')')
            return true;
        char after = glsl_mark_at(source, at + 2);
        if (!glsl_word_at(source, at) || !glsl_word_at(source, at + 1) ||
            (after != ',' && after != ')') || out->count == GLSL_MAX_PARAMETERS)
            return input_error(error, "\"%s\" may only have up to %d parameters like `vec3 name`",
                               name, GLSL_MAX_PARAMETERS);
        out->parameters[out->count].type = g_quark_to_string(glsl_word_at(source, at));
        out->parameters[out->count++].name = g_quark_to_string(glsl_word_at(source, at + 1));
        if (after == ')')
            return true;
    }
}
