/* JSON in the canonical spelling: keys in order, short numbers, a line for each item of a long
 * list. */
#pragma once

#include "graph/json_read.h"

typedef struct json_style {
    unsigned indent;    /* of the line on which the value starts */
    bool short_numbers; /* only as many digits as a float holds */
} json_style;

void json_write(GString *out, json_object *value, json_style style);
void json_write_string(GString *out, const char *text);

/* Writes `"key": `, after a comma unless `out` has just opened an object. */
void json_write_key(GString *out, const char *key);

/* An object's keys, borrowed: those of `leading` (which ends with NULL) in that order, then the
 * others in order of name, except COMMENTS_KEY. */
GPtrArray *json_ordered_keys(json_object *object, const char *const *leading);

/* NULL for NULL. The caller frees the text. */
char *json_to_text(json_object *value, json_style style);
