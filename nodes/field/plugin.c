#include "nodes.h"

SHEEN_PLUGIN(&geometry_node, &time_node, &uv_transform_node, &checker_node, &sample_node);
