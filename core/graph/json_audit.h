/* What json-c would misread without a word, or could not hold in memory. */
#pragma once

#include "graph/json_read.h"

typedef struct json_audit {
    char *bare;        /* the text, with blanks for its comments */
    GPtrArray *faults; /* messages, each with its line and column */
    bool has_comments;
    bool has_huge_integers;
} json_audit;

/* Looks over UTF-8 text before json-c gets it. Fails if there is too much of it to parse. Either
 * way, json_audit_clear() frees `self`. */
bool json_audit_text(json_audit *self, const char *text, GError **error);
void json_audit_clear(json_audit *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(json_audit, json_audit_clear)

/* json-c makes its largest integer of any larger one. This puts them right in what it has read. */
void json_restore_huge_integers(json_object *root, const char *text);
