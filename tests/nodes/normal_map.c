#include "pixels.h"

#define ON_FLOOR(inputs, transform)                                                                \
    SKETCH("bumps = normal_map(" inputs ")",                                                       \
           "skin = mix(a: @bumps)",                                                                \
           "floor = object(mesh: @plane, color: @skin, " transform ")",                            \
           "view = render(scene: @floor, camera: @above)")
#define MAP "map: [0.68, 0.74, 0.9]" /* (0.36, 0.48, 0.8) */

static color left_then_right(double u, double v G_GNUC_UNUSED)
{
    return FROM_SRGB(u < 0.5 ? 0.2 : 0.8, 0.5, 0.9);
}

static void add_decoding(void)
{
    const double length = sqrt(0.72 * 0.72 + 0.96 * 0.96 + 0.8 * 0.8);
    const sighting rows[] = {
        {"flat with no map", "n = normal_map() v = mix(a: @n)", {CENTRE(VECTOR(0, 0, 1))}},
        {"a file is data",
         "n = normal_map(file: 'tilt.png') v = mix(a: @n)",
         {CENTRE(VECTOR(0.36, 0.48, 0.8))}},
        {"an image wired straight is data",
         "file = image(file: 'tilt.png') n = normal_map(map: @file) v = mix(a: @n)",
         {CENTRE(VECTOR(0.36, 0.48, 0.8))}},
        {"the same image is colour elsewhere",
         "file = image(file: 'tilt.png')"
         "n = normal_map(map: @file)"
         "c = split(value: @file)"
         "t = split(value: @n.offset)"
         "v = combine(x: @c.x, y: @t.x)",
         {CENTRE(RGB(srgb_decoded(0.68), 0.36, 0))}},
        {"strength",
         "n = normal_map(" MAP ", strength: 2) v = mix(a: @n)",
         {CENTRE(VECTOR(0.72 / length, 0.96 / length, 0.8 / length))}},
        {"offset with flip_y",
         SKETCH("n = normal_map(" MAP ", strength: 0.5, flip_y: true)", "v = mix(a: @n.offset)"),
         {CENTRE(RGB(0.59, 0.38, 0))}},
        {"a file repeats",
         "n = normal_map(file: 'ridge.png', uv: [3.25, 0]) v = mix(a: @n)",
         {CENTRE(VECTOR(-0.6, 0, 0.8))},
         .levels = 2},
        {"mipmaps flatten distant bumps",
         "uv = uv_transform(scale: 333) n = normal_map(file: 'ridge.png', uv: @uv) v = mix(a: @n)",
         {AT(0.3, 0, VECTOR(0, 0, 1))}},
    };
    ADD_ROWS(shows, rows);
}

static void add_frames(void)
{
    const sighting rows[] = {
        {"along growing u and v", ON_FLOOR(MAP, "scale: 1"), {CENTRE(VECTOR(0.36, 0.8, -0.48))}},
        {"turns with the object",
         ON_FLOOR(MAP, "rotation: [0, 90, 0]"),
         {CENTRE(VECTOR(-0.48, 0.8, -0.36))}},
        {"u mirrored", ON_FLOOR(MAP, "scale: [-1, 1, 1]"), {CENTRE(VECTOR(-0.36, 0.8, -0.48))}},
        {"v mirrored", ON_FLOOR(MAP, "scale: [1, 1, -1]"), {CENTRE(VECTOR(0.36, 0.8, 0.48))}},
        {"uneven scale", ON_FLOOR(MAP, "scale: [5, 0.1, 1]"), {CENTRE(VECTOR(0.36, 0.8, -0.48))}},
        {"back of a two-sided surface",
         ON_FLOOR(MAP, "rotation: [180, 0, 0], two_sided: true"),
         {CENTRE(VECTOR(0.36, 0.8, 0.48))}},
        {"in a projector",
         SKETCH("bumps = normal_map(" MAP ")",
                "skin = mix(a: @bumps)",
                "slide = projector(texture: @skin, roll: 90)",
                "floor = object(mesh: @plane)",
                "view = render(scene: [@floor, @slide], camera: @above)"),
         {CENTRE(VECTOR(-0.48, 0.8, -0.36))}},
    };
    ADD_ROWS(shows, rows);
}

void add_tests(void)
{
    write_flat_picture("tilt.png", (sheen_size){2, 2}, FROM_SRGB(0.68, 0.74, 0.9));
    write_picture("ridge.png", (sheen_size){8, 8}, left_then_right);
    add_decoding();
    add_frames();
}
