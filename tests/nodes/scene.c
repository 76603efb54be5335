/* Meshes, objects, groups, cameras and the render's outputs. */
#include "pixels.h"
#include "scenes.h"

#define SHOWING(attribute, shape, inputs)                                                          \
    SKETCH("skin = mix(a: @point." attribute ")",                                                  \
           "shape = mesh(shape: '" shape "')",                                                     \
           "thing = object(mesh: @shape, color: @skin, " inputs ")")
#define NORMALS(shape, inputs) SHOWING("normal", shape, inputs)

static void add_shapes(void)
{
    const sighting rows[] = {
        {"cylinder wall",
         NORMALS("cylinder", "scale: 3") FROM_FRONT("@thing"),
         {AT(0.9, 1.4, VECTOR(0.6, 0, 0.8)), AT(0.9, 1.6, BLACK), AT(1.6, 0, BLACK)}},
        {"cylinder top",
         NORMALS("cylinder", "scale: 3") FROM_ABOVE("@thing"),
         {CENTRE(VECTOR(0, 1, 0)), AT(1, 1, VECTOR(0, 1, 0)), AT(1.2, 1.2, BLACK)}},
        {"cylinder bottom",
         NORMALS("cylinder", "rotation: [-90, 0, 0]") FROM_FRONT("@thing"),
         {CENTRE(VECTOR(0, 0, 1))}},
        {"torus",
         NORMALS("torus", "scale: 4") FROM_ABOVE("@thing"),
         {CENTRE(BLACK),
          AT(1.4, 0, VECTOR(0, 1, 0)),
          AT(0, -1.7, VECTOR(0, sqrt(0.75), 0.5)),
          AT(1.1, 0, VECTOR(-0.5, sqrt(0.75), 0)),
          AT(1.5, 1.5, BLACK)},
         .levels = 2},
        {"detail",
         SKETCH("diamond = mesh(detail: 4)",
                "thing = object(mesh: @diamond, scale: 4)",
                FROM_ABOVE("@thing")),
         {AT(0.9, 0.9, WHITE), AT(1.1, 1.1, BLACK), AT(1.8, 0, WHITE)}},
        {"sphere uv",
         "thing = object(color: @point, scale: 4)" FROM_FRONT("@thing"),
         {AT(1, 1, RGB(0.5 + atan2(1, sqrt(2)) / 2 / G_PI, 2.0 / 3, 0))}},
        {"cube bottom uv",
         SKETCH("thing = object(mesh: @cube, color: @point, scale: 4, rotation: [-90, 0, 0])",
                FROM_FRONT("@thing")),
         {AT(1, -1, RGB(0.75, 0.25, 0))}},
    };
    ADD_ROWS(shows, rows);
}

static void add_attributes(void)
{
#define TURNED "scale: 4, position: [0.5, 0, 0], rotation: [0, 0, 90]"
    const sighting rows[] = {
        {"position",
         SKETCH(SHOWING("position", "cube", "position: [0.5, 0, 0]"), FROM_FRONT("@thing")),
         {AT(0.8, -0.2, VECTOR(0.8, -0.2, 0.5))}},
        {"local_position",
         SHOWING("local_position", "cube", TURNED) FROM_FRONT("@thing"),
         {AT(1.5, 0, VECTOR(0, -0.25, 0.5))}},
        {"local_normal",
         SHOWING("local_normal", "sphere", TURNED) FROM_FRONT("@thing"),
         {AT(1.7, 0, VECTOR(0, -0.6, 0.8))}},
        {"tangent",
         SHOWING("tangent", "cube", TURNED) FROM_FRONT("@thing"),
         {CENTRE(VECTOR(0, 1, 0))}},
        {"screen_uv",
         SKETCH("thing = object(color: @point.screen_uv, scale: 4)", FROM_FRONT("@thing")),
         {AT(1, -1, RGB(UV(1), UV(-1), 0))}},
        {"view",
         SHOWING("view", "plane", "scale: 1") "view = render(scene: @thing)",
         {CENTRE(VECTOR(0, 1 / sqrt(10), 3 / sqrt(10)))}},
        {"distance",
         SKETCH("skin = math(op: 'divide', a: @point.distance, b: 10)",
                FLOOR("@skin"),
                "view = render(scene: @floor)"),
         {CENTRE(GREY(sqrt(10) / 10))}},
    };
    ADD_ROWS(shows, rows);
}

