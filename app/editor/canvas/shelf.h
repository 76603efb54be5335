/* The user's own files for a type of node that names a `library`, which the search offers. */
#pragma once

#include "common/cleanup.h"

/* Their paths, in order. They lie in or below $XDG_DATA_HOME/sheen/LIBRARY, the folders of
 * SHEEN_LIBRARY_PATH with the library's name in capitals, and the chosen folder. */
GPtrArray *shelf_list(const sheen_node_type *type);

/* In place of the one before. It is kept between runs. */
void shelf_choose_folder(const char *folder);
