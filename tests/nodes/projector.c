/* Projectors and ink. */
#include "pixels.h"
#include "scenes.h"

#define SLIDE(inputs)                                                                              \
    SKETCH(FLOOR("0.2"), "slide = projector(" inputs ")", FROM_ABOVE("@floor, @slide"))
#define UNPAINTED GREY(0.2)
#define PAINT "texture: [0.8, 0.4, 0, 0.5]"

static void add_volumes(void)
{
    const sighting rows[] = {
        {"box",
         SLIDE("texture: @point, size: [4, 1]"),
         {AT(1, -0.3, RGB(0.75, 0.2, 0)), AT(0, 0.6, UNPAINTED)}},
        {"roll",
         SLIDE("texture: @point, size: [4, 1], roll: 90"),
         {AT(0.3, 1, RGB(0.75, 0.2, 0)), AT(0.6, 0, UNPAINTED)}},
        {"frustum",
         SLIDE("texture: @point, fov: 90, size: [1, 2]"),
         {AT(0.5, -1, RGB(0.75, 0.25, 0)), AT(1.1, 0, UNPAINTED)}},
        {"out of range", SLIDE("range: 1.9"), {CENTRE(UNPAINTED)}},
        {"nothing behind it", SLIDE("target: [0, 5, 0], angle: 180, fov: 60"), {CENTRE(UNPAINTED)}},
        {"no size", SLIDE("size: 0"), {CENTRE(UNPAINTED)}},
        {"fade", SLIDE("fade: 0.5, range: 4"), {CENTRE(GREY(0.8))}},
        {"within a box's angle", SLIDE("position: [2, 2, 0], angle: 46"), {CENTRE(WHITE)}},
        {"beyond a box's angle", SLIDE("position: [2, 2, 0], angle: 44"), {CENTRE(UNPAINTED)}},
        {"a frustum's angle is to its position",
         SLIDE("fov: 120, angle: 30"),
         {AT(1.1, 0, WHITE), AT(1.2, 0, UNPAINTED)}},
        {"very uneven",
         SLIDE("size: [1000, 0.3], range: 500"),
         {AT(-2, 0.1, WHITE), AT(2, -0.1, WHITE), AT(0, 0.2, UNPAINTED)}},
        {"the camera inside it",
         SLIDE("position: [0, 9, 0], size: 9"),
         {CENTRE(WHITE), AT(2, 2, WHITE), AT(-2, -2, WHITE)}},
        {"in a group",
         SKETCH(FLOOR("0.2"),
                "slide = projector(texture: @point)",
                "all = group(scene: @slide, scale: [4, 1, 1], rotation: [0, 90, 0], position: [1, "
                "0, 0])",
                FROM_ABOVE("@floor, @all")),
         {AT(1.3, 1, RGB(0.75, 0.2, 0)), CENTRE(UNPAINTED)}},
        {"in a mirrored group",
         SKETCH(FLOOR("0.2"),
                "slide = projector(texture: @point)",
                "all = group(scene: @slide, scale: [-4, 1, 1])",
                FROM_ABOVE("@floor, @all")),
         {AT(1, 0, RGB(0.25, 0.5, 0))}},
    };
    ADD_ROWS(shows, rows);
}

