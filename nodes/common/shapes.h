/* The built-in shapes. Each fits the unit cube around the origin. */
#pragma once

#include <sheen/plugin.h>

typedef enum shape { SHAPE_SPHERE, SHAPE_CUBE, SHAPE_PLANE, SHAPE_CYLINDER, SHAPE_TORUS } shape;

enum { SHAPE_DEFAULT_DETAIL = 64 };

/* Both numbers are per-frame: the segments around a round shape, and along a straight edge. */
sheen_value shape_mesh(sheen_builder *b, shape which, sheen_value detail, sheen_value subdivisions);
sheen_value shape_default_mesh(sheen_builder *b, shape which);
