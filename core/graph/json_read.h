/* JSON as people save and type it. */
#pragma once

#include <glib.h>
#include <json.h>
#include <stdbool.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_object, json_object_put)

typedef struct json_remarks {
    GPtrArray *faults;    /* messages about what has been misread */
    char *commented_text; /* all of the text as UTF-8, if there are comments in it */
} json_remarks;

void json_remarks_clear(json_remarks *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(json_remarks, json_remarks_clear)

/* Accepts a byte-order mark, trailing commas and comments. An error has a line and a column. So has
 * what would be misread, such as a repeated key or a number that is not finite: with `remarks` that
 * goes there, and with NULL it is an error. */
json_object *json_read(const char *text, size_t length, json_remarks *remarks, GError **error);

static inline bool json_is_number(const json_object *value)
{
    return json_object_is_type(value, json_type_int) ||
           json_object_is_type(value, json_type_double);
}

/* These take any value, and give NULL or 0 if it is not of the right kind. */

static inline const char *json_text(json_object *value)
{
    return json_object_is_type(value, json_type_string) ? json_object_get_string(value) : NULL;
}

static inline size_t json_length(const json_object *value)
{
    return json_object_is_type(value, json_type_array) ? json_object_array_length(value) : 0;
}

static inline json_object *json_item(const json_object *value, size_t index)
{
    return index < json_length(value) ? json_object_array_get_idx(value, index) : NULL;
}

static inline json_object *json_member(const json_object *value, const char *key)
{
    return json_object_object_get(value, key);
}

/* For what is written as one value or as a list of them. An empty list counts as one value. */

static inline size_t json_value_count(const json_object *values)
{
    return MAX(json_length(values), 1);
}

static inline json_object *json_value_at(json_object *values, size_t index)
{
    return json_length(values) || index > 0 ? json_item(values, index) : values;
}

json_object *json_copy(json_object *value);

static inline json_object *json_new_floats(const float *values, size_t count)
{
    json_object *list = json_object_new_array();
    for (size_t i = 0; i < count; i++)
        json_object_array_add(list, json_object_new_double(values[i]));
    return list;
}

/* False unless `value` is a list of two numbers. */
bool json_read_pair(const json_object *value, float pair[2]);

/* Removes an item from the list at `key`. The last one, or what is no list, takes the key along. */
void json_remove_item(json_object *holder, const char *key, size_t index);
