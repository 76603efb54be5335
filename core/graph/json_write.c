#include "graph/json_write.h"

#include "graph/comments.h"
#include "support/number.h"

#include <float.h>
#include <math.h>
#include <string.h>

enum { LONGEST_INLINE_LIST = 4 };

void json_write_string(GString *out, const char *text)
{
    g_autoptr(json_object) string = json_object_new_string(text);
    g_string_append(out, json_object_to_json_string_ext(string, JSON_C_TO_STRING_NOSLASHESCAPE));
}

void json_write_key(GString *out, const char *key)
{
    if (out->str[out->len - 1] != '{')
        g_string_append(out, ", ");
    json_write_string(out, key);
    g_string_append(out, ": ");
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

GPtrArray *json_ordered_keys(json_object *object, const char *const *leading)
{
    GPtrArray *keys = g_ptr_array_new();
    for (const char *const *key = leading; *key; key++)
        if (json_object_object_get_ex(object, *key, NULL))
            g_ptr_array_add(keys, (char *)*key);

    guint first_other = keys->len;
    json_object_iter member;
    json_object_object_foreachC (object, member)
        if (!g_strv_contains(leading, member.key) && !g_str_equal(member.key, COMMENTS_KEY))
            g_ptr_array_add(keys, member.key);
    if (keys->len > first_other)
        qsort(keys->pdata + first_other, keys->len - first_other, sizeof(char *), compare_names);
    return keys;
}

static void write_object(GString *out, json_object *object, json_style style)
{
    static const char *const leading[] = {"from", "keys", NULL};
    g_autoptr(GPtrArray) keys = json_ordered_keys(object, leading);
    g_string_append_c(out, '{');
    for (guint i = 0; i < keys->len; i++) {
        json_write_key(out, keys->pdata[i]);
        json_write(out, json_member(object, keys->pdata[i]), style);
    }
    g_string_append_c(out, '}');
}

static void write_list(GString *out, json_object *list, json_style style)
{
    size_t length = json_length(list);
    bool broken = length > LONGEST_INLINE_LIST && !json_is_number(json_item(list, 0));
    json_style inner = {style.indent + (broken ? 2 : 0), style.short_numbers};
    g_string_append_c(out, '[');
    for (size_t i = 0; i < length; i++) {
        if (broken)
            g_string_append_printf(out, "%s\n%*s", i ? "," : "", (int)inner.indent, "");
        else if (i)
            g_string_append(out, ", ");
        json_write(out, json_item(list, i), inner);
    }
    if (broken)
        g_string_append_printf(out, "\n%*s", (int)style.indent, "");
    g_string_append_c(out, ']');
}

/* Whether a double may not hold all that was written. */
static bool outdoes_a_double(const char *written, double value)
{
    size_t digits = 0;
    for (; *written && g_ascii_tolower(*written) != 'e'; written++)
        digits += g_ascii_isdigit(*written) && (digits || *written != '0');
    return digits > DBL_DIG || (digits && !isnormal(value));
}

static void write_fraction(GString *out, json_object *number, json_style style)
{
    double value = json_object_get_double(number);
    const char *written = json_object_get_userdata(number);
    if (style.short_numbers && fabs(value) <= FLT_MAX)
        append_float(out, (float)value);
    else if (written && outdoes_a_double(written, value))
        g_string_append(out, written);
    else
        append_double(out, value);
}

void json_write(GString *out, json_object *value, json_style style)
{
    switch (json_object_get_type(value)) {
    case json_type_null:
        g_string_append(out, "null");
        break;
    case json_type_boolean:
        g_string_append(out, json_object_get_boolean(value) ? "true" : "false");
        break;
    case json_type_int:
        if (json_object_get_int64(value) < 0)
            g_string_append_printf(out, "%" PRId64, json_object_get_int64(value));
        else
            g_string_append_printf(out, "%" PRIu64, json_object_get_uint64(value));
        break;
    case json_type_double:
        write_fraction(out, value, style);
        break;
    case json_type_string:
        json_write_string(out, json_text(value));
        break;
    case json_type_array:
        write_list(out, value, style);
        break;
    case json_type_object:
        write_object(out, value, style);
        break;
    }
}

char *json_to_text(json_object *value, json_style style)
{
    GString *text = g_string_new(NULL);
    json_write(text, value, style);
    return g_string_free(text, !value);
}
