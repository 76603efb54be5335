#include "glsl/user_code.h"

#include "glsl/link.h"
#include "support/hash.h"

static void add_global(glsl_source *source, const char *name)
{
    void *word = GUINT_TO_POINTER(g_quark_from_string(name));
    if (!g_hash_table_contains(source->names, word))
        g_hash_table_insert(source->names, word, NULL);
    source->hash = hash_text(source->hash, name);
}

static bool is_word(const glsl_source *source, guint token, const char *word)
{
    return glsl_word_at(source, token) == g_quark_from_static_string(word);
}

static bool is_macro_name(const glsl_source *source, guint token)
{
    return glsl_word_at(source, token) && is_word(source, token - 1, "define") &&
           glsl_mark_at(source, token - 2) == '#';
}

static gboolean names_only_macros(void *name G_GNUC_UNUSED, void *declarations, void *context)
{
    const glsl_source *source = context;
    for (const GSList *entry = declarations; entry; entry = entry->next) {
        guint index = GPOINTER_TO_UINT(entry->data);
        if (!is_macro_name(source,
                           g_array_index(source->declarations, glsl_declaration, index).first + 2))
            return FALSE;
    }
    return TRUE;
}

glsl_source *user_code_parse(const sheen_user_code *code, const char *node)
{
    g_autoptr(GString) own = g_string_new(code->code);
    g_string_replace(own, "\r\n", "\n", 0);
    g_autoptr(GString) text = g_string_new(code->before);
    guint start = (guint)g_string_append_c(text, '\n')->len;
    guint end = (guint)g_string_append(text, own->str)->len;
    g_string_append_printf(text, "\n\n%s\n", code->after ? code->after : "");

    glsl_source *source = glsl_source_parse(text->str);
    source->user_start = start;
    source->user_end = end;
    source->node = node;
    source->user_file = g_intern_string(code->file);
    source->hash = hash_mix(hash_mix(source->hash, start), end);
    /* Macros keep their names, so that one may wrap the built-in function of the same name. */
    g_hash_table_foreach_remove(source->names, names_only_macros, source);
    for (const sheen_arg *uniform = code->uniforms; uniform && uniform->name; uniform++)
        add_global(source, uniform->name);
    /* WebGL leaves these keywords free for use as names. */
    add_global(source, "buffer");
    add_global(source, "shared");
    return source;
}

static bool is_member(const glsl_source *source, guint token, bool in_struct)
{
    char before = glsl_mark_at(source, token - 1);
    bool follows_type = glsl_word_at(source, token - 1) || before == ',' || before == ']';
    return before == '.' || (in_struct && follows_type && !glsl_word_at(source, token + 1));
}

void user_code_write(GString *out, const glsl_source *source, unsigned plugin)
{
    g_autoptr(GString) prefix = g_string_new(NULL);
    g_autoptr(GString) undefinitions = g_string_new(NULL);
    g_string_append_printf(out, USER_CODE_OPENING "%" G_GINT64_MODIFIER "x\n", source->hash);
    guint written = 0;
    bool in_struct = false;
    for (guint i = 0; i < source->tokens->len; i++) {
        const glsl_token *token = &g_array_index(source->tokens, glsl_token, i);
        in_struct = glsl_mark_at(source, i) == '{'
                        ? is_word(source, i - 1, "struct") || is_word(source, i - 2, "struct")
                        : in_struct && glsl_mark_at(source, i) != '}';
        bool is_global = g_hash_table_contains(source->names, GUINT_TO_POINTER(token->word)) &&
                         !is_member(source, i, in_struct);
        g_string_append_len(out, source->text + written, token->start - written);
        g_string_truncate(prefix, 0);
        if (is_global)
            glsl_append_prefix(prefix, plugin, source->text + token->start);
        g_string_append(out, prefix->str);
        written = token->start;
        if (is_macro_name(source, i))
            g_string_append_printf(undefinitions, "#undef %s%s\n", prefix->str,
                                   g_quark_to_string(token->word));
    }
    glsl_append_prefix(g_string_truncate(prefix, 0), plugin, "0");
    /* The constant makes a declaration that was left unfinished fail here, not further on. */
    g_string_append_printf(out, "%s%sconst int %s0 = 0;\n" USER_CODE_CLOSING "\n\n",
                           source->text + written, undefinitions->str, prefix->str);
}
