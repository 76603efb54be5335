#include "cube_file.h"

#include "common/loading.h"

#include <glib.h>
#include <math.h>
#include <string.h>

enum { MOST_1D = 65536, MOST_3D = 256, TEXTURE_WIDTH = 4096 };

typedef struct parser {
    sheen_loader *loader;
    cube_file *file;
    GArray *entries; /* sheen_vec4 */
    size_t line_number;
    const char *line;
} parser;

static bool fail_at_line(const parser *self, const char *expected)
{
    g_autofree char *shown = g_strescape(self->line, "\"");
    return self->loader->fail(self->loader, "line %zu is \"%.60s\"; expected %s", self->line_number,
                              shown, expected);
}

static bool parse_numbers(const char *text, float *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        char *end = NULL;
        numbers[i] = (float)g_ascii_strtod(text, &end);
        if (end == text || !isfinite(numbers[i]) || (*end && !g_ascii_isspace(*end)))
            return false;
        text = end;
    }
    return !*text;
}

static bool parse_size(parser *self, const char *text, cube_table *table, int most)
{
    float size = 0;
    if (!parse_numbers(text, &size, 1) || size != floorf(size) || size < 2 || size > (float)most) {
        g_autofree char *expected = g_strdup_printf("a whole size from 2 to the limit of %d", most);
        return fail_at_line(self, expected);
    }
    table->size = (uint32_t)size;
    return true;
}

static bool parse_range(parser *self, const char *text, cube_table *table)
{
    float ends[2];
    if (!parse_numbers(text, ends, 2))
        return fail_at_line(self, "two numbers after the keyword");
    for (int i = 0; i < 3; i++) {
        table->low[i] = ends[0];
        table->high[i] = ends[1];
    }
    return true;
}

static bool parse_domain(parser *self, const char *text, float *of_curves, float *of_lattice)
{
    return (parse_numbers(text, of_curves, 3) && parse_numbers(text, of_lattice, 3)) ||
           fail_at_line(self, "three numbers after the keyword");
}

static bool parse_line(parser *self)
{
    cube_table *curves = &self->file->curves;
    cube_table *lattice = &self->file->lattice;
    sheen_vec4 entry = {.w = 1};
    float rgb[3];
    if (parse_numbers(self->line, rgb, 3)) {
        g_array_append_vals(self->entries, memcpy(&entry, rgb, sizeof rgb), 1);
        return true;
    }
    size_t length = strcspn(self->line, " \t");
    g_autofree char *keyword = g_ascii_strup(self->line, (gssize)length);
    const char *rest = self->line + length;
    if (g_str_equal(keyword, "LUT_1D_SIZE"))
        return parse_size(self, rest, curves, MOST_1D);
    if (g_str_equal(keyword, "LUT_3D_SIZE"))
        return parse_size(self, rest, lattice, MOST_3D);
    if (g_str_equal(keyword, "LUT_1D_INPUT_RANGE"))
        return parse_range(self, rest, curves);
    if (g_str_equal(keyword, "LUT_3D_INPUT_RANGE"))
        return parse_range(self, rest, lattice);
    if (g_str_equal(keyword, "DOMAIN_MIN"))
        return parse_domain(self, rest, curves->low, lattice->low);
    if (g_str_equal(keyword, "DOMAIN_MAX"))
        return parse_domain(self, rest, curves->high, lattice->high);
    return !*keyword || g_str_equal(keyword, "TITLE") ||
           fail_at_line(self, "a .cube file's keyword, or three numbers with decimal points");
}

static bool parse_lines(parser *self, const char *text)
{
    g_autoptr(GString) line = g_string_new(NULL);
    for (self->line_number = 1; *text; self->line_number++) {
        g_string_append_len(g_string_truncate(line, 0), text, (gssize)strcspn(text, "#\r\n"));
        self->line = g_strstrip(line->str);
        if (!parse_line(self))
            return false;
        text += strcspn(text, "\r\n");
        text += text[0] == '\r' && text[1] == '\n' ? 2 : *text != '\0';
    }
    return true;
}

static bool store_table(parser *self, cube_table *table, size_t first, size_t count)
{
    if (!count)
        return true;
    for (int i = 0; i < 3; i++)
        if (table->low[i] >= table->high[i])
            return self->loader->fail(self->loader, "its domain must end above where it starts");
    size_t width = MIN(count, TEXTURE_WIDTH);
    size_t height = (count + width - 1) / width;
    g_array_set_size(self->entries, MAX(self->entries->len, (guint)(first + width * height)));
    table->entries =
        self->loader->pixels(self->loader, (uint32_t)width, (uint32_t)height, SHEEN_FULL,
                             &g_array_index(self->entries, sheen_vec4, first));
    return table->entries != NULL;
}

static bool store_tables(parser *self)
{
    size_t side = self->file->lattice.size;
    size_t in_curves = self->file->curves.size;
    size_t in_lattice = side * side * side;
    if (!in_curves && !in_lattice)
        return self->loader->fail(self->loader,
                                  "it is not a .cube file: it has no LUT_3D_SIZE or LUT_1D_SIZE");
    if (self->entries->len != in_curves + in_lattice)
        return self->loader->fail(self->loader, "it has %u entries, and its size calls for %zu",
                                  self->entries->len, in_curves + in_lattice);
    return store_table(self, &self->file->curves, 0, in_curves) &&
           store_table(self, &self->file->lattice, in_curves, in_lattice);
}

const void *cube_file_read(sheen_loader *loader, const char *path, const void *data G_GNUC_UNUSED)
{
    g_autoptr(GArray) entries = g_array_new(FALSE, TRUE, sizeof(sheen_vec4));
    parser self = {loader, loader->allocate(loader, 1, sizeof(cube_file)), .entries = entries};
    if (!self.file)
        return NULL;
    self.file->curves = self.file->lattice = (cube_table){.high = {1, 1, 1}};
    const char *text = loader_read_text(loader, path);
    return text && parse_lines(&self, text) && store_tables(&self) ? self.file : NULL;
}
