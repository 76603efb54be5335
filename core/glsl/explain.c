#include "glsl/explain.h"

#include "glsl/user_code.h"

#include <string.h>

#define PREFIX_PATTERN "\\bn\\d+(?:_|u(?=_))"

/* A line of a source's whole text, from 1. */
typedef struct origin {
    const glsl_source *source; /* NULL if it is not known */
    guint line;
} origin;

static char *without_prefixes(const char *text)
{
    g_autoptr(GRegex) prefixes = g_regex_new(PREFIX_PATTERN, G_REGEX_RAW, 0, NULL);
    return g_regex_replace_literal(prefixes, text, -1, 0, "", 0, NULL);
}

static guint line_at(const char *text, const char *place)
{
    guint line = 1;
    for (; text < place; text++)
        line += *text == '\n';
    return line;
}

static origin find_in_user_code(const char *shader, guint line, GHashTable *sources)
{
    g_auto(GStrv) lines = g_strsplit(shader, "\n", -1);
    for (guint i = line - 1; i-- > 0 && strcmp(lines[i], USER_CODE_CLOSING) != 0;) {
        if (!g_str_has_prefix(lines[i], USER_CODE_OPENING))
            continue;
        guint64 hash = g_ascii_strtoull(lines[i] + strlen(USER_CODE_OPENING), NULL, 16);
        const glsl_source *source = g_hash_table_lookup(sources, &hash);
        if (source)
            return (origin){source, line - (i + 1)};
    }
    return (origin){0};
}

/* A plugin's declarations go into a shader one by one, and but for their prefixes as they are. */
static origin find_in_plugin(const char *plain_shader, guint line, const glsl_source *source)
{
    for (guint i = 0; i < source->declarations->len; i++) {
        glsl_declaration declaration = g_array_index(source->declarations, glsl_declaration, i);
        glsl_token first = g_array_index(source->tokens, glsl_token, declaration.first);
        glsl_token last = g_array_index(source->tokens, glsl_token, declaration.end - 1);
        const char *start = source->text + first.start;
        g_autofree char *text = g_strndup(start, last.start + last.length - first.start);
        const char *copy = strstr(plain_shader, text);
        if (copy && line >= line_at(plain_shader, copy) &&
            line <= line_at(plain_shader, copy + strlen(text)))
            return (origin){source,
                            line_at(source->text, start) + line - line_at(plain_shader, copy)};
    }
    return (origin){0};
}

static origin find_origin(const char *shader, guint line, GHashTable *sources)
{
    origin found = find_in_user_code(shader, line, sources);
    g_autofree char *plain_shader = without_prefixes(shader);
    GHashTableIter each;
    g_hash_table_iter_init(&each, sources);
    for (void *source = NULL; !found.source && g_hash_table_iter_next(&each, NULL, &source);)
        if (!((const glsl_source *)source)->user_end)
            found = find_in_plugin(plain_shader, line, source);
    return found;
}

static char *quote_line(const char *text, guint line)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    bool is_there = line >= 1 && line <= g_strv_length(lines);
    return g_utf8_make_valid(is_there ? g_strstrip(lines[line - 1]) : "", -1);
}

static char *explain(origin fault, const char *complaint)
{
    const glsl_source *source = fault.source;
    g_autofree char *plain = without_prefixes(complaint);
    const char *start = source->text + source->user_start;
    g_autofree char *code = source->user_end
                                ? g_strndup(start, source->user_end - source->user_start)
                                : g_strdup(start);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(code), "\n", -1);
    guint line = fault.line - MIN(fault.line, line_at(source->text, start) - 1);
    g_autofree char *place = source->user_file
                                 ? g_strdup_printf("\"%s\", ", source->user_file)
                                 : g_strdup(source->user_end ? "" : "its plugin's GLSL, ");
    g_autofree char *quoted = quote_line(source->text, fault.line);
    if (line == 0 || line > g_strv_length(lines))
        return g_strdup_printf("%s%s its code: %s\n    %s", place, line ? "after" : "before", plain,
                               quoted);
    return g_strdup_printf("%sline %u: %s\n    %s", place, line, plain, quoted);
}

char *glsl_explain(const char *shader, guint line, const char *complaint, GHashTable *sources,
                   const char **node)
{
    origin fault = sources ? find_origin(shader, line, sources) : (origin){0};
    if (!fault.source)
        return NULL;
    *node = fault.source->node;
    return explain(fault, complaint);
}

char *glsl_explain_link(const char *shader, const char *log, GHashTable *sources, const char **node)
{
    g_autoptr(GRegex) names = g_regex_new(PREFIX_PATTERN "\\w+", G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(names, log, 0, &match))
        return NULL;
    g_autofree char *name = g_match_info_fetch(match, 0);
    const char *use = strstr(shader, name);
    return use ? glsl_explain(shader, line_at(shader, use), log, sources, node) : NULL;
}
