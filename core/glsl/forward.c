#include "glsl/forward.h"

#include <stdlib.h>
#include <string.h>

#define DECLARATION "uniform vec4 "

typedef struct forwarder {
    const sheen_program_info *source;
    int room;
    GHashTable *varyings; /* an element, such as sheen_view[7], and a width -> their varying */
    GString *inputs, *outputs, *copies;
} forwarder;

/* A value is read through the swizzle of its type. */
static int width_of(const char *array, const char *swizzle)
{
    return *swizzle && strcmp(array, "sheen_values") == 0 ? (int)strlen(swizzle) - 1 : 4;
}

static void declare_for_vertices(forwarder *self, const char *array)
{
    g_autofree char *start = g_strconcat(DECLARATION, array, NULL);
    if (strstr(self->source->vertex, start) || strstr(self->outputs->str, start))
        return;
    const char *line = strstr(self->source->fragment, start);
    g_string_append_printf(self->outputs, "%.*s;\n", (int)strcspn(line, ";"), line);
}

static char *add_varying(forwarder *self, const char *array, const char *element, int width)
{
    static const char *const types[] = {NULL, "float", "vec2", "vec3", "vec4"};
    char *name = g_strdup_printf("sheen_forwarded%u", g_hash_table_size(self->varyings));
    self->room -= width;
    declare_for_vertices(self, array);
    g_string_append_printf(self->inputs, "flat in %s %s;\n", types[width], name);
    g_string_append_printf(self->outputs, "flat out %s %s;\n", types[width], name);
    g_string_append_printf(self->copies, "    %s = %s(%s);\n", name, types[width], element);
    return name;
}

static unsigned long subscript_in(const char *text)
{
    const char *end = text + strcspn(text, "[;");
    return *end == '[' ? strtoul(end + 1, NULL, 10) : 0;
}

/* A comment in a user's code may name an element that is not there. */
static bool exists(const forwarder *self, const char *array, const char *element)
{
    g_autofree char *start = g_strconcat(DECLARATION, array, NULL);
    const char *line = strstr(self->source->fragment, start);
    return line && subscript_in(element) < MAX(subscript_in(line), 1);
}

static gboolean replace_use(const GMatchInfo *match, GString *text, void *context)
{
    forwarder *self = context;
    g_auto(GStrv) parts = g_match_info_fetch_all(match);
    const char *element = parts[1];
    const char *array = parts[2];
    const char *swizzle = parts[3];
    int width = width_of(array, swizzle);
    g_autofree char *key = g_strdup_printf("%s%d", element, width);
    char *name = g_hash_table_lookup(self->varyings, key);
    if (!name && width <= self->room && exists(self, array, element)) {
        name = add_varying(self, array, element, width);
        g_hash_table_insert(self->varyings, g_steal_pointer(&key), name);
    }
    g_string_append_printf(text, "%s%s", name ? name : element, swizzle);
    return FALSE;
}

static const GRegex *use_pattern(void)
{
    static GRegex *pattern;
    if (g_once_init_enter(&pattern))
        g_once_init_leave(
            &pattern, g_regex_new("(?<!vec4 )\\b(?|((sheen_(?:values|view|lights))\\[\\d+\\])|"
                                  "((sheen_target|sheen_block))\\b)(\\.xyz\\b|\\.xy\\b|\\.x\\b|)",
                                  G_REGEX_RAW, 0, NULL));
    return pattern;
}

static void insert_after(GString *text, const char *place, const char *added)
{
    g_string_insert(text, place + 1 - text->str, added);
}

void glsl_forward_uniforms(const sheen_program_info *source, int room, char **vertex_text,
                           char **fragment_text)
{
    g_autoptr(GHashTable) varyings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GString) inputs =
        g_string_new("#extension GL_ARB_ES3_1_compatibility : enable\n#define SHEEN_SOFTWARE\n"
                     "#define SHEEN_IS_HELPER gl_HelperInvocation\n");
    g_autoptr(GString) outputs = g_string_new(NULL);
    g_autoptr(GString) copies = g_string_new(NULL);
    forwarder self = {source, room, varyings, inputs, outputs, copies};
    g_autofree char *replaced =
        g_regex_replace_eval(use_pattern(), source->fragment, -1, 0, 0, replace_use, &self, NULL);

    GString *fragment = g_string_new(replaced);
    insert_after(fragment, strchr(fragment->str, '\n'), inputs->str);
    GString *vertex = g_string_new(source->vertex);
    insert_after(vertex, strchr(g_strrstr(vertex->str, "void main()"), '{'), " sheen_forward();");
    insert_after(vertex, strchr(vertex->str, '\n'), "void sheen_forward();\n");
    g_string_append_printf(vertex, "%svoid sheen_forward()\n{\n%s}\n", outputs->str, copies->str);
    *vertex_text = g_string_free(vertex, FALSE);
    *fragment_text = g_string_free(fragment, FALSE);
}
