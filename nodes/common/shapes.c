/* Every shape is a few sheets, each a grid over uv. */
#include "common/shapes.h"

#include "common/arithmetic.h"

#include <cglm/vec3.h>

/* Quads go out in square tiles, since the host culls runs of neighbouring triangles. */
enum { TILE = 4, MOST_SHEETS = 6 };

static const float TORUS_TUBE = 0.15F;

typedef struct sheet {
    sheen_vertex (*vertex_at)(float u, float v, int side);
    int side;
    size_t columns, rows;
} sheet;

/* A point of a surface of revolution about Y, whose normal is `tilt` above the horizon. */
static sheen_vertex revolve(float u, float v, float radius, float height, float tilt)
{
    /* The seam's two sides must be the same points, to the bit. */
    float turn = (u < 1 ? u - 0.5F : -0.5F) * 2 * GLM_PIf;
    float x = sinf(turn);
    float z = cosf(turn);
    return (sheen_vertex){{radius * x, height, radius * z},
                          {cosf(tilt) * x, sinf(tilt), cosf(tilt) * z},
                          {z, 0, -x, 1},
                          .uv = {u, v}};
}

static sheen_vertex on_sphere(float u, float v, int side)
{
    (void)side;
    float tilt = (v - 0.5F) * GLM_PIf;
    return revolve(u, v, fmaxf(cosf(tilt), 0) / 2, sinf(tilt) / 2, tilt);
}

static sheen_vertex on_torus(float u, float v, int side)
{
    (void)side;
    float tilt = (v < 1 ? v - 0.5F : -0.5F) * 2 * GLM_PIf;
    return revolve(u, v, 0.5F + TORUS_TUBE * (cosf(tilt) - 1), TORUS_TUBE * sinf(tilt), tilt);
}

/* Side 0 is the wall; 1 and -1 are the caps, mapped like a cube's top and bottom. */
static sheen_vertex on_cylinder(float u, float v, int side)
{
    if (side == 0)
        return revolve(u, v, 0.5F, v - 0.5F, 0);
    float up = (float)side;
    sheen_vertex at = revolve(u, v, (side > 0 ? 1 - v : v) / 2, up / 2, 0);
    float x = at.position[0];
    float z = at.position[2];
    return (sheen_vertex){
        {x, up / 2, z}, {0, up, 0}, {1, 0, 0, 1}, .uv = {0.5F + x, 0.5F - up * z}};
}

enum { CUBE_TOP = 2 };

static sheen_vertex on_cube(float u, float v, int side)
{
    sheen_vertex at = {.tangent = {1, 0, 0, 1}, .uv = {u, v}};
    vec3 upward;
    at.normal[side / 2] = side % 2 ? -1 : 1;
    if (at.normal[1] == 0)
        glm_vec3_cross(GLM_YUP, at.normal, at.tangent);
    glm_vec3_cross(at.normal, at.tangent, upward);
    for (int axis = 0; axis < 3; axis++)
        at.position[axis] =
            at.normal[axis] / 2 + (u - 0.5F) * at.tangent[axis] + (v - 0.5F) * upward[axis];
    return at;
}

static sheen_vertex on_plane(float u, float v, int side)
{
    sheen_vertex at = on_cube(u, v, side);
    at.position[1] = 0;
    return at;
}

static size_t list_sheets(shape which, size_t detail, size_t cuts, sheet sheets[MOST_SHEETS])
{
    size_t count = 0;
    size_t rings = detail < 6 ? 3 : detail / 2;
    if (which == SHAPE_SPHERE || which == SHAPE_TORUS)
        sheets[count++] = (sheet){which == SHAPE_SPHERE ? on_sphere : on_torus, 0, detail,
                                  which == SHAPE_SPHERE && detail < 6 ? 2 : rings};
    if (which == SHAPE_PLANE)
        sheets[count++] = (sheet){on_plane, CUBE_TOP, cuts, cuts};
    for (int side = 0; which == SHAPE_CUBE && side < 6; side++)
        sheets[count++] = (sheet){on_cube, side, cuts, cuts};
    for (int side = -1; which == SHAPE_CYLINDER && side <= 1; side++)
        sheets[count++] = (sheet){on_cylinder, side, detail, cuts};
    return count;
}

static uint32_t *write_tile(uint32_t *out, const sheet *grid, size_t first_vertex, size_t left,
                            size_t bottom)
{
    for (size_t y = bottom; y < bottom + TILE && y < grid->rows; y++) {
        for (size_t x = left; x < left + TILE && x < grid->columns; x++) {
            size_t low = first_vertex + y * (grid->columns + 1) + x;
            size_t high = low + grid->columns + 1;
            const size_t corners[] = {low, low + 1, high + 1, low, high + 1, high};
            for (size_t i = 0; i < SHEEN_COUNT(corners); i++)
                *out++ = (uint32_t)corners[i];
        }
    }
    return out;
}

static void write_sheets(sheen_mesh_sink *sink, const sheet *sheets, size_t count)
{
    sheen_vertex *vertex = sink->vertices;
    uint32_t *index = sink->indices;
    for (const sheet *grid = sheets; grid < sheets + count; grid++) {
        for (size_t y = 0; y < grid->rows; y += TILE)
            for (size_t x = 0; x < grid->columns; x += TILE)
                index = write_tile(index, grid, (size_t)(vertex - sink->vertices), x, y);
        for (size_t y = 0; y <= grid->rows; y++)
            for (size_t x = 0; x <= grid->columns; x++)
                *vertex++ = grid->vertex_at((float)x / (float)grid->columns,
                                            (float)y / (float)grid->rows, grid->side);
    }
}

static size_t count_of(float wanted, float least)
{
    return (size_t)fminf(fmaxf(roundf(wanted), least), 1e8F);
}

static void generate(sheen_mesh_sink *sink, const sheen_vec4 *segments, const void *data)
{
    shape which = *(const shape *)data;
    sheet sheets[MOST_SHEETS];
    size_t count =
        list_sheets(which, count_of(segments[0].x, 3), count_of(segments[1].x, 1), sheets);
    size_t vertices = 0;
    size_t triangles = 0;
    for (size_t i = 0; i < count; i++) {
        vertices += (sheets[i].columns + 1) * (sheets[i].rows + 1);
        triangles += 2 * sheets[i].columns * sheets[i].rows;
    }
    sink->convex = which != SHAPE_TORUS;
    if (sink->reserve(sink, vertices, triangles))
        write_sheets(sink, sheets, count);
}

sheen_value shape_mesh(sheen_builder *b, shape which, sheen_value detail, sheen_value subdivisions)
{
    sheen_value segments[] = {detail, subdivisions};
    return b->mesh(b, generate,
                   (sheen_closure){segments, SHEEN_COUNT(segments), &which, sizeof which});
}

sheen_value shape_default_mesh(sheen_builder *b, shape which)
{
    return shape_mesh(b, which, number(b, SHAPE_DEFAULT_DETAIL), number(b, 1));
}
