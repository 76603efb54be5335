/* Cubemaps, and the nodes that look into them. The sky's colour is its direction, as VECTOR(). */
#include "pixels.h"

#define SKY "sky = cubemap(file: 'directions.png')"
/* At the frame's pixels the eye is on +Z, so this normal is 36.87 degrees off it. */
#define TILTED "normal: [0.6, 0, 0.8]"

static color panorama(double u, double v)
{
    double turn = (u - 0.5) * 2 * G_PI;
    double tilt = (v - 0.5) * G_PI;
    return VECTOR(cos(tilt) * sin(turn), sin(tilt), -cos(tilt) * cos(turn));
}

static color tiny_sun(double u, double v)
{
    return GREY(hypot(u - 0.5, (v - 0.5) / 2) < 0.01);
}

/* By Snell's law, for the TILTED normal. */
static color refracted(double ratio)
{
    double from_view = asin(0.6) - asin(0.6 * ratio);
    return VECTOR(-sin(from_view), 0, -cos(from_view));
}

/* How far GGX shrinks the mean direction of its lobe, with the eye along the normal. */
static double lobe_length(double roughness)
{
    double alpha2 = pow(roughness, 4);
    double along = 0;
    double total = 0;
    for (int step = 0; step < 2000; step++) {
        double angle = (step + 0.5) / 2000 * G_PI_2;
        double density = 1 / pow(pow(cos(angle / 2), 2) * (alpha2 - 1) + 1, 2);
        total += density * cos(angle) * sin(angle);
        along += density * cos(angle) * sin(angle) * cos(angle);
    }
    return along / total;
}

/* Each looks along (0.6, 0, -0.8). */
static const char *const rough_nodes[] = {
    "reflect(cubemap: @sky, normal: [0.9486833, 0, 0.3162278], roughness: @rough)",
    "refract(cubemap: @sky, normal: [-0.6, 0, 0.8], ratio: 0, roughness: @rough)",
};

/* The prefilter widens a lobe a little, which is what keeps bright lamps from leaving blotches. */
static void roughness_is_ggx(const void *row)
{
    double roughness = *(const double *)row;
    for (size_t i = 0; i < G_N_ELEMENTS(rough_nodes); i++) {
        g_autofree char *sketch = g_strdup_printf(
            SKETCH(SKY, "rough = value(value: %f)", "v = %s"), roughness, rough_nodes[i]);
        g_autoptr(sheen_picture) picture = render_sketch(sketch);
        color seen = color_at(picture, 0, 0);
        double widening = lobe_length(roughness) - (seen.r - seen.b) / 0.7;
        g_assert_cmpfloat(widening, >, -0.01);
        g_assert_cmpfloat(widening, <, 0.06);
    }
}

static void a_rough_sun_has_no_speckles(void)
{
    write_picture("sun.png", (sheen_size){512, 256}, tiny_sun);
    g_autoptr(sheen_picture) picture =
        render_sketch("sky = cubemap(file: 'sun.png')"
                      "skin = reflect(cubemap: @sky, roughness: 0.5, tint: 100)"
                      "ball = object(color: @skin, scale: 4)"
                      "behind = camera(position: [0, 0, -5], fov: 0, height: 4.1)"
                      "view = render(scene: @ball, camera: @behind)");
    g_assert_cmpint(pixel_at(picture, 20, 20)[0], >, 100);
    for (int column = 21; column < 36; column++)
        g_assert_cmpint(pixel_at(picture, column, 20)[0], <=, pixel_at(picture, column - 1, 20)[0]);
}

static color stripes(double u, double v G_GNUC_UNUSED)
{
    return GREY(0.5 + 0.5 * sin(2 * G_PI * 8 * u));
}

#define POLISHED_BALL(more)                                                                        \
    SKETCH("size: [128, 128], sky = cubemap(file: 'stripes.png') none = value(value: 0)",          \
           "skin = reflect(cubemap: @sky" more ") ball = object(color: @skin, scale: 8)",          \
           "view = render(scene: @ball, camera: @front)")

static void no_roughness_is_sharp(void)
{
    write_picture("stripes.png", (sheen_size){1024, 512}, stripes);
    g_autoptr(sheen_picture) rough = render_sketch(POLISHED_BALL(", roughness: @none"));
    g_autoptr(sheen_picture) sharp = render_sketch(POLISHED_BALL(""));
    /* Along the cube's edges, a driver estimates the mip level in its own way. */
    expect_alike(rough, sharp, (sheen_tolerance){4, 0}, 0.5);
}

static color wide_view(double u, double v)
{
    /* The camera looks at a corner of the cube, over three of its seams. */
    double x = (2 * u - 1) / sqrt(2);
    double y = (2 * v - 1) / sqrt(6);
    double ray[] = {1 / sqrt(3) - x - y, 1 / sqrt(3) + 2 * y, 1 / sqrt(3) + x - y};
    double length = sqrt(ray[0] * ray[0] + ray[1] * ray[1] + ray[2] * ray[2]);
    return VECTOR(ray[0] / length, ray[1] / length, ray[2] / length);
}

