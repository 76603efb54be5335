/* The arithmetic that gives a buffer's width or height, such as "floor($WIDTH / 4.0)". */
#pragma once

#include <sheen/plugin.h>

#include <glib.h>

typedef enum term_kind { TERM_NUMBER, TERM_VARIABLE, TERM_OP } term_kind;

typedef struct term {
    term_kind kind;
    float number;
    const char *variable; /* without its $ */
    sheen_op op;
    unsigned operand_count;
} term;

/* Terms in postfix order, which leave exactly one value. Their names are kept in `strings`. NULL
 * if the text is no formula; `fault` then says why, and lasts for ever. */
GArray *formula_parse(const char *text, GStringChunk *strings, const char **fault);
