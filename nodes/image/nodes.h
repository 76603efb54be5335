#pragma once

#include <sheen/plugin.h>

extern const sheen_node_desc image_node, video_node;
