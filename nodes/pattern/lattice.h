/* Where a point lies in the lattice that noise and cells are made on. */
#pragma once

#include "common/aspect.h"

/* clang-format off */
#define LATTICE_INPUTS                                                                             \
    {"space", "uv gives a 2D pattern; the point's local or world position, a 3D one.",             \
     SHEEN_CHOICE, .choices = SHEEN_CHOICES("uv", "local", "world")},                              \
    {"uv", "Where a 2D pattern is read.", SHEEN_VEC2, SHEEN_FIELD, .attribute = "uv"},             \
    {"position", "Reads a 3D pattern here, whatever the space.", SHEEN_VEC3,                       \
     .flags = SHEEN_FIELD | SHEEN_OPTIONAL},                                                       \
    {"scale", "Cells to a unit: p = place * scale + offset.", SHEEN_VEC3, SHEEN_FIELD,             \
     .initial = {4, 4, 4}, .slider = {0, 32}},                                                     \
    {"offset", "In cells.", SHEEN_VEC3, SHEEN_FIELD, .slider = {-8, 8}},                           \
    ASPECT_INPUT,                                                                                  \
    {"tile", "Rounds the cells to a unit to a whole number, and repeats after them.",              \
     .type = SHEEN_BOOL},                                                                          \
    {"seed", "Each whole number gives another pattern.", SHEEN_FLOAT, SHEEN_FIELD | SHEEN_WHOLE,   \
     .slider = {0, 100}}
/* clang-format on */

typedef struct lattice {
    sheen_value place;  /* vec3, in cells */
    sheen_value period; /* vec3; 0 where it does not repeat */
    bool is_solid;
} lattice;

lattice lattice_of(sheen_builder *b);
