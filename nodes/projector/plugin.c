#include "nodes.h"

SHEEN_PLUGIN(&projector_node, &ink_node);
