/* A file's // and block comments. Each is kept in the JSON of the node, subgraph or graph that it
 * stands by, so it follows that through edits, and is saved on lines of its own above it. */
#pragma once

#include "graph/json_read.h"

/* Where they are kept. It is not UTF-8, so no file can have such a key. */
#define COMMENTS_KEY "\xff"

/* A holder's comments go by the key that they stand above, or by one of these. */
#define ABOVE_ALL "\xff^"
#define BELOW_NODES "\xff$"

/* `root` is what has been read of `text`. */
void comments_attach(json_object *root, const char *text);

bool comments_exist(json_object *holder, const char *place);

/* Writes the comments at `place`, each on lines of its own. */
void comments_write(GString *out, json_object *holder, const char *place, int indent);
