#include "nodes.h"

SHEEN_PLUGIN(&mesh_node, &object_node, &group_node, &light_node, &skybox_node, &camera_node,
             &render_node);