static void add_transforms(void)
{
    const double stretched = hypot(0.6 / 2, 0.8);
    const sighting rows[] = {
        {"uneven scale",
         NORMALS("sphere", "scale: [4, 2, 2]") FROM_FRONT("@thing"),
         {AT(1.2, 0, VECTOR(0.3 / stretched, 0, 0.8 / stretched))}},
        {"negative scale",
         NORMALS("sphere", "scale: [-4, 4, 4]") FROM_FRONT("@thing"),
         {AT(1.2, 0, VECTOR(0.6, 0, 0.8))}},
        {"negative on all axes",
         NORMALS("sphere", "scale: -4") FROM_FRONT("@thing"),
         {AT(0, 1.2, VECTOR(0, 0.6, 0.8))}},
        {"negative twice",
         SKETCH(NORMALS("sphere", "scale: [-4, 4, 4]"),
                "all = group(scene: @thing, scale: [1, -1, 1])",
                FROM_FRONT("@all")),
         {AT(1.2, 0, VECTOR(0.6, 0, 0.8))}},
        {"zero scale", NORMALS("sphere", "scale: 0") FROM_FRONT("@thing"), {CENTRE(BLACK)}},
        {"flattened",
         NORMALS("sphere", "scale: [4, 4, 0]") FROM_FRONT("@thing"),
         {AT(1.2, 0, VECTOR(0, 0, 1))}},
        {"a plane needs no height",
         NORMALS("plane", "scale: [4, 0, 4]") FROM_ABOVE("@thing"),
         {CENTRE(VECTOR(0, 1, 0))}},
        {"X then Y then Z",
         NORMALS("plane", "rotation: [90, 30, 90]") FROM_FRONT("@thing"),
         {CENTRE(VECTOR(0, 0.5, sqrt(0.75)))}},
        {"groups nest and repeat",
         SKETCH("ball = object(position: [0.5, 0, 0], scale: 0.2)",
                "wide = group(scene: @ball, scale: 2)",
                "turned = group(scene: @wide, rotation: [0, 0, 90], position: [-1, 0, 0])",
                FROM_FRONT("@wide, @turned")),
         {AT(1, 0, WHITE), AT(-1, 1, WHITE), AT(0.5, 0, BLACK)}},
        {"back faces are culled",
         NORMALS("plane", "rotation: [180, 0, 0]") FROM_ABOVE("@thing"),
         {CENTRE(BLACK)}},
        {"two_sided flips the normal",
         SKETCH(NORMALS("plane", "rotation: [180, 0, 0], two_sided: true"), FROM_ABOVE("@thing")),
         {CENTRE(VECTOR(0, 1, 0))}},
        {"two_sided and mirrored",
         SKETCH(NORMALS("plane", "scale: [1, -1, 1], two_sided: true"), FROM_ABOVE("@thing")),
         {CENTRE(VECTOR(0, 1, 0))}},
    };
    ADD_ROWS(shows, rows);
}

#define BLENDED(blend, background)                                                                 \
    SKETCH("ball = object(color: [0.8, 0.4, 0, 0.5], blend: '" blend "')",                         \
           "view = render(scene: @ball, background: " background ")")

