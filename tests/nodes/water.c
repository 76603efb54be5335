/* Mirrors that ripple, blur and show what lies beneath. */
#include "edges.h"
#include "pixels.h"
#include "scenes.h"

/* Above the camera, so seen only in a mirror: red to the left of x = 0. */
#define CEILING                                                                                    \
    "ceiling = object(mesh: @plane, position: [-4, 6, 0], scale: 8, two_sided: true, color: "      \
    "'#f00')"
#define WATER(inputs) SKETCH(CEILING, "water = mirror(" inputs ")", FROM_ABOVE("@ceiling, @water"))

static void add_water(void)
{
    const sighting rows[] = {
        {"an offset shifts the reflection",
         WATER("scale: 8, offset: [-0.1220, 0]"),
         {AT(0.3, 0, RED), AT(0.7, 0, BLACK)}},
        {"and keeps tint, amount and colour",
         WATER("scale: 8, offset: [0.001, 0], tint: 0.5, amount: 0.5, color: '#00f'"),
         {AT(-1, 0, RGB(0.25, 0, 0.5))}},
        {"an offset never leaves the mirror",
         WATER("position: [-1, 0, 0], offset: [0.4, 0]"),
         {AT(-0.7, 0, RED), AT(-1.2, 0, RED)}},
        /* A sigma of 41 / 16 pixels, or 0.256 m. */
        {"roughness blurs it",
         WATER("scale: 8, roughness: 0.5"),
         {AT(-1.5, 0, RED),
          CENTRE(RGB(0.5, 0, 0)),
          AT(0.3, 0, RGB(gaussian_beyond(0.3, 0.256), 0, 0))},
         .levels = 6},
        {"its colour can show what is beneath",
         SKETCH(CEILING,
                "bed = object(mesh: @plane, scale: 8, position: [0, -0.5, 0], color: '#0f0')",
                "under = grab()",
                "deep = scene_depth()",
                "murk = math(op: 'multiply', a: @under, b: @deep)",
                "water = mirror(scale: 3, amount: 0.25, color: @murk)",
                FROM_ABOVE("@water, @bed, @ceiling")),
         {AT(-1, 0, RGB(0.25, 0.375, 0)), AT(1, 0, RGB(0, 0.375, 0)), AT(1.8, 0, GREEN)}},
        {"a two-sided wall that it lies in does not block it",
         SKETCH(CEILING,
                "wall = object(mesh: @plane, scale: 8, two_sided: true, color: '#0f0')",
                "glass = mirror(scale: 3)",
                FROM_ABOVE("@wall, @glass, @ceiling")),
         {AT(-1, 0, RED), AT(1, 0, BLACK), AT(1.8, 0, GREEN)}},
    };
    ADD_ROWS(shows, rows);
}

static color solid_around_the_contact(double u, double v)
{
    return fabs(u - 0.5) < 0.08 && fabs(v - 0.45) < 0.15 ? BLACK : ANY_COLOR;
}

static void no_gap_shows_where_an_object_meets_a_mirror(void)
{
    expect_formula(SKETCH("size: [320, 180], can = mesh(shape: 'cylinder')",
                          "post = object(mesh: @can, color: '#000', position: [0, 0.5, 0])",
                          "glass = mirror(scale: 5)",
                          "view = render(scene: [@post, @glass], background: '#fff')"),
                   solid_around_the_contact,
                   1);
}

void add_tests(void)
{
    add_water();
    ADD_TEST(no_gap_shows_where_an_object_meets_a_mirror);
}
