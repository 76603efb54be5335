/* glTF's metallic-roughness material, for the nodes that shade with it. */
#pragma once

#include <sheen/plugin.h>

typedef struct pbr_material {
    sheen_value color, metallic, roughness, normal;
    sheen_value emission, occlusion;
    sheen_value cubemap; /* NULL: only the scene's lights */
} pbr_material;

/* The shaded colour, with the alpha of `color`. */
sheen_value pbr_shade(sheen_builder *b, pbr_material material);
