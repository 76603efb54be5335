#include "stage.h"

#include "common/lenient.h"

#include "corners.glsl.h"
#include "fragment.glsl.h"
#include "prelude.glsl.h"
#include "vertex.glsl.h"

#include <string.h>

/* Version 1 tells of each picture in _NAME_imgRect and so on. */
static const struct {
    const char *suffix, *type, *start, *end;
} picture_facts[] = {
    {"imgRect", "vec4", "vec4(0.0, 0.0, IMG_SIZE(", "))"},
    {"imgSize", "vec2", "IMG_SIZE(", ")"},
    {"flip", "bool", "IMG_SIZE(", ").x < 0.0"},
    {"normTexCoord", "vec2", "isf_FragNormCoord + 0.0 * IMG_SIZE(", ")"},
    {"texCoord", "vec2", "isf_FragNormCoord * IMG_SIZE(", ")"},
};

static bool uses_fact(const stage *self, const char *name, size_t fact)
{
    g_autofree char *word = g_strdup_printf("_%s_%s", name, picture_facts[fact].suffix);
    return tokens_find(self->tokens, word) != NULL;
}

bool stage_uses(const stage *self, const char *name)
{
    bool is_used = self->tokens && tokens_find(self->tokens, name);
    for (size_t i = 0; i < G_N_ELEMENTS(picture_facts) && self->tokens && !is_used; i++)
        is_used = uses_fact(self, name, i);
    return is_used;
}

static void declare_picture(GString *out, const stage *self, const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(picture_facts); i++)
        if (uses_fact(self, name, i))
            g_string_append_printf(out, "%s _%s_%s = %s%s%s;\n", picture_facts[i].type, name,
                                   picture_facts[i].suffix, picture_facts[i].start, name,
                                   picture_facts[i].end);
}

static char *declarations(const stage *self, const isf_header *header, const char *own)
{
    static const char *const types[] = {
        [INPUT_EVENT] = "bool",  [INPUT_BOOL] = "bool",  [INPUT_LONG] = "int",
        [INPUT_FLOAT] = "float", [INPUT_POINT] = "vec2", [INPUT_COLOR] = "vec4"};
    GString *out = g_string_append(g_string_new(own), prelude_glsl);
    /* A pass must write every texel, or it would keep what an earlier one left there. */
    if (tokens_find(self->tokens, "discard"))
        g_string_append(out, "#define discard isf_is_discarded = true\n");
    for (const header_input *input = header->inputs; input < header->inputs + header->input_count;
         input++) {
        if (input->kind >= INPUT_IMAGE)
            declare_picture(out, self, input->name);
        else if (stage_uses(self, input->name))
            g_string_append_printf(out, "%s %s = %s(" INPUT_PREFIX "%s);\n", types[input->kind],
                                   input->name, types[input->kind], input->name);
    }
    for (unsigned i = 0; i < header->buffer_count; i++)
        declare_picture(out, self, header->buffers[i].name);
    for (unsigned i = 0; i < header->import_count; i++)
        declare_picture(out, self, header->imports[i].name);
    return g_string_free(out, FALSE);
}

static bool is_one_of(const GArray *tokens, guint at, const char *const *words)
{
    while (*words && !token_is(tokens, at, *words))
        words++;
    return *words != NULL;
}

static bool makes_varying(const GArray *tokens, guint at)
{
    const token *word = token_at(tokens, at);
    return !word->depth && !word->in_directive && token_is_name(tokens, at + 1) &&
           is_one_of(tokens, at,
                     SHEEN_CHOICES("varying", "in", "out", "flat", "smooth", "noperspective",
                                   "centroid"));
}

static bool is_host_directive(const GArray *tokens, guint at)
{
    return token_is(tokens, at, "#") &&
           is_one_of(tokens, at + 1, SHEEN_CHOICES("version", "extension"));
}

/* Varyings become plain globals. Lines stay where they are. */
static char *plain_code(const char *text, const GArray *tokens)
{
    g_autofree char *code = g_strdup(text);
    for (guint i = 0; i < tokens->len; i++) {
        const token *word = token_at(tokens, i);
        if (makes_varying(tokens, i))
            memset(code + (word->start - text), ' ', word->length);
        else if (is_host_directive(tokens, i))
            memset(code + (word->start - text), ' ', strcspn(word->start, "\n"));
    }
    return lenient_code(code);
}

typedef struct varying {
    unsigned vectors; /* of one element */
    bool is_array;
    unsigned length; /* 1 unless it is written as a number; the driver works out the others */
} varying;

static varying read_varying(const GArray *tokens, guint name, unsigned vectors)
{
    varying self = {vectors, token_is(tokens, name + 1, "["), 1};
    if (self.is_array && token_is(tokens, name + 3, "]")) {
        guint64 length = g_ascii_strtoull(token_at(tokens, name + 2)->start, NULL, 0);
        self.length = (unsigned)CLAMP(length, 1, CORNER_COLUMNS);
    }
    return self;
}

