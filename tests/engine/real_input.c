/* Other people's pictures load or are refused, and make a whole scene. */
#include "real_data.h"
#include "shell.h"

static void loads(const void *path)
{
    g_autofree char *sketch = g_strdup_printf("file = image(file: '%s')", (const char *)path);
    g_autoptr(sheen_picture) picture = render_sketch(sketch);
    g_autoptr(sheen_picture) black = render_sketch("v = value()");
    g_assert_cmpfloat(sheen_picture_compare(picture, black, (sheen_tolerance){0}, NULL), >, 0);
}

static void is_refused(const void *path)
{
    g_autofree char *sketch = g_strdup_printf("file = image(file: '%s')", (const char *)path);
    expect_refusal(sketch, WORDS("node \"file\": cannot read"));
}

/* PngSuite starts the names of its damaged files with an x. */
static void loads_unless_damaged(const void *path)
{
    (strrchr(path, '/')[1] == 'x' ? is_refused : loads)(path);
}

static void exif_turns_photos_upright(void)
{
    g_autoptr(sheen_picture) upright =
        render_sketch("file = image(file: 'data/jpeg/exif/Portrait_1.jpg')");
    for (int orientation = 2; orientation <= 8; orientation++) {
        g_autofree char *sketch =
            g_strdup_printf("file = image(file: 'data/jpeg/exif/Portrait_%d.jpg')", orientation);
        g_autoptr(sheen_picture) turned = render_sketch(sketch);
        /* Each photo has its own number written on it. */
        expect_alike(turned, upright, (sheen_tolerance){4, 0}, 4);
    }
}

#define STILL_LIFE                                                                                 \
    "size: [480, 270], %s back = skybox(cubemap: @sky)"                                            \
    "shine = reflect(cubemap: @sky)"                                                               \
    "%s ball = object(color: @shine, position: [-0.9, 0, 0])"                                      \
    "bumps = normal_map(file: 'data/normal/waternormals.jpg')"                                     \
    "bend = math(op: 'multiply', a: @bumps.offset, b: 0.08)"                                       \
    "behind = grab(offset: @bend)"                                                                 \
    "glint = reflect(cubemap: @sky, normal: @bumps)"                                               \
    "rim = fresnel(normal: @bumps, f0: 0.1)"                                                       \
    "frozen = mix(a: @behind, b: @glint, factor: @rim)"                                            \
    "%s ice = object(mesh: @cube, color: @frozen, position: [0.8, -0.1, 0.2], rotation: [0, 30, "  \
    "0], scale: 0.8)"                                                                              \
    "matte = lambert(color: 0.4)"                                                                  \
    "floor = object(mesh: @plane, color: @matte, position: [0, -0.5, 0], scale: 4)"                \
    "paint = image(file: 'data/decal/paint.png')"                                                  \
    "wet = lambert(color: @paint)"                                                                 \
    "%s decal = projector(texture: @wet, position: [0, 0, 0.6], target: [0, -1, 0.6])"             \
    "%s glass = mirror(position: [0, 0.3, -1.2], rotation: [90, 0, 0], scale: [3, 1, 1.6])"        \
    "view = render(scene: [@back, @ball, @ice, @floor, @decal, @glass])"

enum { THING_COUNT = 4 };

static sheen_picture *still_life(const char *sky, int muted_thing, uint32_t disabled)
{
    const char *marks[THING_COUNT + 1] = {"", "", "", "", ""};
    marks[muted_thing] = "muted";
    g_autofree char *sketch =
        g_strdup_printf(STILL_LIFE, sky, marks[0], marks[1], marks[2], marks[3]);
    g_autoptr(sheen_plan) plan = compile_sketch(sketch, disabled);
    return render_plan(plan, 0);
}

static void ice_chrome_a_mirror_and_a_decal_all_show(const void *sky)
{
    g_autoptr(sheen_picture) whole = still_life(sky, THING_COUNT, OPTIMISED);
    g_autoptr(sheen_picture) plain = still_life(sky, THING_COUNT, PLAIN);
    expect_same(whole, plain, 1);
    for (int thing = 0; thing < THING_COUNT; thing++) {
        g_autoptr(sheen_picture) without = still_life(sky, thing, OPTIMISED);
        double changed = sheen_picture_compare(whole, without, (sheen_tolerance){3, 1}, NULL);
        g_assert_cmpfloat(changed, >, 1);
        g_assert_cmpfloat(changed, <, 30);
    }
    /* A NaN is written as 0, and neither sky has anything so dark in view. */
    for (int at = 0; at < whole->size.width * whole->size.height; at++)
        g_assert_cmpfloat(luma(color_at(whole, at % whole->size.width, at / whole->size.width)), >,
                          0);
}

#define FACE(name) "'data/cubemap/bridge/" name ".jpg'"
#define FACES(axis) FACE("pos" axis) "," FACE("neg" axis)
#define BRIDGE "sky = cubemap(faces: [" FACES("x") "," FACES("y") "," FACES("z") "])"

void add_tests(void)
{
    if (!link_real_data())
        return;
    for (const char *const *suffix = WORDS(".png", ".jpg", ".hdr", ".exr"); *suffix; suffix++)
        add_files(loads_unless_damaged, "data/*", *suffix);
    ADD_TEST(exif_turns_photos_upright);
    g_test_add_data_func("/still_life/sunset",
                         "sky = cubemap(file: 'data/hdr/venice_sunset_1k.hdr')",
                         ice_chrome_a_mirror_and_a_decal_all_show);
    g_test_add_data_func("/still_life/bridge", BRIDGE, ice_chrome_a_mirror_and_a_decal_all_show);
}
