#pragma once

#include <sheen/plugin.h>

extern const sheen_node_desc repeat_node, scatter_node;
