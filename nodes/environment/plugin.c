#include "nodes.h"

SHEEN_PLUGIN(&sky_node, &studio_node);
