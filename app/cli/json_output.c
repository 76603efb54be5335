#include "json_output.h"

#include <stdio.h>

void print_json(json_object *json)
{
    puts(json_object_to_json_string_ext(json, JSON_C_TO_STRING_PRETTY | JSON_C_TO_STRING_SPACED |
                                                  JSON_C_TO_STRING_NOSLASHESCAPE));
    json_object_put(json);
}

void json_add_text(json_object *json, const char *key, const char *text)
{
    json_object_object_add(json, key, json_object_new_string(text ? text : ""));
}

void json_add_texts(json_object *json, const char *key, const char *const *texts)
{
    json_object *list = json_object_new_array();
    for (; *texts; texts++)
        json_object_array_add(list, json_object_new_string(*texts));
    json_object_object_add(json, key, list);
}
