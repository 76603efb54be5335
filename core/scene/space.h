/* Transforms, boxes and planes. */
#pragma once

#include <cglm/struct.h>
#include <sheen/plugin.h>

/* Empty while `min` is above `max`. */
typedef struct box {
    vec3s min, max;
} box;

#define EMPTY_BOX ((box){{{FLT_MAX, FLT_MAX, FLT_MAX}}, {{-FLT_MAX, -FLT_MAX, -FLT_MAX}}})

/* An affine matrix as shaders take it: its first three rows. */
typedef struct matrix_rows {
    float rows[3][4];
} matrix_rows;

static inline vec3s vec3_from(sheen_vec4 v)
{
    return (vec3s){{v.x, v.y, v.z}};
}

static inline vec4s vec4_from(sheen_vec4 v)
{
    return (vec4s){{v.x, v.y, v.z, v.w}};
}

/* Scales, turns about X, Y and Z by degrees, then moves. */
mat4s space_transform(vec3s position, vec3s rotation, vec3s scale);

/* The frame of something at `position` whose -Z points along `direction`. Its +Y is up, or -Z when
 * it looks straight up or down. With no direction it looks along -Z. */
mat4s space_look(vec3s position, vec3s direction);

/* Whether the matrix turns things inside out. */
bool space_is_mirrored(mat4s matrix);

/* A plane through the image of `point`, with a unit normal on the side that `normal` was. */
vec4s space_plane(mat4s matrix, vec3s point, vec3s normal);

matrix_rows space_rows(mat4s matrix);

box box_with_point(box bounds, vec3s point);
box box_union(box a, box b);
box box_transformed(box bounds, mat4s matrix);
vec3s box_corner(box bounds, int index);

/* Whether all of the box is on the negative side of one of the planes. */
bool box_is_outside(box bounds, const vec4s *planes, size_t count);
