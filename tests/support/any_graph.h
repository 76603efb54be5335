/* Random valid graphs of whichever node types are loaded, made from their descriptors alone. */
#pragma once

#include "render.h"

#define WANTED "wanted"

/* A graph whose output comes from the node WANTED, of that type, among about `extras` others. It
 * compiles with no message, and with extras, where possible, its picture is not flat. The files
 * that it names are written into the working directory. */
sheen_graph *any_graph(const sheen_node_type *wanted, int extras, guint32 seed);
