/* Finds the name that someone probably meant to type. */
#pragma once

#include <stdbool.h>

/* Start with {.typed = name}, then offer each valid name. The strings are borrowed. */
typedef struct suggestion {
    const char *typed;
    const char *nearest; /* NULL until a name has been offered */
    unsigned distance;
} suggestion;

void suggestion_offer(suggestion *search, const char *name);

/* Whether the nearest name is near enough for the typed one to be a slip. */
bool suggestion_is_slip(const suggestion *search);

/* `; did you mean "NAME"?` or the like, or an empty string if nothing was offered. The caller frees
 * it. */
char *suggestion_hint(const suggestion *search);
