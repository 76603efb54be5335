/* Builds and prints what --json asks for. */
#pragma once

#include <json.h>

/* To standard output. Takes `json`. */
void print_json(json_object *json);

/* NULL is written as an empty text. */
void json_add_text(json_object *json, const char *key, const char *text);
void json_add_texts(json_object *json, const char *key, const char *const *texts);
