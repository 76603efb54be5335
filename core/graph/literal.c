#include "graph/literal.h"

#include "support/files.h"
#include "support/number.h"
#include "support/suggest.h"

#include <float.h>
#include <sheen/srgb.h>
#include <string.h>

#define HEX_DIGITS "0123456789abcdefABCDEF"

literal literal_convert(literal from, sheen_type type)
{
    if (type == SHEEN_ANY || type == from.type)
        return from;
    const float *v = from.value;
    if (from.type == SHEEN_COLOR && type == SHEEN_FLOAT)
        return (literal){type, {0.2126F * v[0] + 0.7152F * v[1] + 0.0722F * v[2]}};
    literal to = {type, {0}};
    for (unsigned i = 0; i < type; i++)
        to.value[i] = i == 3 ? 1 : v[from.type == SHEEN_FLOAT ? 0 : i];
    return to;
}

literal literal_default(const sheen_input_desc *input)
{
    literal initial = {input->type == SHEEN_ANY ? SHEEN_FLOAT : input->type, {0}};
    memcpy(initial.value, input->initial, initial.type * sizeof(float));
    return initial;
}

static bool is_hex_color(const char *digits)
{
    size_t length = strlen(digits);
    return strspn(digits, HEX_DIGITS) == length && (length == 3 || length == 6 || length == 8);
}

static literal hex_color(const char *digits)
{
    literal color = {SHEEN_COLOR, {0, 0, 0, 1}};
    size_t length = strlen(digits);
    size_t width = length == 3 ? 1 : 2;
    for (size_t i = 0; i < length / width; i++) {
        const char *pair = digits + i * width;
        int level = g_ascii_xdigit_value(pair[0]) * 16 + g_ascii_xdigit_value(pair[width - 1]);
        color.value[i] = i < 3 ? sheen_srgb_to_linear((float)level / 255) : (float)level / 255;
    }
    return color;
}

json_object *literal_to_json(literal value)
{
    if (value.type == SHEEN_FLOAT)
        return json_object_new_double(value.value[0]);
    char digits[9] = "";
    for (size_t i = 0; i < (value.value[3] == 1 ? 3U : 4U) && value.type == SHEEN_COLOR; i++) {
        float level = CLAMP(value.value[i], 0, 1);
        g_snprintf(digits + 2 * i, 3, "%02lx",
                   (unsigned long)lroundf(255 * (i < 3 ? sheen_linear_to_srgb(level) : level)));
    }
    bool is_exact = value.type == SHEEN_COLOR;
    for (size_t i = 0; i < 4 && is_exact; i++)
        is_exact = fabsf(hex_color(digits).value[i] - value.value[i]) < 1e-6F;
    g_autofree char *hex = g_strconcat("#", digits, NULL);
    return is_exact ? json_object_new_string(hex) : json_new_floats(value.value, value.type);
}

char *literal_levels_as_hex(json_object *json, sheen_type type)
{
    size_t length = json_length(json);
    if ((type != SHEEN_COLOR && type != SHEEN_ANY) || length < SHEEN_VEC3 || length > SHEEN_COLOR)
        return NULL;
    char hex[10] = "#";
    double highest = 0;
    for (size_t i = 0; i < length; i++) {
        double level = json_object_get_double(json_item(json, i));
        /* CSS gives the alpha from 0 to 1. */
        level = i == 3 && level <= 1 ? round(level * 255) : level;
        if (level < 0 || level > 255 || level != floor(level))
            return NULL;
        highest = i < 3 ? fmax(highest, level) : highest;
        if (i < 3 || level < 255)
            g_snprintf(hex + 1 + 2 * i, 3, "%02x", (unsigned)level);
    }
    /* Where any vector may go, it takes 255 itself to tell a colour from, say, a rotation. */
    return highest >= (type == SHEEN_COLOR ? 32 : 255) ? g_strdup(hex) : NULL;
}

static bool is_number_text(const char *text)
{
    return strpbrk(text, "0123456789") && strspn(text, "+-0123456789.,e ") == strlen(text);
}

bool float_parse(json_object *json, float *number, GError **error)
{
    const char *text = json_text(json);
    if (text && is_number_text(text))
        return input_error(error, "\"%s\" is text; write the number without quotes%s", text,
                           strchr(text, ',') ? " and with a decimal point, not a comma" : "");
    if (!json_is_number(json))
        return input_error(error, "expected a number, not %s",
                           json_type_to_name(json_object_get_type(json)));
    double value = json_object_get_double(json);
    if (!(fabs(value) <= FLT_MAX))
        return input_error(error, "the number must be finite, and at most 3.4e38");
    *number = (float)value;
    return true;
}

