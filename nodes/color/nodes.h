#pragma once

#include <sheen/plugin.h>

extern const sheen_node_desc blend_node, grade_node, vignette_node;
