#pragma once

#include <sheen/plugin.h>

extern const sheen_node_desc sky_node, studio_node;