static void add_surfaces(void)
{
    const sighting rows[] = {
        {"over", SLIDE(PAINT), {CENTRE(RGB(0.5, 0.3, 0.1))}},
        {"multiply", SLIDE(PAINT ", mode: 'multiply'"), {CENTRE(RGB(0.18, 0.14, 0.1))}},
        {"add", SLIDE(PAINT ", mode: 'add'"), {CENTRE(RGB(0.6, 0.4, 0.2))}},
        {"mask leaves the colour", SLIDE(PAINT ", mode: 'mask'"), {CENTRE(UNPAINTED)}},
        {"mask adds up to 1",
         SKETCH(FLOOR("1"),
                "wide = projector(texture: [0, 0, 0, 0.6], mode: 'mask', size: 3)",
                "small = projector(texture: [0, 0, 0, 0.6], mode: 'mask')",
                FROM_ABOVE("@floor, @wide, @small"),
                "v = math(op: 'multiply', a: @view.mask, b: 0.5)"),
         {CENTRE(GREY(0.5)), AT(1, 0, GREY(0.3)), AT(2, 0, BLACK)}},
        {"in the list's order",
         SKETCH(FLOOR("1"),
                "a = projector(texture: '#f00')",
                "b = projector(texture: [0, 0, 1, 0.5])",
                FROM_ABOVE("@b, @a, @floor, @b")),
         {CENTRE(RGB(0.5, 0, 0.5))}},
        {"only facing surfaces",
         SKETCH("ball = object(color: 0.2, scale: 4)",
                "slide = projector(position: [0, 3, 0], size: 9, angle: 60)",
                FROM_FRONT("@ball, @slide")),
         {AT(0, 1.1, WHITE), AT(0, 0.9, UNPAINTED), AT(0, -1.5, UNPAINTED)}},
        {"not down a steep face",
         SKETCH("box = object(mesh: @cube, color: 0.2)",
                "slide = projector(size: 9)",
                FROM_FRONT("@box, @slide")),
         {CENTRE(UNPAINTED)}},
        {"through occluders",
         SKETCH(FLOOR("0.2"),
                "roof = object(mesh: @cube, position: [2, 2, 0])",
                "slide = projector(position: [3, 3, 0])",
                FROM_ABOVE("@floor, @roof, @slide")),
         {CENTRE(WHITE)}},
        {"the back of a two-sided surface",
         SKETCH("floor = object(mesh: @plane, color: 0.2, rotation: [180, 0, 0], two_sided: true)",
                "slide = projector()",
                FROM_ABOVE("@floor, @slide")),
         {CENTRE(WHITE)}},
        {"lit per vertex",
         "skin = lambert(per_vertex: true)" SLIDE("texture: @skin"),
         {CENTRE(GREY(0.15 + 0.85 * 2 / sqrt(6)))}},
    };
    ADD_ROWS(shows, rows);
}

static color all_painted(double u G_GNUC_UNUSED, double v G_GNUC_UNUSED)
{
    return GREY(0.6);
}

static void no_pixel_drops_out_or_is_painted_twice(void)
{
    expect_formula("size: [160, 90], room = object(color: 0.2, scale: 9, two_sided: true)"
                   "slide = projector(texture: [1, 1, 1, 0.5], position: [3, 9, 2], size: 30, "
                   "range: 30, angle: 180)"
                   "eye = camera(position: [0, -4, 1], target: [3, -4, -2], fov: 100)"
                   "view = render(scene: [@room, @slide], camera: @eye)",
                   all_painted,
                   1);
}

#define INK(inputs)                                                                                \
    SKETCH(FLOOR("0.2"),                                                                           \
           "shots = ink(mode: 'over', size: 1, " inputs ")",                                       \
           FROM_ABOVE("@floor, @shots"))
#define SQUARES(hits) INK("texture: 1, spin: 0, growth: 1, hits: [" hits "]")
#define HIT(seconds, x) "[" #seconds ", " #x ", 0, 0, 0, 1, 0]"

