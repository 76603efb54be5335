/* Most of these look from the front at a 3 m mirror, which shows what is behind the camera. */
#include "pixels.h"
#include "scenes.h"

#define MIRROR(inputs) "glass = mirror(" UPRIGHT ", scale: 3, " inputs ")"
#define CLEAN MIRROR("amount: 1")
#define BALL(color) "ball = object(color: " color ", position: [1, 0, 7])"
#define SEEN(inputs)                                                                               \
    SKETCH(MIRROR(inputs),                                                                         \
           BALL("0.8"),                                                                            \
           "view = render(scene: [@glass, @ball], camera: @front, background: 0.2)")

static void add_surface(void)
{
    const sighting rows[] = {
        {"reflects", SEEN("amount: 1"), {AT(1, 0, GREY(0.8)), AT(-1, 0, GREY(0.2))}},
        {"tint, amount and color",
         SEEN("tint: [1, 0.5, 0], amount: 0.75, color: '#00f'"),
         {AT(1, 0, RGB(0.6, 0.3, 0.25))}},
        {"its inputs are on its surface",
         SEEN("amount: 0, color: @point"),
         {AT(0.9, -0.6, RGB(0.8, 0.3, 0))}},
        {"background",
         SEEN("background: [1, 0, 0, 0.5]"),
         {AT(1, 0, GREY(0.8)), AT(-1, 0, RGB(0.6, 0.1, 0.1)), AT(1.8, 0, GREY(0.2))}},
        {"background over the sky",
         SKETCH(MIRROR("background: [1, 0, 0, 0.5]"),
                "room = object(color: 0.2, two_sided: true)",
                "sky = cubemap_capture(scene: @room, size: 4)",
                "back = skybox(cubemap: @sky)",
                FROM_FRONT("@glass, @back")),
         {CENTRE(RGB(0.6, 0.1, 0.1)), AT(1.8, 0, GREY(0.2))}},
        {"no bounces", SEEN("bounces: 0, color: '#00f'"), {AT(1, 0, BLUE)}},
        {"above white",
         SKETCH(CLEAN,
                BALL("40"),
                FROM_FRONT("@glass, @ball"),
                "v = math(op: 'divide', a: @view, b: 100)"),
         {AT(1, 0, GREY(0.4))}},
        {"nothing behind it shows",
         SKETCH(CLEAN,
                "ball = object(position: [0, 0, -0.6])",
                "wall = object(" UPRIGHT ", scale: 9, color: 0.5)",
                FROM_FRONT("@glass, @ball, @wall")),
         {CENTRE(BLACK), AT(1.8, 0, GREY(0.5))}},
        {"hidden by what is in front",
         SKETCH(CLEAN,
                BALL("1"),
                "post = object(color: '#00f', position: [1, 0, 2], scale: 0.3)",
                FROM_FRONT("@glass, @ball, @post")),
         {AT(1, 0, BLUE), AT(1.3, 0, WHITE)}},
        {"invisible from the back",
         SKETCH("glass = mirror(rotation: [-90, 0, 0], scale: 3)",
                "ball = object(position: [0, 0, -2])",
                FROM_FRONT("@glass, @ball")),
         {CENTRE(WHITE)}},
        {"shows shadows",
         SKETCH(CLEAN,
                BALL("1"),
                "skin = lambert()",
                "sun = light(direction: [-1, 0, 1])",
                "wall = object(mesh: @plane, rotation: [-90, 0, 0], position: [0, 0, 9], scale: 9, "
                "color: @skin)",
                FROM_FRONT("@glass, @ball, @wall, @sun")),
         {AT(-1, 0, BLACK), AT(-1, 1, GREY(M_SQRT1_2))}},
        {"takes no decal",
         SKETCH(CLEAN, "slide = projector(position: [0, 0, 1])", FROM_FRONT("@glass, @slide")),
         {CENTRE(BLACK)}},
        {"zero scale",
         "glass = mirror(scale: 0, color: 1, amount: 0)" FROM_ABOVE("@glass"),
         {CENTRE(BLACK)}},
        {"sets its own depth",
         SEEN("amount: 1") "v = math(op: 'divide', a: @view.depth, b: 10)",
         {AT(1, 0, GREY(0.5)), AT(-1, 0, GREY(0.5))}},
        {"sets the reflection's mask times amount",
         SKETCH("output: 'view.mask', ",
                MIRROR("amount: 0.5"),
                BALL("1"),
                "wall = object(" UPRIGHT ", scale: 9, position: [0, 0, -1])",
                "seen = projector(position: [1, 0, 5], target: [1, 0, 7], mode: 'mask')",
                "hidden = projector(position: [0, 0, 1], size: 9, mode: 'mask')",
                FROM_FRONT("@glass, @ball, @wall, @seen, @hidden")),
         {AT(1, 0, GREY(0.5)), AT(-1, 0, BLACK), AT(1.8, 0, WHITE)}},
    };
    ADD_ROWS(shows, rows);
}