/* From each name to a varying. One may be declared in each arm of an #if. */
static GHashTable *find_varyings(const GArray *tokens)
{
    GHashTable *found = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    unsigned vectors = 0; /* of the type that is being declared; 0 between declarations */
    for (guint i = 0; i < tokens->len; i++) {
        const token *word = token_at(tokens, i);
        if (makes_varying(tokens, i) || token_is(tokens, i, ";"))
            vectors = makes_varying(tokens, i);
        if (!vectors || word->depth || !token_is_name(tokens, i))
            continue;
        if (is_one_of(tokens, i, SHEEN_CHOICES("mat2", "mat3", "mat4")))
            vectors = (unsigned)g_ascii_digit_value(word->start[3]);
        if (is_one_of(tokens, i + 1, SHEEN_CHOICES(";", ",", "["))) {
            varying declared = read_varying(tokens, i, vectors);
            g_hash_table_insert(found, g_strndup(word->start, word->length),
                                g_memdup2(&declared, sizeof declared));
        }
    }
    return found;
}

/* The varyings that both stages have. */
static GHashTable *shared_varyings(const stages *self)
{
    g_autoptr(GHashTable) given = find_varyings(self->vertex.tokens);
    GHashTable *taken = find_varyings(self->fragment.tokens);
    GHashTableIter each;
    void *name = NULL;
    for (g_hash_table_iter_init(&each, taken); g_hash_table_iter_next(&each, &name, NULL);)
        if (!g_hash_table_contains(given, name))
            g_hash_table_iter_remove(&each);
    return taken;
}

bool stages_have_room(const stages *self)
{
    g_autoptr(GHashTable) varyings = self->vertex.tokens ? shared_varyings(self) : NULL;
    g_autoptr(GList) list = varyings ? g_hash_table_get_values(varyings) : NULL;
    size_t vectors = 0;
    for (const GList *each = list; each; each = each->next) {
        const varying *shared = each->data;
        vectors += (size_t)shared->vectors * shared->length;
    }
    return vectors <= MOST_VARYING_VECTORS;
}

/* Statements that call `function` on each shared varying, in one order. They do not compile if the
 * varyings are too many. */
static void append_varyings(GString *out, const stages *self, const char *function)
{
    g_autoptr(GHashTable) varyings = shared_varyings(self);
    g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(varyings), (GCompareFunc)strcmp);
    g_autoptr(GString) sum = g_string_new("0");
    for (const GList *each = names; each; each = each->next) {
        const char *name = each->data;
        const varying *shared = g_hash_table_lookup(varyings, name);
        g_string_append_printf(sum, " + %u", shared->vectors);
        if (shared->is_array) {
            g_string_append_printf(sum, " * %s.length()", name);
            g_string_append_printf(
                out,
                "    for (int isf_i = 0; isf_i < %s.length(); isf_i++)\n        %s(%s[isf_i]);\n",
                name, function, name);
        } else {
            g_string_append_printf(out, "    %s(%s);\n", function, name);
        }
    }
    g_string_append_printf(
        out, "    /* the varyings are over the limit of %d vectors */ bool isf_room[%d - (%s)];\n",
        MOST_VARYING_VECTORS, MOST_VARYING_VECTORS + 1, sum->str);
}

static char *vertex_main(const stages *self)
{
    GString *out = g_string_new("vec4 isf_main()\n{\n    main();\n    isf_give(isf_Position);\n");
    append_varyings(out, self, "isf_give");
    return g_string_free(g_string_append(out, "    return isf_given;\n}\n"), FALSE);
}

static char *fragment_main(const stages *self)
{
    GString *out = g_string_new("vec4 isf_main()\n{\n");
    if (self->vertex.tokens && tokens_find(self->vertex.tokens, "gl_Position"))
        g_string_append(out, "    if (!isf_find_triangle())\n        return vec4(0.0);\n");
    if (self->vertex.tokens)
        append_varyings(out, self, "isf_take");
    g_string_append(out,
                    "    main();\n    return isf_is_discarded ? vec4(0.0) : isf_FragColor;\n}\n");
    return g_string_free(out, FALSE);
}

static stage read_stage(const isf_header *header, source_file file, const char *own)
{
    stage self = {file.path, .tokens = tokens_split(file.text)};
    self.code = plain_code(file.text, self.tokens);
    self.before = declarations(&self, header, own);
    return self;
}

stages stages_prepare(const isf_header *header, source_file vertex, source_file fragment)
{
    g_autofree char *own = g_strconcat(fragment_glsl, vertex.text ? corners_glsl : NULL, NULL);
    stages self = {.fragment = read_stage(header, fragment, own)};
    if (vertex.text) {
        self.vertex = read_stage(header, vertex, vertex_glsl);
        self.vertex.after = vertex_main(&self);
    }
    self.fragment.after = fragment_main(&self);
    return self;
}

static void stage_clear(stage *self)
{
    g_clear_pointer(&self->tokens, g_array_unref);
    g_free(self->code);
    g_free(self->before);
    g_free(self->after);
}

void stages_clear(stages *self)
{
    stage_clear(&self->vertex);
    stage_clear(&self->fragment);
}
