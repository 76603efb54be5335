#include "header.h"

#include <float.h>
#include <json.h>
#include <math.h>
#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_object, json_object_put)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_tokener, json_tokener_free)

enum { MOST_HEADER_BYTES = 1 << 20, MOST_MENU_ITEMS = 1000 };

typedef struct reader {
    isf_header *header;
    GHashTable *names;
    char *fault;
} reader;

G_GNUC_PRINTF(2, 3) static bool refuse(reader *self, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *text = g_strdup_vprintf(format, args);
    va_end(args);
    if (!self->fault)
        self->fault = g_utf8_make_valid(text, -1);
    return false;
}

/* Other hosts have let shaders get away with "persistent" and the like. */
static json_object *member(json_object *object, const char *key)
{
    json_object_iter each;
    if (!json_object_is_type(object, json_type_object))
        return NULL;
    json_object_object_foreachC (object, each)
        if (g_ascii_strcasecmp(each.key, key) == 0)
            return each.val;
    return NULL;
}

static size_t length_of(json_object *list)
{
    return json_object_is_type(list, json_type_array) ? json_object_array_length(list) : 0;
}

static json_object *item(json_object *list, size_t index)
{
    return index < length_of(list) ? json_object_array_get_idx(list, index) : NULL;
}

static const char *keep_text(reader *self, json_object *json)
{
    if (!json)
        return NULL;
    g_autofree char *text = g_utf8_make_valid(json_object_get_string(json), -1);
    return g_string_chunk_insert(self->header->strings, text);
}

/* Also from true, false and "0.5". */
static float number_of(json_object *json)
{
    bool is_text = json_object_is_type(json, json_type_string);
    double value =
        is_text ? g_ascii_strtod(json_object_get_string(json), NULL) : json_object_get_double(json);
    return isnan(value) ? 0 : (float)CLAMP(value, -FLT_MAX, FLT_MAX);
}

static bool is_on(json_object *json)
{
    return json &&
           (number_of(json) != 0 || !g_ascii_strcasecmp(json_object_get_string(json), "true"));
}

static const char *add_name(reader *self, const char *name, const char *what)
{
    if (!name)
        refuse(self, "%s has no name", what);
    else if (!g_regex_match_simple("^[A-Za-z_][A-Za-z0-9_]*\\z", name, G_REGEX_RAW, 0))
        refuse(self, "%s is called \"%s\", which is not a name that GLSL allows", what, name);
    else if (g_hash_table_size(self->names) == MOST_NAMES)
        refuse(self, "its inputs, buffers and images are over the limit of %d", MOST_NAMES);
    else if (!g_hash_table_add(self->names, (char *)name))
        refuse(self, "the name \"%s\" is used twice", name);
    return self->fault ? NULL : g_string_chunk_insert(self->header->strings, name);
}

static bool read_kind(reader *self, json_object *json, header_input *input)
{
    static const char *const kinds[] = {"event", "bool",  "long",  "float",   "point2D",
                                        "color", "image", "audio", "audioFFT"};
    const char *type = keep_text(self, member(json, "TYPE"));
    for (input->kind = 0; type && input->kind < G_N_ELEMENTS(kinds); input->kind++)
        if (g_ascii_strcasecmp(type, kinds[input->kind]) == 0)
            return true;
    return refuse(self,
                  "input \"%s\" needs a TYPE of event, bool, long, float, point2D, color, image, "
                  "audio or audioFFT",
                  input->name);
}

static float component(json_object *json, size_t index)
{
    return number_of(length_of(json) ? item(json, index) : json);
}

static void read_numbers(json_object *json, header_input *input)
{
    json_object *initial = member(json, "DEFAULT");
    json_object *least = member(json, "MIN");
    json_object *most = member(json, "MAX");
    for (size_t i = 0; i < 4; i++)
        input->initial[i] = component(initial, i);
    if (input->kind == INPUT_BOOL)
        input->initial[0] = is_on(initial);
    if (input->kind == INPUT_COLOR && initial && length_of(initial) < 4)
        input->initial[3] = 1;
    size_t last = input->kind == INPUT_POINT;
    sheen_range range = {fminf(component(least, 0), component(least, last)),
                         fmaxf(component(most, 0), component(most, last))};
    if (!most || !(range.min < range.max) || input->kind == INPUT_COLOR)
        return;
    input->range = range;
    for (size_t i = 0; i <= last && !initial; i++)
        input->initial[i] = CLAMP(0, range.min, range.max);
}

