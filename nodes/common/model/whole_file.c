/* Finds the files that are cut short where assimp would not. On such a PLY file it hangs, aborts or
 * makes up faces, so that is first held against the counts in its own header. */
#include "import.h"

#include <string.h>

/* Sizes are in bytes. A property with a `count_size` is a list. */
typedef struct property {
    size_t count_size, item_size;
    bool is_corners;
} property;

typedef struct body {
    const char *at, *end;
    bool is_text, is_big_endian;
} body;

static size_t size_of_type(const char *type)
{
    if (g_str_has_suffix(type, "char") || g_str_has_suffix(type, "int8"))
        return 1;
    if (g_str_has_suffix(type, "short") || g_str_has_suffix(type, "int16"))
        return 2;
    return g_str_equal(type, "double") || g_str_equal(type, "float64") ? 8 : 4;
}

/* `value` means something only for a whole number. */
static bool take_number(body *self, size_t size, guint64 *value)
{
    *value = 0;
    if (self->is_text) {
        self->at += strspn(self->at, " \t\r\n");
        size = strcspn(self->at, " \t\r\n");
        *value = g_ascii_strtoull(self->at, NULL, 10);
    }
    if (size == 0 || size > (size_t)(self->end - self->at))
        return false;
    for (size_t i = 0; i < size && !self->is_text; i++)
        *value = *value << 8 | (guint8)self->at[self->is_big_endian ? i : size - 1 - i];
    self->at += size;
    return true;
}

static bool skip_property(body *self, property field)
{
    guint64 count = 1;
    guint64 unused = 0;
    if (field.count_size && !take_number(self, field.count_size, &count))
        return false;
    for (guint64 i = 0; i < count; i++)
        if (!take_number(self, field.item_size, &unused))
            return false;
    /* A face of no corners is what a run of zeros reads as. */
    return count || !field.is_corners;
}

static bool skip_elements(body *self, guint64 count, const GArray *properties)
{
    if (count && !properties->len)
        return false;
    for (guint64 i = 0; i < count; i++)
        for (guint j = 0; j < properties->len; j++)
            if (!skip_property(self, g_array_index(properties, property, j)))
                return false;
    return true;
}

static bool matches_header(char **lines, body rest)
{
    g_autoptr(GArray) properties = g_array_new(FALSE, FALSE, sizeof(property));
    guint64 count = 0;
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) words = g_regex_split_simple("\\s+", g_strstrip(*line), G_REGEX_RAW, 0);
        guint length = g_strv_length(words);
        if (length >= 3 && g_str_equal(words[0], "format")) {
            rest.is_text = g_str_equal(words[1], "ascii");
            rest.is_big_endian = g_str_equal(words[1], "binary_big_endian");
        } else if (length >= 3 && g_str_equal(words[0], "element")) {
            if (!skip_elements(&rest, count, properties))
                return false;
            count = g_ascii_strtoull(words[2], NULL, 10);
            g_array_set_size(properties, 0);
        } else if (length >= 3 && g_str_equal(words[0], "property")) {
            property field = {length > 4 ? size_of_type(words[2]) : 0,
                              size_of_type(words[length - 2]),
                              g_str_has_prefix(words[length - 1], "vertex_ind")};
            g_array_append_val(properties, field);
        }
    }
    return skip_elements(&rest, count, properties);
}

bool ply_check(sheen_loader *loader, const char *path)
{
    size_t size = 0;
    const char *text = loader->read(loader, path, &size);
    const char *header_end = strstr(text, "\nend_header");
    const char *last_newline = header_end ? strchr(header_end + 1, '\n') : NULL;
    if (!last_newline)
        return loader->fail(loader, "it is damaged, or not a PLY file: it has no whole header");
    g_autofree char *header = g_strndup(text, (size_t)(header_end - text));
    g_auto(GStrv) lines = g_strsplit(header, "\n", -1);
    return matches_header(lines, (body){.at = last_newline + 1, .end = text + size}) ||
           loader->fail(loader, "it is damaged: it holds less than its header says");
}

/* assimp knows a binary file by its exact size, but takes any part of a text file for the whole. */
bool stl_check(sheen_loader *loader, const char *path)
{
    size_t size = 0;
    const char *text = loader->read(loader, path, &size);
    return !strstr(text, "outer loop") || strstr(g_strrstr(text, "outer loop"), "endsolid") ||
           loader->fail(loader, "it is damaged: it ends before \"endsolid\"");
}
