/* Ranks things by how well they answer a few typed words. */
#pragma once

typedef struct searchable {
    const char *title;
    const char *keywords; /* between spaces; these and the help may be NULL */
    const char *help;
} searchable;

/* Higher is better, and 0 is no match. Each word of the query must match something. */
int fuzzy_score(const char *query, searchable item);
