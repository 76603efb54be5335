#pragma once

#include <sheen/plugin.h>

extern const sheen_node_desc mesh_node, object_node, group_node, light_node, skybox_node,
    camera_node, render_node;
