#include "nodes.h"

SHEEN_PLUGIN(&blend_node, &grade_node, &vignette_node);