#define AT_A_CORNER(sky)                                                                           \
    SKETCH("back = skybox(cubemap: @" sky ")",                                                     \
           "eye = camera(position: 0, target: 1, fov: 90)",                                        \
           "view = render(scene: @back, camera: @eye)")

static void no_seams_show(void)
{
    expect_formula(SKY AT_A_CORNER("sky"), wide_view, 2);
    expect_formula(SKETCH(SKY,
                          "all = skybox(cubemap: @sky)",
                          "copy = cubemap_capture(scene: @all, size: 64)",
                          AT_A_CORNER("copy")),
                   wide_view,
                   2);
}

static void add_rays(void)
{
    const sighting rows[] = {
        {"cubemap_sample",
         SKY "v = cubemap_sample(cubemap: @sky, direction: [0, 3, -4])",
         {CENTRE(VECTOR(0, 0.6, -0.8))},
         .levels = 2},
        {"cubemap_sample along the normal",
         SKY "v = cubemap_sample(cubemap: @sky)",
         {CENTRE(VECTOR(0, 0, 1))}},
        {"reflect",
         SKY "v = reflect(cubemap: @sky, " TILTED ", tint: [1, 0.5, 1, 0.5])",
         {CENTRE(RGBA(0.98, 0.25, 0.64, 0.5))}},
        {"reflected direction",
         SKETCH(SKY, "r = reflect(cubemap: @sky, " TILTED ")", "v = mix(a: @r.direction)"),
         {CENTRE(VECTOR(0.96, 0, 0.28))}},
        {"refract",
         SKETCH(SKY, "r = refract(cubemap: @sky, " TILTED ")", "v = mix(a: @r.direction)"),
         {CENTRE(refracted(0.667))}},
        {"total internal reflection",
         SKY "v = refract(cubemap: @sky, " TILTED ", ratio: 2)",
         {CENTRE(VECTOR(0.96, 0, 0.28))}},
        {"dispersion",
         SKETCH(SKY,
                "v = refract(cubemap: @sky, " TILTED
                ", ratio: 0.5, dispersion: 0.9, tint: [1, 1, 8])"),
         {CENTRE(RGB(refracted(0.95).r, 0.5, 8 * refracted(0.05).b))},
         .levels = 2},
        {"roughness is a field",
         SKETCH(SKY,
                "u = split(value: @point)",
                "rough = math(op: 'step', a: @u.x, b: 0.5)",
                "v = reflect(cubemap: @sky, roughness: @rough)"),
         {AT(-1, 0, VECTOR(0, 0, 1)), AT(1, 0, VECTOR(0, 0, 2.0 / 3))},
         .levels = 2},
        {"fresnel head on", "v = fresnel()", {CENTRE(GREY(0.04))}},
        {"fresnel", "v = fresnel(" TILTED ", f0: 0.25, power: 2)", {CENTRE(GREY(0.28))}},
        {"fresnel from behind", "v = fresnel(normal: [0, 0, -1])", {CENTRE(WHITE)}},
    };
    ADD_ROWS(shows, rows);
}

#define CAPTURE(direction)                                                                         \
    SKETCH("ball = object(color: 8, position: [4, 2, 0])",                                         \
           "probe = cubemap_capture(scene: @ball, position: [1, 2, 0])",                           \
           "seen = cubemap_sample(cubemap: @probe, direction: " direction ")",                     \
           "v = math(op: 'divide', a: @seen, b: 16)")

static void add_scenes(void)
{
    const sighting rows[] = {
        {"a capture sees from its position", CAPTURE("[1, 0, 0]"), {CENTRE(GREY(0.5))}},
        {"a capture is black elsewhere", CAPTURE("[2, 1, 0]"), {CENTRE(BLACK)}},
        {"the last skybox wins",
         SKETCH(SKY,
                "none = cubemap_capture()",
                "night = skybox(cubemap: @none)",
                "day = skybox(cubemap: @sky)",
                "eye = camera(position: 0, target: [1, 0, 0])",
                "view = render(scene: [@night, @day], camera: @eye)"),
         {CENTRE(VECTOR(1, 0, 0))}},
        {"an orthographic camera has one view vector",
         SKETCH(SKY,
                "skin = reflect(cubemap: @sky)",
                "ball = object(color: @skin, scale: 4)",
                "back = skybox(cubemap: @sky)",
                "view = render(scene: [@ball, @back], camera: @above)"),
         {AT(1.2, 0, VECTOR(0.96, 0.28, 0))},
         .levels = 2},
    };
    ADD_ROWS(shows, rows);
}

void add_tests(void)
{
    static const double roughnesses[] = {0.05, 0.15, 0.25, 0.4, 0.5, 0.75, 1};
    write_picture("directions.png", (sheen_size){256, 128}, panorama);
    for (size_t i = 0; i < G_N_ELEMENTS(roughnesses); i++)
        add_test_with(
            roughness_is_ggx, &roughnesses[i], sizeof(double), "/roughness/%g", roughnesses[i]);
    ADD_TEST(a_rough_sun_has_no_speckles);
    ADD_TEST(no_roughness_is_sharp);
    ADD_TEST(no_seams_show);
    add_rays();
    add_scenes();
}
