#pragma once

#include <sheen/plugin.h>

extern const sheen_node_desc geometry_node, time_node, uv_transform_node, checker_node, sample_node;
