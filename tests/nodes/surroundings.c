/* The procedural environments, and the ways of finding and adjusting a cubemap's files. */
#include "pixels.h"

#define LOOK(direction) "v = cubemap_sample(cubemap: @s, direction: " direction ")"

/* Face i has a red of (i + 1) / 8. */
static void write_faces(const char *names)
{
    g_auto(GStrv) paths = g_strsplit(names, " ", -1);
    for (int i = 0; paths[i]; i++)
        write_flat_picture(paths[i], (sheen_size){4, 4}, RGB((i + 1) / 8.0, 0, 0));
}

typedef struct custom {
    const char *name, *files;
} custom;

static void finds_faces_from(const void *row)
{
    static const char *const directions[] = {
        "[1, 0, 0]", "[-1, 0, 0]", "[0, 1, 0]", "[0, -1, 0]", "[0, 0, -1]", "[0, 0, 1]"};
    const custom *self = row;
    write_faces(self->files);
    for (int i = 0; i < 6; i++) {
        g_autofree char *sketch =
            g_strdup_printf("s = cubemap(file: '%s')" LOOK("%s"), self->name, directions[i]);
        shows(&(sighting){.sketch = sketch, {CENTRE(RGB((i + 1) / 8.0, 0, 0))}});
    }
}

static void names_a_missing_face(void)
{
    write_faces("gap_px.png gap_nx.png gap_py.png gap_ny.png gap_pz.png");
    expect_refusal("s = cubemap(file: 'gap_px.png')" LOOK("1"), WORDS("gap_nz.png"));
}

static color seen(const char *sky, const char *direction)
{
    g_autofree char *sketch = g_strdup_printf("s = sky(size: 32, %s)" LOOK("%s"), sky, direction);
    g_autoptr(sheen_picture) picture = render_sketch(sketch);
    return color_at(picture, 0, 0);
}

static void sky_follows_the_sun(void)
{
    color zenith = seen("clouds: 0", "[0, 1, 0]");
    color overcast = seen("clouds: 1", "[0, 1, 0]");
    color hazy = seen("clouds: 0, haze: 1", "[0, 1, 0]");
    color sunset = seen("clouds: 0, elevation: 0, azimuth: 0", "[0.2, 0.04, -1]");
    color ground = seen("ground: '#0f0'", "[0, -1, 0]");
    g_assert_cmpfloat(zenith.b, >, 3 * zenith.r);
    g_assert_cmpfloat(overcast.b, <, 1.5 * overcast.r);
    g_assert_cmpfloat(hazy.b / hazy.r, <, zenith.b / zenith.r);
    g_assert_cmpfloat(sunset.r, >, 3 * sunset.b);
    g_assert_cmpfloat(luma(seen("elevation: -10", "[0, 1, 0]")), <, 0.01);
    g_assert_true(ground.g > 0.2 && ground.r == 0);
}

void add_tests(void)
{
    const custom customs[] = {
        {"px.png", "px.png nx.png py.png ny.png pz.png nz.png"},
        {"negy.png", "posx.png negx.png posy.png negy.png posz.png negz.png"},
        {"a-z.png", "a+x.png a-x.png a+y.png a-y.png a+z.png a-z.png"},
        {"b_PosX.png", "b_PosX.png b_NegX.png b_PosY.png b_NegY.png b_PosZ.png b_NegZ.png"},
        {"topLeft2.png",
         "topRight2.png topLeft2.png topUp2.png topDown2.png topFront2.png topBack2.png"},
    };
    ADD_ROWS(finds_faces_from, customs);
    ADD_TEST(names_a_missing_face);
    ADD_TEST(sky_follows_the_sun);

    write_faces("right.png left.png top.png bottom.png front.png back.png");
    const double mass = 1 / (0.5 + 0.04 * exp(-5.5));
    const color sunlight = RGB(exp(-0.065 * mass), exp(-0.135 * mass), exp(-0.266 * mass));
    const sighting rows[] = {
        {"rotation takes +X to -Z",
         "s = cubemap(file: 'top.png', rotation: 90)" LOOK("[0, 0, -1]"),
         {CENTRE(RGB(0.125, 0, 0))}},
        {"exposure",
         "s = cubemap(file: 'top.png', exposure: 2)" LOOK("[1, 0, 0]"),
         {CENTRE(RGB(0.5, 0, 0))}},
        {"sun's direction",
         "s = sky(azimuth: 90) v = mix(a: @s.direction, b: 1)",
         {CENTRE(VECTOR(-sqrt(0.75), -0.5, 0))}},
        {"sunlight", "s = sky(haze: 0) view = render(background: @s.sunlight)", {CENTRE(sunlight)}},
        {"sun's disc",
         "s = sky(haze: 0, clouds: 0, azimuth: 0, exposure: -8, size: 256)" LOOK(
             "[0, 0.5, -0.866]"),
         {CENTRE(RGB(sunlight.r / 1.28, sunlight.g / 1.28, sunlight.b / 1.28))},
         .levels = 2},
        {"studio's walls",
         "s = studio(background: 0.5, size: 64)" LOOK("[0, -0.6, -0.8]"),
         {CENTRE(GREY(0.5 * (0.35 + 0.65 * exp(-1.8))))}},
        {"studio's key, turned",
         "s = studio(background: 0, key: '#f00', rotation: 50, exposure: -4, size: 64)" LOOK(
             "[0, 0.5, 0.866]"),
         {CENTRE(RGB(0.5, 0, 0))}},
    };
    ADD_ROWS(shows, rows);
}