static bool parse_text(json_object *json, bool color_fits, literal *out, GError **error)
{
    const char *text = json_text(json);
    if (text[0] == '#' && is_hex_color(text + 1)) {
        *out = hex_color(text + 1);
        return true;
    }
    if (text[0] == '#')
        return input_error(error, "\"%s\" is not a colour; use #rgb, #rrggbb or #rrggbbaa", text);
    if (color_fits && is_hex_color(text))
        return input_error(error, "a colour starts with #; write \"#%s\"", text);
    if (is_number_text(text) && strchr(text, ','))
        return input_error(error,
                           "\"%s\" is text; write a vector in brackets, as [%s], and a number "
                           "without quotes and with a decimal point, not a comma",
                           text, text);
    if (is_number_text(text))
        return float_parse(json, out->value, error);
    return input_error(error,
                       "\"%s\" is not a number or a \"#rrggbb\" colour; a wire is written "
                       "{\"from\": \"ID\"}",
                       text);
}

static bool parse_untyped(json_object *json, bool color_fits, literal *out, GError **error)
{
    *out = (literal){SHEEN_FLOAT, {0}};
    if (json_text(json))
        return parse_text(json, color_fits, out, error);
    if (!json_object_is_type(json, json_type_array))
        return float_parse(json, out->value, error);

    size_t length = json_length(json);
    if (json_length(json_item(json, 0)))
        return input_error(error, "expected a list of numbers; an animation is written "
                                  "{\"keys\": [[seconds, value], ...]}");
    if (length < SHEEN_VEC2 || length > SHEEN_COLOR)
        return input_error(error, "a vector has 2, 3 or 4 numbers, not %zu%s", length,
                           length > SHEEN_COLOR ? "; decimals take a point, not a comma" : "");
    out->type = (sheen_type)length;
    for (size_t i = 0; i < length; i++)
        if (!float_parse(json_item(json, i), &out->value[i], error))
            return false;
    return true;
}

static bool check_limits(const literal *value, sheen_range limits, GError **error)
{
    for (unsigned i = 0; i < value->type && limits.min != limits.max; i++) {
        bool low = value->value[i] < limits.min;
        if (!low && value->value[i] <= limits.max)
            continue;
        g_autoptr(GString) text = g_string_new(NULL);
        append_float(text, value->value[i]);
        g_string_append(text, low ? " is below the limit of " : " is above the limit of ");
        append_float(text, low ? limits.min : limits.max);
        return input_error(error, "%s", text->str);
    }
    return true;
}

static bool is_switch(const sheen_input_desc *input)
{
    return input->type == SHEEN_FLOAT && input->flags & SHEEN_WHOLE && input->limits.min == 0 &&
           input->limits.max == 1;
}

bool literal_parse(json_object *json, const sheen_input_desc *input, literal *out, GError **error)
{
    if (is_switch(input) && json_object_is_type(json, json_type_boolean)) {
        *out = (literal){SHEEN_FLOAT, {(float)json_object_get_boolean(json)}};
        return true;
    }
    if (!parse_untyped(json, input->type == SHEEN_COLOR || input->type == SHEEN_ANY, out, error))
        return false;
    *out = literal_convert(*out, input->type);
    return check_limits(out, input->limits, error);
}

bool choice_parse(json_object *json, const char *const *names, int *index, GError **error)
{
    suggestion search = {.typed = json_text(json)};
    /* A choice such as "16" is typed without quotes on a command line. */
    const char *given = json_is_number(json) ? json_object_get_string(json) : search.typed;
    for (int i = 0; given && names[i]; i++) {
        if (strcmp(given, names[i]) == 0) {
            *index = i;
            return true;
        }
        if (search.typed)
            suggestion_offer(&search, names[i]);
    }
    g_autofree char *all = g_strjoinv(", ", (char **)names);
    if (!search.typed)
        return input_error(error, "expected one of: %s", all);
    g_autofree char *hint = suggestion_hint(&search);
    return input_error(error, "\"%s\" is not a choice%s The choices are: %s", search.typed, hint,
                       all);
}

bool input_choice_parse(json_object *json, const sheen_input_desc *input, int *index,
                        GError **error)
{
    bool may_be_number = input->choice_numbers && json_is_number(json) &&
                         !choice_parse(json, input->choices, index, NULL);
    for (int i = 0; may_be_number && input->choices[i]; i++) {
        if (input->choice_numbers[i] == (float)json_object_get_double(json)) {
            *index = i;
            return true;
        }
    }
    return choice_parse(json, input->choices, index, error);
}

bool flag_parse(json_object *json, const char *name, bool *flag, GError **error)
{
    json_object *member = json_member(json, name);
    *flag = json_object_get_boolean(member);
    return !member || json_object_is_type(member, json_type_boolean) ||
           input_error(error, "\"%s\": expected true or false, without quotes", name);
}
