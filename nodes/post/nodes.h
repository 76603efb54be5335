#pragma once

#include <sheen/plugin.h>

extern const sheen_node_desc chromatic_aberration_node, transform_node, grain_node, dither_node;
