#pragma once

#include <sheen/plugin.h>

extern const sheen_node_desc bump_node, normal_blend_node;
