#include "nodes.h"

SHEEN_PLUGIN(&cubemap_node, &cubemap_capture_node, &cubemap_sample_node);