/* One whose labels cannot tell its values apart stays a plain number. */
static void read_menu(reader *self, json_object *json, header_input *input)
{
    json_object *values = member(json, "VALUES");
    size_t count = length_of(values);
    if (count == 0 || count > MOST_MENU_ITEMS)
        return;
    g_auto(GStrv) labels = g_new0(char *, count + 1);
    g_autofree float *numbers = g_new(float, count);
    for (size_t i = 0; i < count; i++) {
        const char *label = keep_text(self, item(member(json, "LABELS"), i));
        if (!label || g_strv_contains((const char *const *)labels, label))
            return;
        labels[i] = g_strdup(label);
        numbers[i] = number_of(item(values, i));
    }
    input->labels = g_steal_pointer(&labels);
    input->values = g_steal_pointer(&numbers);
}

static bool read_input(reader *self, const char *name, json_object *json)
{
    if (!(name = add_name(self, name, "an input")))
        return false;
    header_input *input = &self->header->inputs[self->header->input_count++];
    *input = (header_input){.name = name, .label = keep_text(self, member(json, "LABEL"))};
    if (!read_kind(self, json, input))
        return false;
    read_numbers(json, input);
    if (input->kind == INPUT_LONG)
        read_menu(self, json, input);
    return true;
}

static bool read_import(reader *self, const char *name, json_object *json)
{
    if (!(name = add_name(self, name, "an imported image")))
        return false;
    json_object *path = member(json, "PATH");
    if (!json_object_is_type(path, json_type_string))
        return refuse(self, "imported image \"%s\" needs a PATH that names one file", name);
    self->header->imports[self->header->import_count++] =
        (header_import){name, keep_text(self, path)};
    return true;
}

static bool is_variable(const isf_header *header, const char *name)
{
    const header_input *input = isf_header_input(header, name);
    return g_str_equal(name, "WIDTH") || g_str_equal(name, "HEIGHT") ||
           (input && input->kind <= INPUT_FLOAT);
}

static bool read_side(reader *self, json_object *json, header_buffer *buffer, size_t axis)
{
    const char *key = axis ? "HEIGHT" : "WIDTH";
    const char *text = keep_text(self, member(json, key));
    const char *fault = NULL;
    if (!text || buffer->sides[axis])
        return true;
    const GArray *terms = buffer->sides[axis] = formula_parse(text, self->header->strings, &fault);
    for (guint i = 0; terms && i < terms->len; i++) {
        const char *variable = g_array_index(terms, term, i).variable;
        if (variable && !is_variable(self->header, variable))
            fault = "the variables are $WIDTH, $HEIGHT and the inputs that are one number";
    }
    return !fault ||
           refuse(self, "the %s of buffer \"%s\" is \"%s\": %s", key, buffer->name, text, fault);
}

/* All that name a buffer add to what is known of it. Returns its index, or NO_BUFFER. */
static int describe_buffer(reader *self, const char *name, json_object *json)
{
    isf_header *header = self->header;
    unsigned index = 0;
    while (index < header->buffer_count && g_strcmp0(header->buffers[index].name, name) != 0)
        index++;
    if (index == header->buffer_count) {
        if (!(name = add_name(self, name, "a buffer")))
            return NO_BUFFER;
        header->buffers[header->buffer_count++].name = name;
    }
    header_buffer *buffer = &header->buffers[index];
    buffer->is_persistent |= is_on(member(json, "PERSISTENT"));
    buffer->is_float |= is_on(member(json, "FLOAT"));
    bool sound = read_side(self, json, buffer, 0) && read_side(self, json, buffer, 1);
    return sound ? (int)index : NO_BUFFER;
}

static bool read_persistent_buffer(reader *self, const char *name, json_object *json)
{
    int index = describe_buffer(self, name, json);
    if (index != NO_BUFFER)
        self->header->buffers[index].is_persistent = true;
    return index != NO_BUFFER;
}

