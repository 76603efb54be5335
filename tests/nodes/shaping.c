/* Objects that are cut out or displaced. */
#include "pixels.h"
#include "scenes.h"

#define LIT_FLOOR "skin = lambert()" FLOOR("@skin")
#define SUN "sun = light(direction: [-1, -1, 0])"
#define SUNLIT GREY(1 / G_SQRT2)
/* Red, and clear in the quarter of its uv at the origin and the one opposite. */
#define HOLES "holes = checker(scale: 2, a: [1, 0, 0, 0.25], b: [1, 0, 0, 0.75])"
#define CARD(more) "card = object(mesh: @plane, position: [1, 1.5, 0], color: @holes" more ")"

static void add_cutoff(void)
{
    const sighting rows[] = {
        {"cuts below the cutoff, and its shadow",
         SKETCH(
             HOLES, CARD(", alpha_cutoff: 0.5"), LIT_FLOOR, SUN, FROM_ABOVE("@card, @floor, @sun")),
         {AT(0.8, -0.2, SUNLIT),
          AT(1.2, -0.2, RED),
          AT(-0.7, -0.2, SUNLIT),
          AT(-0.3, -0.2, BLACK)}},
        {"keeps alpha at the cutoff",
         SKETCH(HOLES, CARD(", alpha_cutoff: 0.25"), FROM_ABOVE("@card")),
         {AT(0.8, -0.2, RED), AT(1.2, -0.2, RED)}},
        {"a decal does not fill the holes",
         SKETCH(HOLES,
                CARD(", alpha_cutoff: 0.5"),
                "paint = projector(texture: '#0f0', size: 4, roll: 90)",
                FROM_ABOVE("@card, @paint")),
         {AT(0.8, -0.2, BLACK), AT(1.2, -0.2, GREEN), AT(0.8, 0.2, GREEN), AT(1.2, 0.2, BLACK)}},
        {"holes show in a mirror",
         SKETCH(HOLES,
                "card = object(mesh: @plane, position: [1, 6, 0], color: @holes, alpha_cutoff: "
                "0.5, two_sided: true)",
                "glass = mirror(scale: 8)",
                FROM_ABOVE("@card, @glass")),
         {AT(0.8, -0.2, BLACK), AT(1.2, -0.2, RED)}},
    };
    ADD_ROWS(shows, rows);
}

/* 0.5 along X at every vertex, but as a field. */
#define SIDEWAYS                                                                                   \
    "push = math(op: 'dot', a: @point.normal, b: @point.normal) way = math(op: 'multiply', a: "    \
    "@push, b: [0.5, 0, 0])"

/* A sheet 2 wide whose corners stay put, while the middles of its sides move up by 0.5. */
#define BOWED(subdivisions)                                                                        \
    SKETCH("square = math(op: 'dot', a: @point.local_position, b: @point.local_position)",         \
           "slack = math(op: 'subtract', a: @square, b: 0.5)",                                     \
           "bow = math(op: 'multiply', a: @slack, b: [0, 0, 1])",                                  \
           "grid = mesh(shape: 'plane', subdivisions: " subdivisions ")",                          \
           "sheet = object(mesh: @grid, displacement: @bow, scale: 2)",                            \
           FROM_ABOVE("@sheet"))

static void add_displacement(void)
{
    const sighting rows[] = {
        {"a plane has only corners", BOWED("1"), {AT(0, 1.25, BLACK), AT(0, -0.75, WHITE)}},
        {"until it is subdivided", BOWED("2"), {AT(0, 1.25, WHITE), AT(0, -0.75, BLACK)}},
        {"may read where the vertex is on screen",
         SKETCH("ball = object(displacement: @point.screen_uv, scale: 2)", FROM_FRONT("@ball")),
         {AT(1, 1, WHITE), AT(-0.5, -0.5, BLACK)}},
        {"a shape has no vertex colours",
         SKETCH("ball = object(color: @point.vertex_color)", FROM_FRONT("@ball")),
         {CENTRE(WHITE)}},
        {"swells along the normal",
         SKETCH("out = math(op: 'multiply', a: @point.local_normal, b: 0.25)",
                "ball = object(displacement: @out, scale: 2)",
                FROM_FRONT("@ball")),
         {AT(1.4, 0, WHITE), AT(1.6, 0, BLACK), AT(0, -1.4, WHITE)}},
        {"comes before the transform",
         SKETCH("ball = object(displacement: [1, 0, 0], rotation: [0, 0, 90], scale: 1.5)",
                FROM_FRONT("@ball")),
         {AT(0, 1.5, WHITE), CENTRE(BLACK)}},
        {"brings an object into view",
         SKETCH(SIDEWAYS,
                "ball = object(displacement: @way, position: [-10, 0, 0], scale: [20, 1, 1], "
                "reach: 0)",
                "far = group(scene: @ball, position: [-6, 0, 0])",
                FROM_FRONT("@far")),
         {CENTRE(WHITE)}},
        {"moves the shadow and the decal",
         SKETCH(SIDEWAYS,
                "card = object(mesh: @plane, position: [0.5, 1.5, 0], color: '#f00', displacement: "
                "@way)",
                LIT_FLOOR,
                SUN,
                "paint = projector(texture: '#0f0', position: [1.3, 2, 0], target: [1.3, 0, 0], "
                "size: 0.3, range: 1)",
                FROM_ABOVE("@card, @floor, @sun, @paint")),
         {AT(0.7, 0, RED), AT(1.3, 0, GREEN), AT(-0.2, 0, BLACK), AT(-1.3, 0, SUNLIT)}},
        {"shows in a mirror",
         SKETCH(SIDEWAYS,
                "ball = object(displacement: @way, position: [0, 6, 0])",
                "glass = mirror(scale: 8)",
                FROM_ABOVE("@ball, @glass")),
         {AT(0.9, 0, WHITE), AT(-0.2, 0, BLACK)}},
    };
    ADD_ROWS(shows, rows);
}

void add_tests(void)
{
    add_cutoff();
    add_displacement();
}
