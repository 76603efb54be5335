#pragma once

#include <sheen/plugin.h>

extern const sheen_node_desc blur_node, bloom_node, depth_of_field_node, sharpen_node;
