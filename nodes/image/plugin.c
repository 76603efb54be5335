#include "nodes.h"

SHEEN_PLUGIN(&image_node, &video_node);