static void add_blends(void)
{
    const sighting rows[] = {
        {"opaque writes alpha 1",
         BLENDED("opaque", "[0, 0, 0, 0]"),
         {CENTRE(RGB(0.8, 0.4, 0)), AT(2, 2, CLEAR)}},
        {"over", BLENDED("over", "0.2"), {CENTRE(RGB(0.5, 0.3, 0.1))}},
        {"add", BLENDED("add", "0.2"), {CENTRE(RGB(0.6, 0.4, 0.2))}},
        {"multiply",
         BLENDED("multiply", "[0.2, 0.2, 0.2, 0.5]"),
         {CENTRE(RGBA(0.18, 0.14, 0.1, 0.5))}},
        {"over raises alpha",
         BLENDED("over", "[0, 0, 0.6, 0.5]"),
         {CENTRE(RGBA(0.4 / 0.75, 0.2 / 0.75, 0.2, 0.75))}},
        {"add raises alpha", BLENDED("add", "[0, 0, 0, 0]"), {CENTRE(RGBA(0.8, 0.4, 0, 0.5))}},
        {"far to near, behind what is opaque",
         SKETCH(
             "near = object(color: [1, 0, 0, 0.5], blend: 'over', position: [0, 0, 1], scale: 2)",
             "far = object(color: [0, 0, 1, 0.5], blend: 'over', position: [0, 0, -1], scale: 2)",
             "wall = object(color: '#0f0', position: [0.6, 0, 3], scale: 0.4)",
             FROM_FRONT("@near, @far, @wall")),
         {CENTRE(RGB(0.5, 0, 0.25)), AT(0.6, 0, GREEN)}},
        {"two_sided shows both walls",
         SKETCH("ball = object(color: [1, 1, 1, 0.5], blend: 'over', two_sided: true)",
                FROM_FRONT("@ball")),
         {CENTRE(GREY(0.75))}},
    };
    ADD_ROWS(shows, rows);
}

#define DEPTH(camera)                                                                              \
    SKETCH("box = object(mesh: @cube, scale: 2)",                                                  \
           "mist = object(blend: 'over', position: [0, 0, 2])",                                    \
           "eye = camera(position: [0, 0, 5], far: 8, " camera ")",                                \
           "view = render(scene: [@box, @mist], camera: @eye)",                                    \
           "v = math(op: 'divide', a: @view.depth, b: 10)")
/* Its right edge runs through the middle of a column of pixels. */
#define HALF_COVERED(inputs)                                                                       \
    SKETCH("box = object(mesh: @cube, scale: 2.002)",                                              \
           "view = render(scene: @box, camera: @front, " inputs ")")

static void add_views(void)
{
    const sighting rows[] = {
        {"depth along the axis",
         DEPTH("fov: 45"),
         {CENTRE(GREY(0.4)), AT(1, 1, GREY(0.4)), AT(2, 2, GREY(0.8))}},
        {"orthographic depth",
         DEPTH("fov: 0, height: 4.1"),
         {CENTRE(GREY(0.4)), AT(2, 2, GREY(0.8))}},
        {"near and far clip",
         "a = object(position: [-1, 0, 4])"
         "b = object()"
         "c = object(position: [1, 0, -4])"
         "eye = camera(position: [0, 0, 5], fov: 0, height: 4.1, near: 2, far: 7)"
         "view = render(scene: [@a, @b, @c], camera: @eye)",
         {AT(-1, 0, BLACK), CENTRE(WHITE), AT(1, 0, BLACK)}},
        {"samples average in linear light", HALF_COVERED("samples: 4"), {AT(1, 0, GREY(0.5))}},
        {"one sample", HALF_COVERED("samples: 1"), {AT(1, 0, WHITE)}},
        {"a clear background leaves no rim",
         HALF_COVERED("background: [1, 0, 0, 0]"),
         {AT(1, 0, RGBA(1, 1, 1, 0.5))}},
        {"resolution",
         "box = object(mesh: @cube, position: [1, 0, 0], scale: [2, 9, 1])"
         "view = render(scene: @box, camera: @front, resolution: [2, 2], samples: 1)",
         {AT(-2, 0, BLACK), CENTRE(GREY(0.5)), AT(2, 0, WHITE)}},
        {"an empty scene", "view = render(background: '#00f')", {CENTRE(BLUE)}},
    };
    ADD_ROWS(shows, rows);
}

void add_tests(void)
{
    add_shapes();
    add_attributes();
    add_transforms();
    add_blends();
    add_views();
}
