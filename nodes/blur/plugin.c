#include "nodes.h"

SHEEN_PLUGIN(&blur_node, &bloom_node, &depth_of_field_node, &sharpen_node);
