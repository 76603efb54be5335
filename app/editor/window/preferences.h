/* What the editor remembers, in $XDG_CONFIG_HOME/sheen/editor.ini. Losing it does no harm, so
 * failures are ignored. The caller frees what is returned. */
#pragma once

/* NULL if it is not set. */
char *preferences_get(const char *key);
void preferences_set(const char *key, const char *value);

/* Lists end with NULL. */
char **preferences_get_paths(const char *key);
void preferences_set_paths(const char *key, const char *const *paths);
