#pragma once

#include <sheen/plugin.h>

extern const sheen_node_desc noise_node, voronoi_node, gradient_node, shape_node;