#define FACING(near, far)                                                                          \
    SKETCH(MIRROR("tint: 0.5, color: '#f00', bounces: " near),                                     \
           "other = mirror(rotation: [-90, 0, 0], position: [0, 0, 6], scale: 3, tint: 0.5, "      \
           "color: '#00f', bounces: " far ")",                                                     \
           FROM_FRONT("@glass, @other"))

static void add_nesting(void)
{
    const sighting rows[] = {
        {"two bounces", FACING("2", "2"), {CENTRE(RGB(0.25, 0, 0))}},
        {"three bounces", FACING("3", "3"), {CENTRE(RGB(0, 0, 0.125))}},
        {"each has its own bounces", FACING("16", "1"), {CENTRE(RGB(0, 0, 0.5))}},
        {"sixteen bounces",
         FACING("16", "16") "v = math(op: 'multiply', a: @view, b: 32768)",
         {CENTRE(RGB(0.5, 0, 0))}},
        {"in a mirrored group",
         SKETCH(CLEAN,
                BALL("1"),
                "all = group(scene: [@glass, @ball], scale: [-1, 1, 1])",
                FROM_FRONT("@all")),
         {AT(-1, 0, WHITE), AT(1, 0, BLACK)}},
        {"in a turned group",
         SKETCH(CLEAN,
                "ball = object(position: [9, 0, 0])",
                "all = group(scene: @glass, rotation: [0, 45, 0])",
                FROM_FRONT("@all, @ball")),
         {CENTRE(WHITE), AT(0.8, 0, BLACK)}},
        {"in a sheared group",
         SKETCH("glass = mirror(rotation: [90, 63.434949, 0], scale: 3)",
                "ball = object(position: [9, 0, 0])",
                "all = group(scene: @glass, scale: [2, 1, 1])",
                FROM_FRONT("@all, @ball")),
         {CENTRE(WHITE), AT(0.8, 0, BLACK)}},
        {"in a capture",
         SKETCH(CLEAN,
                BALL("1"),
                "probe = cubemap_capture(scene: [@glass, @ball], position: [1, 0, 2])",
                "v = cubemap_sample(cubemap: @probe, direction: [0, 0, -1])"),
         {CENTRE(WHITE)}},
    };
    ADD_ROWS(shows, rows);
}

#define PANE_IN_MIRROR(offset)                                                                     \
    SKETCH(CLEAN,                                                                                  \
           "wall = object(mesh: @plane, rotation: [-90, 0, 0], position: [0, 0, 9], scale: 9, "    \
           "color: @point.screen_uv)",                                                             \
           "behind = grab(" offset ")",                                                            \
           "pane = object(mesh: @cube, position: [0, 0, 7], scale: [2, 2, 0.1], color: @behind)",  \
           FROM_FRONT("@glass, @wall, @pane"))

static void add_glass(void)
{
    const sighting rows[] = {
        {"glass in it", PANE_IN_MIRROR("offset: [0.2, 0]"), {CENTRE(RGB(0.7, 0.5, 0))}},
        {"an offset that leaves it is not applied",
         PANE_IN_MIRROR("offset: [0.2, 0]"),
         {AT(0.9, 0, RGB(UV(0.9), 0.5, 0))}},
        {"even without reject_foreground",
         PANE_IN_MIRROR("offset: [0.2, 0], reject_foreground: false"),
         {AT(0.9, 0, RGB(UV(0.9), 0.5, 0))}},
        {"blurred glass in it",
         PANE_IN_MIRROR("blur: 2"),
         {AT(0.3, 0, RGB(UV(0.3), 0.5, 0))},
         .levels = 2},
        {"sorted from the reflected eye",
         SKETCH(CLEAN,
                "first = object(color: [1, 0, 0, 0.5], blend: 'over', position: [0, 0, 1])",
                "second = object(color: [0, 0, 1, 0.5], blend: 'over', position: [0, 0, 3])",
                FROM_FRONT("@glass, @first, @second")),
         {CENTRE(RGB((0.5 + 0.25) / 2, 0, 0.5 + 0.25 / 4))}},
    };
    ADD_ROWS(shows, rows);
}

