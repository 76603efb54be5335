#include "scene/space.h"

mat4s space_transform(vec3s position, vec3s rotation, vec3s scale)
{
    mat4s matrix = glms_scale(glms_euler_zyx(glms_vec3_scale(rotation, GLM_PIf / 180)), scale);
    matrix.col[3] = glms_vec4(position, 1);
    return matrix;
}

mat4s space_look(vec3s position, vec3s direction)
{
    float length = glms_vec3_norm(direction);
    vec3s back = length > 0 ? glms_vec3_divs(direction, -length) : (vec3s){{0, 0, 1}};
    vec3s up = fabsf(back.y) > 0.999F ? (vec3s){{0, 0, -1}} : (vec3s){{0, 1, 0}};
    vec3s right = glms_vec3_normalize(glms_vec3_cross(up, back));
    return (mat4s){.col = {glms_vec4(right, 0), glms_vec4(glms_vec3_cross(back, right), 0),
                           glms_vec4(back, 0), glms_vec4(position, 1)}};
}

bool space_is_mirrored(mat4s matrix)
{
    return glms_mat3_det(glms_mat4_pick3(matrix)) < 0;
}

vec4s space_plane(mat4s matrix, vec3s point, vec3s normal)
{
    /* By cofactors, which unlike an inverse survive a zero scale. */
    mat3s turn = glms_mat4_pick3(matrix);
    vec3s turned = GLMS_VEC3_ZERO_INIT;
    for (int i = 0; i < 3; i++)
        turned = glms_vec3_muladds(glms_vec3_cross(turn.col[(i + 1) % 3], turn.col[(i + 2) % 3]),
                                   normal.raw[i], turned);
    turned = glms_vec3_scale_as(turned, space_is_mirrored(matrix) ? -1 : 1);
    return glms_vec4(turned, -glms_vec3_dot(turned, glms_mat4_mulv3(matrix, point, 1)));
}

matrix_rows space_rows(mat4s matrix)
{
    matrix_rows out;
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 4; column++)
            out.rows[row][column] = matrix.raw[column][row];
    return out;
}

box box_with_point(box bounds, vec3s point)
{
    return box_union(bounds, (box){point, point});
}

box box_union(box a, box b)
{
    return (box){glms_vec3_minv(a.min, b.min), glms_vec3_maxv(a.max, b.max)};
}

box box_transformed(box bounds, mat4s matrix)
{
    vec3s ends[] = {bounds.min, bounds.max};
    glms_aabb_transform(ends, matrix, ends);
    return (box){ends[0], ends[1]};
}

vec3s box_corner(box bounds, int index)
{
    return (vec3s){{index & 1 ? bounds.max.x : bounds.min.x,
                    index & 2 ? bounds.max.y : bounds.min.y,
                    index & 4 ? bounds.max.z : bounds.min.z}};
}

bool box_is_outside(box bounds, const vec4s *planes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        vec4s plane = planes[i];
        vec3s furthest =
            box_corner(bounds, (plane.x > 0) | (plane.y > 0) << 1 | (plane.z > 0) << 2);
        if (!(glms_vec3_dot(glms_vec3(plane), furthest) + plane.w >= 0))
            return true;
    }
    return false;
}
