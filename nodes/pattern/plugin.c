#include "nodes.h"

SHEEN_PLUGIN(&noise_node, &voronoi_node, &gradient_node, &shape_node);
