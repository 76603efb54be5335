/* Just enough of a reading of GLSL to find functions and variables. The driver does the rest. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct token {
    const char *start; /* in the code */
    unsigned length, line;
    unsigned depth; /* of the brackets around it; a bracket is outside itself */
    bool in_directive;
} token;

/* Skips comments. The tokens point into `code`. Free them with g_array_unref(). */
GArray *tokens_split(const char *code);

/* An empty token past either end. */
const token *token_at(const GArray *tokens, guint index);
bool token_is(const GArray *tokens, guint index, const char *text);
bool token_is_name(const GArray *tokens, guint index);

/* The first token with that text, or NULL. */
const token *tokens_find(const GArray *tokens, const char *text);

/* The bracket that closes the one at `index`, or the count of tokens if none does. */
guint tokens_closing(const GArray *tokens, guint index);

/* A bracket, comment or #if that lacks a partner which no macro could supply; or NULL. */
const token *tokens_unmatched(const GArray *tokens);