static void add_ink(void)
{
    const sighting rows[] = {
        {"no hits", SQUARES(""), {CENTRE(UNPAINTED)}},
        {"hits up to now",
         SQUARES(HIT(0.7, -1) "," HIT(0.8, 1)),
         {AT(-1, 0, WHITE), AT(1, 0, UNPAINTED)},
         21.0 / 30},
        {"a near hit grows the splat",
         SQUARES(HIT(0, 0) "," HIT(0, 0.4)),
         {AT(-0.9, 0.9, WHITE), AT(1.1, 0, UNPAINTED)}},
        {"a far one does not",
         SQUARES(HIT(0, 0) "," HIT(0, 0.6)),
         {AT(-0.6, 0, UNPAINTED), AT(1, 0, WHITE)}},
        {"a grown splat reaches further",
         SQUARES(HIT(0, 0) "," HIT(0, 0) "," HIT(0, 0.9) "," HIT(0, 1.4)),
         {AT(-1.9, 1.9, WHITE)}},
        {"in time order",
         SQUARES(HIT(2, 0) "," HIT(1, 0.4)),
         {AT(1.3, 0, WHITE), AT(-0.7, 0, UNPAINTED)},
         2},
        {"the oldest grows",
         SQUARES(HIT(0, 0) "," HIT(0, 0.8) "," HIT(0, 0.45)),
         {AT(-0.9, 0, WHITE), AT(1.5, 0, UNPAINTED)}},
        {"another normal makes another splat",
         SQUARES(HIT(0, 0) ", [0, 0, 0, 0, 1, 0, 0]"),
         {CENTRE(WHITE), AT(0.7, 0, UNPAINTED)}},
        {"a splat is size deep",
         SQUARES("[0, -1, 0.4, 0, 0, 1, 0], [0, 1, 0.6, 0, 0, 1, 0]"),
         {AT(-1, 0, WHITE), AT(1, 0, UNPAINTED)}},
        {"spin",
         INK("texture: @point, spin: 90, hits: [" HIT(0, -1) "," HIT(0, 1) "]"),
         {AT(-0.7, 0, RGB(0.8, 0.5, 0)), AT(1, 0.3, RGB(0.8, 0.5, 0))}},
        {"ink in a group",
         SKETCH(FLOOR("0.2"),
                "shots = ink(mode: 'over', texture: 1, hits: [" HIT(0, 0.5) "])",
                "all = group(scene: @shots, scale: 2)",
                FROM_ABOVE("@floor, @all")),
         {AT(1.4, 0.4, WHITE), AT(0.4, 0, UNPAINTED)}},
    };
    ADD_ROWS(shows, rows);
}

static void the_default_splash_is_a_ragged_blot_in_the_mask(void)
{
    g_autoptr(sheen_picture) picture =
        render_sketch(SKETCH("output: 'view.mask', ",
                             FLOOR("1"),
                             "shots = ink(size: 4.1, hits: [" HIT(0, 0) "])",
                             FROM_ABOVE("@floor, @shots")));
    int crossings = 0;
    bool was_inked = true;
    for (int degrees = 0; degrees < 360; degrees += 3) {
        double turn = degrees * G_PI / 180;
        bool is_inked =
            color_at(picture, 20 + (int)lround(12 * cos(turn)), 20 + (int)lround(12 * sin(turn)))
                .r > 0.5;
        crossings += is_inked != was_inked;
        was_inked = is_inked;
    }
    g_assert_cmpint(crossings, >=, 8);
    g_assert_cmpint(pixel_at(picture, 20, 20)[0], ==, 255);
    for (int along = 0; along < SKETCH_SIDE; along++)
        g_assert_cmpint(pixel_at(picture, along, 0)[0] + pixel_at(picture, 0, along)[0], ==, 0);
}

/* A tile for each pixel, and a hit on every third. */
static void each_hit_finds_its_object_among_many(void)
{
    g_autoptr(GString) hits = g_string_new(NULL);
    for (int i = 0; i < SKETCH_SIDE * SKETCH_SIDE; i += 3) {
        div_t at = div(i, SKETCH_SIDE);
        g_string_append_printf(
            hits, "%s[0, %de-1, 0, %de-1, 0, 1, 0]", i ? ", " : "", at.rem - 20, at.quot - 20);
    }
    g_autofree char *sketch = g_strdup_printf(
        SKETCH("tile = object(mesh: @plane, color: 0, scale: 0.1)",
               "tiles = repeat(scene: @tile, count_x: 41, count_z: 41, spacing: 0.1)",
               "shots = ink(mode: 'over', texture: 1, size: 0.09, spin: 0, hits: [%s])",
               FROM_ABOVE("@tiles, @shots")),
        hits->str);
    g_autoptr(sheen_picture) picture = render_sketch(sketch);
    for (int i = 0; i < SKETCH_SIDE * SKETCH_SIDE; i++)
        g_assert_cmpint(picture->pixels[4 * (size_t)i], ==, i % 3 ? 0 : 255);
}

void add_tests(void)
{
    add_volumes();
    add_surfaces();
    add_ink();
    ADD_TEST(each_hit_finds_its_object_among_many);
    ADD_TEST(no_pixel_drops_out_or_is_painted_twice);
    ADD_TEST(the_default_splash_is_a_ragged_blot_in_the_mask);
}
