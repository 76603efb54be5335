#pragma once

#include <sheen/plugin.h>

extern const sheen_node_desc blend_node, grade_node, vignette_node, ramp_node, hsv_node,
    rgb_to_hsv_node, hsv_to_rgb_node, tone_map_node, chroma_key_node;