/* Without shadows, whose edges magnify the rounding of vertices to far more than a level. */
#define STILL_LIFE                                                                                 \
    "sky = cubemap(file: 'assets/sky.png')"                                                        \
    "back = skybox(cubemap: @sky)"                                                                 \
    "shine = reflect(cubemap: @sky)"                                                               \
    "rim = fresnel()"                                                                              \
    "matte = lambert(color: @point)"                                                               \
    "skin = mix(a: @matte, b: @shine, factor: @rim)"                                               \
    "ball = object(color: @skin, position: [0.5, 0.2, 6.5], scale: 2)"                             \
    "sun = light(direction: [1, -1, 2], shadows: false)"                                           \
    "box = object(mesh: @cube, color: @matte, position: [-1, 0, 6], rotation: 25)"                 \
    "stain = projector(texture: [1, 0, 1, 0.5], position: [0, 0, 3], target: [0, 0, 6], roll: 20)" \
    "all = group(scene: [@back, @ball, @box, @sun, @stain])"

static void matches_the_view_from_behind_it(const void *fov)
{
    g_autofree char *reflected =
        g_strdup_printf(SKETCH("size: [96, 64], ",
                               STILL_LIFE,
                               "glass = mirror(rotation: [90, 0, 0], scale: 50)",
                               "eye = camera(position: [0, 0, 2], fov: %d, height: 4)",
                               "view = render(scene: [@all, @glass], camera: @eye, samples: 1)"),
                        *(const int *)fov);
    g_autofree char *direct =
        g_strdup_printf(SKETCH("size: [96, 64], ",
                               STILL_LIFE,
                               "eye = camera(position: [0, 0, -2], fov: %d, height: 4)",
                               "view = render(scene: @all, camera: @eye, samples: 1)",
                               "flip = uv_transform(scale: [-1, 1], offset: [1, 0])",
                               "v = sample(source: @view, uv: @flip)"),
                        *(const int *)fov);
    expect_same_sketches(reflected, direct, 1);
}

/* Reflecting only a flat grey, a mirror is the same whether it ripples or not. `around` is a node
 * that borders on it. */
static void ripples_leave_its_outline_clean(const void *around)
{
    g_autoptr(GPtrArray) sketches = g_ptr_array_new_with_free_func(g_free);
    for (int ripples = 0; ripples < 2; ripples++)
        g_ptr_array_add(
            sketches,
            g_strdup_printf(
                SKETCH("room = object(color: 0.5, two_sided: true)",
                       "grey = cubemap_capture(scene: @room, size: 4)",
                       "sky = skybox(cubemap: @grey)",
                       "glass = mirror(rotation: [90, 0, 20], scale: 2.33, offset: [%s, 0])",
                       "other = %s",
                       FROM_FRONT("@glass, @sky, @other")),
                ripples ? "0.2" : "0",
                (const char *)around));
    expect_same_sketches(sketches->pdata[1], sketches->pdata[0], 1);
}

static void add_outlines(void)
{
    static const char *const arounds[][2] = {
        {"sky", "group()"},
        {"ball", "object(color: '#f00', position: [0.5, 0, 2])"},
        {"mirror", "mirror(rotation: [90, 0, 0], position: [1, 0, -1], scale: 3)"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(arounds); i++)
        add_test_with(ripples_leave_its_outline_clean,
                      arounds[i][1],
                      strlen(arounds[i][1]) + 1,
                      "/outline/%s",
                      arounds[i][0]);
}

void add_tests(void)
{
    add_outlines();
    add_surface();
    add_nesting();
    add_glass();
    add_test_with(
        matches_the_view_from_behind_it, &(int){30}, sizeof(int), "/direct_view/perspective");
    add_test_with(
        matches_the_view_from_behind_it, &(int){0}, sizeof(int), "/direct_view/orthographic");
}
