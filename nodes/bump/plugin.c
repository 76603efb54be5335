#include "nodes.h"

SHEEN_PLUGIN(&bump_node, &normal_blend_node);
