/* The numbers that a file can give an input: literals and keys. */
#pragma once

#include "graph/json_read.h"
#include "support/arena.h"

#include <sheen/edit.h>

/* Its unused components are 0. */
typedef sheen_number literal;

typedef enum easing { EASE_LINEAR, EASE_STEP, EASE_SMOOTH } easing;

typedef struct keyframe {
    float seconds;
    easing ease; /* towards the next key */
    literal literal;
} keyframe;

typedef struct keys {
    sheen_type type;
    bool loops, ping_pongs; /* from the first key to the last; there and back */
    size_t count;
    keyframe keys[]; /* in time order, all of `type` */
} keys;

static inline bool type_is_number(sheen_type type)
{
    return type <= SHEEN_COLOR;
}

/* The implicit conversions. SHEEN_ANY changes nothing. */
literal literal_convert(literal from, sheen_type type);

literal literal_default(const sheen_input_desc *input);

/* A number that a float can hold. */
bool float_parse(json_object *json, float *number, GError **error);

/* These give values of the input's type, within its limits. */
bool literal_parse(json_object *json, const sheen_input_desc *input, literal *out, GError **error);
const keys *keys_parse(json_object *json, const sheen_input_desc *input, arena *memory,
                       GError **error);

/* If a list for an input of that type looks like a colour in levels out of 255, what it would be as
 * "#rrggbb", which the caller frees. Otherwise NULL. */
char *literal_levels_as_hex(json_object *json, sheen_type type);

/* A colour is written as "#rrggbb" where that is exact. */
json_object *literal_to_json(literal value);

literal keys_evaluate(const keys *curve, float seconds);

/* The index of a choice that is one of `names`, which ends with NULL. */
bool choice_parse(json_object *json, const char *const *names, int *index, GError **error);
/* The same for an input, which may also take a choice's number. A name comes first. */
bool input_choice_parse(json_object *json, const sheen_input_desc *input, int *index,
                        GError **error);

/* A member of an object, which is false where it is left out. */
bool flag_parse(json_object *json, const char *name, bool *flag, GError **error);
