#include "nodes.h"

SHEEN_PLUGIN(&value_node, &math_node, &mix_node, &split_node, &combine_node);
