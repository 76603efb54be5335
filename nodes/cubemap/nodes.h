#pragma once

#include <sheen/plugin.h>

extern const sheen_node_desc cubemap_node, cubemap_capture_node, cubemap_sample_node;
