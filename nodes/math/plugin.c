#include "nodes.h"

SHEEN_PLUGIN(&value_node, &math_node, &mix_node, &split_node, &combine_node, &remap_node,
             &smoothstep_node, &clamp_node);
