/* Where modules are looked for. A place is the absolute path of a module, or of a folder of them
 * with a slash at its end. */
#pragma once

#include <glib.h>
#include <stdbool.h>

char *place_of_module(const char *path);

/* That of the standard nodes. */
char *place_of_bundled(void);

/* Adds the user's folder and those of SHEEN_PLUGIN_PATH to an array that owns its strings. */
void places_add_personal(GPtrArray *places);

/* The real paths of the modules that are there now, in order of precedence and each once. */
GPtrArray *places_list_modules(const GPtrArray *places);

/* The deepest folder that exists on the way to a place. */
char *place_nearest_folder(const char *place);
