#include "nodes.h"

SHEEN_PLUGIN(&repeat_node, &scatter_node);
