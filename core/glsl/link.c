#include "glsl/link.h"

#include "glsl/user_code.h"

#include <stdlib.h>
#include <string.h>

typedef struct unit {
    const glsl_source *source;
    int plugin;     /* its place among the stage's plugins, or -1 */
    guint visible;  /* it sees itself and this many of the first units */
    bool *kept;     /* for each declaration */
    bool is_needed; /* any of them is */
} unit;

/* Units are in the order in which they are written. Of two that declare a name, the later wins. */
typedef struct linker {
    GArray *units;
    GHashTable *words; /* the library's and GLSL's own that were reached */
} linker;

static unit *unit_at(const linker *link, guint index)
{
    return &g_array_index(link->units, unit, index);
}

static void unit_clear(void *data)
{
    g_free(((unit *)data)->kept);
}

static void add_unit(linker *link, const glsl_source *source, int plugin, guint visible)
{
    unit added = {source, plugin, visible, g_new0(bool, source->declarations->len), false};
    g_array_append_val(link->units, added);
}

static linker linker_new(const glsl_source *defines)
{
    linker link = {g_array_new(FALSE, FALSE, sizeof(unit)), g_hash_table_new(NULL, NULL)};
    g_array_set_clear_func(link.units, unit_clear);
    if (defines)
        add_unit(&link, defines, -1, 0);
    for (glsl_file file = GLSL_MATH; file <= GLSL_BACKDROP; file++)
        add_unit(&link, glsl_library(file), -1, link.units->len);
    return link;
}

static void keep_declaration(linker *link, unit *owner, guint index);

static bool keep_name(linker *link, unit *owner, GQuark name)
{
    const GSList *found = glsl_source_find(owner->source, name);
    if (found && owner->plugin < 0)
        g_hash_table_add(link->words, GUINT_TO_POINTER(name));
    for (const GSList *entry = found; entry; entry = entry->next)
        keep_declaration(link, owner, GPOINTER_TO_UINT(entry->data));
    return found != NULL;
}

void glsl_append_prefix(GString *text, unsigned plugin, const char *name)
{
    g_string_append_printf(text, "n%u%c", plugin, name[0] == '_' ? 'u' : '_');
}

static void keep_prefixed_name(linker *link, const char *word)
{
    char *end = NULL;
    if (word[0] != 'n' || !g_ascii_isdigit(word[1]))
        return;
    long plugin = strtol(word + 1, &end, 10);
    for (guint i = 0; i < link->units->len && (*end == '_' || *end == 'u'); i++)
        if (unit_at(link, i)->plugin == plugin)
            keep_name(link, unit_at(link, i), g_quark_try_string(end + 1));
}

static void keep_what_is_meant(linker *link, unit *user, GQuark word)
{
    if (keep_name(link, user, word))
        return;
    for (guint i = user->visible; i-- > 0;)
        if (unit_at(link, i)->plugin < 0 && keep_name(link, unit_at(link, i), word))
            return;
    g_hash_table_add(link->words, GUINT_TO_POINTER(word));
    if (user->plugin < 0)
        keep_prefixed_name(link, g_quark_to_string(word));
}

static void keep_nameless(linker *link, unit *owner)
{
    owner->is_needed = true;
    for (guint i = 0; i < owner->source->declarations->len; i++)
        if (owner->source->user_end ||
            g_array_index(owner->source->declarations, glsl_declaration, i).nameless)
            keep_declaration(link, owner, i);
}

static void keep_declaration(linker *link, unit *owner, guint index)
{
    if (owner->kept[index])
        return;
    owner->kept[index] = true;
    if (!owner->is_needed)
        keep_nameless(link, owner);
    const glsl_declaration *kept =
        &g_array_index(owner->source->declarations, glsl_declaration, index);
    for (guint i = kept->first; i < kept->end; i++) {
        GQuark word = g_array_index(owner->source->tokens, glsl_token, i).word;
        if (word)
            keep_what_is_meant(link, owner, word);
    }
}

/* A plugin may well have a function called `length` or a constant called `r`. */
static bool is_builtin_member(const char *text, const glsl_token *token)
{
    const char *word = g_quark_to_string(token->word);
    return token->start > 0 && text[token->start - 1] == '.' &&
           (strcmp(word, "length") == 0 ||
            (token->length <= 4 && strspn(word, "xyzwrgbastpq") == token->length));
}

static void write_declaration(GString *out, const unit *owner, const glsl_declaration *declaration)
{
    const char *text = owner->source->text;
    const glsl_token *tokens = &g_array_index(owner->source->tokens, glsl_token, 0);
    guint written = tokens[declaration->first].start;
    for (guint i = declaration->first; i < declaration->end && owner->plugin >= 0; i++) {
        if (!glsl_source_find(owner->source, tokens[i].word) || is_builtin_member(text, &tokens[i]))
            continue;
        g_string_append_len(out, text + written, tokens[i].start - written);
        glsl_append_prefix(out, (unsigned)owner->plugin, text + tokens[i].start);
        written = tokens[i].start;
    }
    const glsl_token *last = &tokens[declaration->end - 1];
    g_string_append_len(out, text + written, last->start + last->length - written);
    g_string_append(out, text[last->start] == '}' ? "\n\n" : "\n");
}

static char *write_kept(const linker *link, const char *preamble)
{
    GString *out = g_string_new("#version 430 core\n");
    g_string_append(out, preamble ? preamble : "");
    for (guint i = 0; i < link->units->len; i++) {
        const unit *owner = unit_at(link, i);
        if (owner->source->user_end) {
            user_code_write(out, owner->source, (unsigned)owner->plugin);
            continue;
        }
        for (guint j = 0; j < owner->source->declarations->len; j++)
            if (owner->kept[j])
                write_declaration(out, owner,
                                  &g_array_index(owner->source->declarations, glsl_declaration, j));
    }
    return g_string_free(out, FALSE);
}

char *glsl_link(const glsl_stage *stage)
{
    glsl_source *defines = glsl_source_parse(stage->defines);
    glsl_source *generated = glsl_source_parse(stage->generated);
    linker link = linker_new(defines);
    guint open_to_plugins = link.units->len;
    for (guint i = 0; stage->plugins && i < stage->plugins->len; i++)
        add_unit(&link, stage->plugins->pdata[i], (int)i, open_to_plugins);
    add_unit(&link, glsl_library(GLSL_POINT), -1, open_to_plugins);
    if (stage->on_surface)
        add_unit(&link, glsl_library(GLSL_SURFACE), -1, link.units->len);
    add_unit(&link, glsl_library(GLSL_RESULT), -1, link.units->len);
    add_unit(&link, glsl_library(stage->skeleton), -1, link.units->len);
    add_unit(&link, generated, -1, link.units->len);

    keep_name(&link, unit_at(&link, link.units->len - 2), g_quark_from_static_string("main"));
    for (guint i = 0; i < generated->declarations->len; i++)
        keep_declaration(&link, unit_at(&link, link.units->len - 1), i);
    char *text = write_kept(&link, stage->preamble);

    g_hash_table_unref(link.words);
    g_array_unref(link.units);
    glsl_source_free(generated);
    glsl_source_free(defines);
    return text;
}

GHashTable *glsl_words_used(glsl_function function)
{
    linker link = linker_new(NULL);
    add_unit(&link, function.source, 0, link.units->len);
    keep_name(&link, unit_at(&link, link.units->len - 1), function.name);
    g_array_unref(link.units);
    return link.words;
}
