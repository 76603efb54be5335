#pragma once

#include <sheen/plugin.h>

extern const sheen_node_desc projector_node, ink_node;
