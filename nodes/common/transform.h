/* The three inputs of whatever can be placed in a scene. */
#pragma once

#include <sheen/plugin.h>

/* clang-format off */
#define TRANSFORM_INPUTS                                                                           \
    {"position", "Where it is moved to, last.", SHEEN_VEC3, .slider = {-10, 10}},                  \
    {"rotation", "Degrees about X, then Y, then Z.", SHEEN_VEC3, .slider = {-180, 180}},           \
    {"scale", "Applied first.", SHEEN_VEC3, .initial = {1, 1, 1}, .slider = {0, 10}}
/* clang-format on */

static inline sheen_value place_scene(sheen_builder *b, sheen_value scene)
{
    sheen_transform transform = {b->input(b, "position"), b->input(b, "rotation"),
                                 b->input(b, "scale")};
    return b->group(b, &scene, 1, transform);
}