static bool read_pass(reader *self, const char *name G_GNUC_UNUSED, json_object *json)
{
    if (self->header->pass_count == MOST_PASSES)
        return refuse(self, "its passes are over the limit of %d", MOST_PASSES);
    const char *target = keep_text(self, member(json, "TARGET"));
    self->header->targets[self->header->pass_count++] =
        target && *target ? describe_buffer(self, target, json) : NO_BUFFER;
    return !self->fault;
}

/* They may be a list of objects with a NAME, a list of names, or an object keyed by name. */
static bool read_each(reader *self, json_object *root, const char *key,
                      bool (*read_one)(reader *, const char *name, json_object *))
{
    json_object *all = member(root, key);
    json_object_iter each;
    if (json_object_is_type(all, json_type_object)) {
        json_object_object_foreachC (all, each)
            if (!read_one(self, each.key, each.val))
                return false;
    } else if (all && !json_object_is_type(all, json_type_array)) {
        return refuse(self, "%s must be a list", key);
    }
    for (size_t i = 0; i < length_of(all); i++) {
        json_object *json = item(all, i);
        bool is_name = json_object_is_type(json, json_type_string);
        if (!read_one(self, keep_text(self, is_name ? json : member(json, "NAME")), json))
            return false;
    }
    return true;
}

/* The brace that opens the first comment to start with one. */
static const char *find_json(const char *text)
{
    for (const char *at = text; (at = strstr(at, "/*"));) {
        at += 2;
        at += strspn(at, " \t\r\n*");
        if (*at == '{')
            return at;
    }
    return NULL;
}

static json_object *read_json(reader *self, const char *text)
{
    const char *start = find_json(text);
    const char *end = start ? strstr(start, "*/") : NULL;
    if (!end || end - start > MOST_HEADER_BYTES) {
        refuse(self, "an ISF shader starts with a comment of JSON, /*{ ... }*/, of at most 1 MB");
        return NULL;
    }
    g_autoptr(json_tokener) tokener = json_tokener_new();
    json_object *json = json_tokener_parse_ex(tokener, start, (int)(end - start));
    enum json_tokener_error error = json_tokener_get_error(tokener);
    unsigned line = 1;
    for (const char *at = text; at < start + json_tokener_get_parse_end(tokener); at++)
        line += *at == '\n';
    if (!json)
        refuse(self, "line %u: its header is not JSON: %s", line,
               error == json_tokener_continue ? "the comment ends before the JSON does"
                                              : json_tokener_error_desc(error));
    return json;
}

isf_header *isf_header_parse(const char *bytes, size_t size, char **fault)
{
    g_autofree char *text = g_strndup(size ? bytes : "", size);
    g_autoptr(isf_header) header = g_new0(isf_header, 1);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    header->strings = g_string_chunk_new(1024);
    reader self = {header, names, NULL};
    g_autoptr(json_object) root = read_json(&self, text);
    bool sound = root && read_each(&self, root, "INPUTS", read_input) &&
                 read_each(&self, root, "IMPORTED", read_import) &&
                 read_each(&self, root, "PERSISTENT_BUFFERS", read_persistent_buffer) &&
                 read_each(&self, root, "PASSES", read_pass);
    if (header->pass_count == 0)
        header->targets[header->pass_count++] = NO_BUFFER;
    *fault = self.fault;
    return sound ? g_steal_pointer(&header) : NULL;
}

void isf_header_free(isf_header *self)
{
    for (unsigned i = 0; i < self->input_count; i++) {
        g_strfreev(self->inputs[i].labels);
        g_free(self->inputs[i].values);
    }
    for (unsigned i = 0; i < self->buffer_count; i++)
        for (size_t axis = 0; axis < 2; axis++)
            g_clear_pointer(&self->buffers[i].sides[axis], g_array_unref);
    g_string_chunk_free(self->strings);
    g_free(self);
}

const header_input *isf_header_input(const isf_header *self, const char *name)
{
    for (unsigned i = 0; i < self->input_count; i++)
        if (g_str_equal(self->inputs[i].name, name))
            return &self->inputs[i];
    return NULL;
}
