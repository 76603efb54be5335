/* JSON as people save and type it. */
#pragma once

#include <glib.h>
#include <json.h>
#include <stdbool.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_object, json_object_put)

/* Accepts a byte-order mark, trailing commas and comments. Refuses, with a line and a column, what
 * would be misread: repeated keys, numbers that are not finite, text after the end.
 * `comment_line`, unless NULL, gets the line of the first comment or 0. */
json_object *json_read(const char *text, size_t length, unsigned *comment_line, GError **error);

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
