/* Looks into a cubemap from a surface, for the nodes that reflect and refract. */
#pragma once

#include <sheen/plugin.h>

/* clang-format off */
#define ENVIRONMENT_CUBEMAP_INPUT                                                                  \
    {"cubemap", "The surroundings.", SHEEN_CUBEMAP, .flags = SHEEN_REQUIRED}
#define ENVIRONMENT_TINT_INPUT                                                                     \
    {"tint", "Multiplies what is seen.", SHEEN_COLOR, SHEEN_FIELD, .initial = {1, 1, 1, 1}}
#define ENVIRONMENT_ROUGHNESS_INPUT                                                                \
    {"roughness", "Blurs what is seen, as glTF's does (GGX, alpha = roughness squared).",          \
     SHEEN_FLOAT, SHEEN_FIELD | SHEEN_ZERO_IS_OFF, .slider = {0, 1}}
/* clang-format on */

/* What the node's `cubemap` shows along `direction`, by its `tint` and `roughness`. */
sheen_value environment_color(sheen_builder *b, sheen_value direction);

/* What a cubemap shows along `ray`, blurred by `roughness`, as a vec3. */
sheen_value environment_rough(sheen_builder *b, sheen_value cubemap, sheen_value ray,
                              sheen_value roughness);

/* What a white, matte surface with that normal would show under it, as a vec3. */
sheen_value environment_irradiance(sheen_builder *b, sheen_value cubemap, sheen_value normal);
