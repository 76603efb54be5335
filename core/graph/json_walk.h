/* Steps through the text of JSON, for what json-c does not tell: where things stand, how they are
 * spelt, and the comments. It takes any text, and leaves the grammar for json-c to judge. */
#pragma once

#include "graph/json_read.h"

enum { JSON_MAX_DEPTH = JSON_TOKENER_DEFAULT_DEPTH };

/* The characters that end a number or a bare word. */
#define JSON_DELIMITERS " \t\r\n{}[]:,\"'"

typedef enum json_piece {
    JSON_KEY,
    JSON_TEXT,
    JSON_WORD, /* a number, true, false or null */
    JSON_OPENING,
    JSON_CLOSING,
    JSON_COMMENT,
} json_piece;

/* A list or an object that is open, and the entry of it that the walk has come to. */
typedef struct json_step {
    bool is_list, wants_key;
    size_t count;                    /* of its entries so far */
    const char *key_start, *key_end; /* with the quotes; NULL before an object's first key */
} json_step;

/* Start with {.end = text}. */
typedef struct json_walk {
    json_piece piece;
    const char *start, *end;
    /* The way to the piece. Brackets stand outside what they enclose. */
    json_step steps[JSON_MAX_DEPTH];
    unsigned depth;
} json_walk;

/* False at the end, and where the nesting is deeper than json-c takes. */
bool json_walk_next(json_walk *walk);

/* The step's key, with its escapes read, or NULL. The caller frees it. */
char *json_step_key(const json_step *step);

/* The step's entry in the value that it stands for, or NULL. */
json_object *json_step_follow(const json_step *step, json_object *holder);
