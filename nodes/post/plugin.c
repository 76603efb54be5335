#include "nodes.h"

SHEEN_PLUGIN(&chromatic_aberration_node, &transform_node, &grain_node, &dither_node);
