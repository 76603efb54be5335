/* Bloom, depth of field and the smaller effects on a finished picture. */
#include "edges.h"
#include "pixels.h"

/* `left` up to the middle of the frame, and `right` from there. */
#define HALVES(id, left, right) id " = mix(a: " left ", b: " right ", factor: @edge)"
#define WIDE "size: [128, 32], " EDGE

static double past_edge(double u, double sigma)
{
    return gaussian_beyond((0.5 - u) * 128, sigma);
}

static color glowing_edge(double u, double v G_GNUC_UNUSED)
{
    double mean = (past_edge(u, 24) + past_edge(u, 12) + past_edge(u, 6) + past_edge(u, 3)) / 4;
    return u < 0.5 ? RGB(0.2 + 0.5 * mean, 0.2 + 0.25 * mean, 0.2) : ANY_COLOR;
}

static void bloom_is_four_gaussians(void)
{
    expect_formula(
        WIDE HALVES("c", "0.2", "[3, 1.5, 0]") "v = bloom(source: @c, radius: 24, strength: 0.25)",
        glowing_edge,
        1);
}

static void expect_same_with(const char *sketch, uint32_t disabled, uint32_t others, int levels)
{
    g_autoptr(sheen_plan) plan = compile_sketch(sketch, disabled);
    g_autoptr(sheen_plan) other_plan = compile_sketch(sketch, others);
    g_autoptr(sheen_picture) actual = render_plan(plan, 0);
    g_autoptr(sheen_picture) expected = render_plan(other_plan, 0);
    expect_same(actual, expected, levels);
}

/* Random pixels in a frame of odd sides show any shift between levels, and any fault at an edge. */
static void bloom_is_the_same_the_long_way(void)
{
    static const float radii[] = {0, 2.4F, 5, 11, 16, 27, 29, 48, 110, 1e6F};
    for (size_t i = 0; i < G_N_ELEMENTS(radii); i++) {
        g_autofree char *sketch = g_strdup_printf(
            SKETCH("size: [75, 49], output: 'v.glow', specks = dither(color: 0.2, levels: 2)",
                   "v = bloom(source: @specks, threshold: 0, strength: 1, radius: %g)"),
            radii[i]);
        expect_same_with(sketch, OPTIMISED, PLAIN, 2);
    }
}

static color defocused_edge(double u, double v G_GNUC_UNUSED)
{
    return GREY(0.2 + 0.6 * disc_beyond((0.5 - u) * 128, 20));
}

static color sharp_edge(double u, double v G_GNUC_UNUSED)
{
    return u < 0.5 ? RED : BLUE;
}

static color spreading_edge(double u, double v G_GNUC_UNUSED)
{
    double cover = 2 * disc_beyond((u - 0.5) * 128, 20);
    /* Nearer to the edge, the narrower levels add to it. */
    return u < 0.49 ? GREY(0.8) : u > 0.6 ? GREY(0.2 + 0.6 * cover) : ANY_COLOR;
}

static void distant_things_become_discs(void)
{
    expect_formula(
        WIDE HALVES("c", "0.2", "0.8") "v = depth_of_field(source: @c, depth: 10000, radius: 20)",
        defocused_edge,
        2);
}

/* It is 8 pixels square, in a frame of which the blur may skip most. */
static void a_near_spark_becomes_a_whole_disc(void)
{
    g_autoptr(sheen_picture) picture = render_sketch(
        SKETCH("size: [256, 256], box = shape(kind: 'box', center: 0.40625, size: 0.03125)",
               "edge = math(op: 'step', a: @box.mask, b: 0.5)",
               HALVES("c", "0", "5"),
               HALVES("z", "3", "1"),
               "v = depth_of_field(source: @c, depth: @z, radius: 40)"));
    for (int turn = 0; turn < 8; turn++) {
        double angle = turn * G_PI / 4;
        color seen = color_at(picture, (int)(104 + 31 * cos(angle)), (int)(104 + 31 * sin(angle)));
        g_assert_cmpfloat_with_epsilon(seen.r, 2 * 5 * 64 / (G_PI * 40 * 40), 0.01);
    }
}

static void sharp_foreground_has_no_halo(void)
{
    expect_formula(SKETCH(WIDE,
                          HALVES("c", "'#f00'", "'#00f'"),
                          HALVES("z", "3", "100"),
                          "v = depth_of_field(source: @c, depth: @z, radius: 20)"),
                   sharp_edge,
                   1);
}

static void blurred_foreground_spreads(void)
{
    expect_formula(SKETCH(WIDE,
                          HALVES("c", "0.8", "0.2"),
                          HALVES("z", "1", "3"),
                          "v = depth_of_field(source: @c, depth: @z, radius: 20)"),
                   spreading_edge,
                   3);
}

/* Sparks, a hole and a near box, each alone in a part of a frame of many tiles. */
static void skipping_tiles_changes_nothing(void)
{
    static const int radii[] = {1, 7, 12, 21, 45};
    for (size_t i = 0; i < G_N_ELEMENTS(radii); i++) {
        g_autofree char *sketch = g_strdup_printf(
            SKETCH("size: [401, 203], cells = voronoi(scale: 6)",
                   "sparks = remap(value: @cells.distance, from_max: 0.1, to_min: 40, to_max: 0.1)",
                   "hole = shape(center: [0.8, 0.7], size: 0.2)",
                   "c = mix(a: @sparks, b: [0, 0, 0, 0], factor: @hole.mask)",
                   "slope = gradient(a: 2.9, b: 9, start: 0.4, end: [1, 0.4])",
                   "z = shape(kind: 'box', center: 0.2, size: 0.1, color: 1, background: @slope)",
                   "v = depth_of_field(source: @c, depth: @z, radius: %d)"),
            radii[i]);
        /* The player skips them in software, and elsewhere the shaders do. */
        expect_same_with(sketch, OPTIMISED, SHEEN_CULL, 1);
        expect_same_with(sketch, SHEEN_SUIT_DEVICE, SHEEN_SUIT_DEVICE | SHEEN_CULL, 1);
    }
}

typedef struct effect {
    const char *name, *node;
} effect;

static void is_round_at_any_size(const void *row)
{
    g_autofree char *sketch = g_strconcat(
        "size: [161, 81], c = shape(size: 0.2, softness: 0.1, color: 2, background: 0.1)",
        ((const effect *)row)->node,
        NULL);
    g_autoptr(sheen_plan) plan = compile_sketch(sketch, OPTIMISED);
    g_autoptr(sheen_picture) small = render_plan(plan, 0);
    draw_frame(shared_player(), 0, (sheen_size){3 * 161, 3 * 81});
    g_autoptr(sheen_picture) large = sheen_player_read(shared_player());
    g_assert_cmpfloat(color_at(small, 80 + 14, 40).r, >, 0.12);
    for (int out = 13; out < 40; out++) {
        double across = color_at(small, 80 + out, 40).r;
        g_assert_cmpfloat_with_epsilon(across, color_at(small, 80, 40 + out).r, 0.015);
        g_assert_cmpfloat_with_epsilon(across, color_at(large, 3 * (80 + out) + 1, 121).r, 0.015);
    }
}

static void keeps_nan_and_infinity_near(const void *row)
{
    g_autofree char *sketch =
        g_strconcat(SKETCH("size: [161, 161], dot = shape(size: 0.005, color: 1e30)",
                           "infinite = math(op: 'multiply', a: @dot, b: [1e30, 1e30, 0])",
                           "nan = math(op: 'multiply', a: @infinite, b: [1, 0, 0])",
                           "c = math(a: @nan, b: 0.5)"),
                    ((const effect *)row)->node,
                    NULL);
    shows(&(sighting){
        .sketch = sketch,
        {AT(1.5, 1.5, GREY(0.5)), AT(-1.6, 0, GREY(0.5)), AT(0.15, 0, RGB(1, 0.5, 0.5))}});
}

static color sharpened_edge(double u, double v G_GNUC_UNUSED)
{
    double sharp = u < 0.5 ? 0.3 : 0.6;
    return GREY(sharp + 0.8 * (sharp - 0.3 - 0.3 * past_edge(u, 3)));
}

static void sharpen_is_an_unsharp_mask(void)
{
    expect_formula(WIDE HALVES("c", "0.3", "0.6") "v = sharpen(source: @c, amount: 0.8, radius: 3)",
                   sharpened_edge,
                   1);
}

/* The mean of t under red's weights is (1 + 4 + 9 + 16) / 40. */
static color fringed_slope(double u, double v)
{
    return fabs(v - 0.5) < 0.4 && u > 0 ? RGB(v - 0.15 * (v - 0.5), v, v + 0.15 * (v - 0.5))
                                        : ANY_COLOR;
}

static void red_moves_out_and_blue_in(void)
{
    expect_formula(
        "c = gradient() v = chromatic_aberration(source: @c, amount: 0.2)", fringed_slope, 1);
}

static color quarter_turned(double u, double v)
{
    double from_v = 0.5 - 2 * (u - 0.625);
    return from_v < 0 || from_v > 1 ? CLEAR : RGB(0.5 + (v - 0.5) / 2, from_v, 0);
}

static color fitted(double u, double v)
{
    return fabs(u - 0.5) > 0.25 ? CLEAR : RGB(2 * u - 0.5, v, 0);
}

static color filled(double u, double v)
{
    return RGB(u, 0.25 + v / 2, 0);
}

static color doubled_from_corner(double u, double v)
{
    return RGB(fmin(2 * u, 1), v / 2, 0);
}

static void transforms(void)
{
    expect_formula(
        "size: [64, 32], v = transform(source: @point, rotation: 90, offset: [0.125, 0])",
        quarter_turned,
        1);
    expect_formula(
        "size: [64, 32], v = transform(source: @point, fit: 'fit', source_size: 1)", fitted, 1);
    expect_formula(
        "size: [64, 32], v = transform(source: @point, fit: 'fill', source_size: 1)", filled, 1);
    expect_formula("v = transform(source: @point, scale: [0.5, 2], pivot: 0, border: 'clamp')",
                   doubled_from_corner,
                   1);
    write_picture("square.png", (sheen_size){8, 8}, fitted);
    expect_formula("size: [64, 32], photo = image(file: 'square.png')"
                   "v = transform(source: @point, fit: 'fit', source_size: @photo.size)",
                   fitted,
                   1);
    expect_refusal("v = transform(fit: 'fit')", WORDS("source_size"));
    expect_refusal("c = checker() v = transform(source: @c, fit: 'fit')", WORDS("source_size"));
    write_picture("tall.png", (sheen_size){4, 8}, filled);
    expect_same_sketches(
        "photo = image(file: 'tall.png') v = transform(source: @photo, fit: 'fit')",
        "photo = image(file: 'tall.png') v = transform(source: @photo, fit: 'fit', source_size: "
        "[1, 2])",
        0);
}

typedef struct speckle {
    const char *name, *node;
    double mean, deviation;
} speckle;

static void has_mean_and_deviation(const void *row)
{
    const speckle *self = row;
    g_autofree char *sketch = g_strconcat("size: [128, 128], ", self->node, NULL);
    g_autoptr(sheen_picture) picture = render_sketch(sketch);
    double mean = 0;
    double squares = 0;
    for (int at = 0; at < 128 * 128; at++) {
        double level = color_at(picture, at % 128, at / 128).g;
        mean += level / (128 * 128);
        squares += level * level / (128 * 128);
    }
    g_assert_cmpfloat_with_epsilon(mean, self->mean, 0.01);
    g_assert_cmpfloat_with_epsilon(sqrt(fabs(squares - mean * mean)), self->deviation, 0.01);
}

static void grain_and_dither_follow_their_patterns(void)
{
    expect_same_sketches(
        "v = grain(color: 0.25, amount: 0.5, size: 4.1)",
        "n = noise(scale: 10, octaves: 2, roughness: 0.52) v = remap(value: @n, to_max: 0.5)",
        1);
    expect_same_sketches("size: [8, 8], v = dither(color: '#808080', levels: 2, pattern: 'bayer')",
                         "size: [8, 8], v = checker()",
                         0);
    expect_same_sketches("v = dither(color: '#0180ff')", "v = value(value: '#0180ff')", 0);
}

void add_tests(void)
{
    ADD_TEST(bloom_is_four_gaussians);
    ADD_TEST(bloom_is_the_same_the_long_way);
    ADD_TEST(distant_things_become_discs);
    ADD_TEST(a_near_spark_becomes_a_whole_disc);
    ADD_TEST(sharp_foreground_has_no_halo);
    ADD_TEST(blurred_foreground_spreads);
    ADD_TEST(skipping_tiles_changes_nothing);
    const effect effects[] = {
        {"bloom", "v = bloom(source: @c, radius: 12, strength: 8, limit: 1000)"},
        {"depth of field", "v = depth_of_field(source: @c, depth: 1000, radius: 16)"},
    };
    ADD_ROWS(is_round_at_any_size, effects);
    ADD_ROWS(keeps_nan_and_infinity_near, effects);
    ADD_TEST(sharpen_is_an_unsharp_mask);
    ADD_TEST(red_moves_out_and_blue_in);
    ADD_TEST(transforms);
    const speckle speckles[] = {
        {"noise", "v = dither(color: '#333', levels: 2)", 0.2, 0.4},
        {"bayer", "v = dither(color: '#404040', levels: 2, pattern: 'bayer')", 0.25, sqrt(3) / 4},
    };
    ADD_ROWS(has_mean_and_deviation, speckles);
    ADD_TEST(grain_and_dither_follow_their_patterns);
    const sighting rows[] = {
        {"glow shows on a clear background",
         EDGE HALVES("c", "[0, 0, 0, 0]", "[2, 0, 0, 1]") "v = bloom(source: @c, radius: 2000)",
         {AT(-0.1, 0, RGBA(1, 0, 0, 0.25))},
         .levels = 2},
        {"defocus blurs alpha",
         EDGE HALVES("c",
                     "[0, 1, 0, 0]",
                     "'#f00'") "v = depth_of_field(source: @c, depth: 1000, radius: 5)",
         {AT(-0.2, 0, RGBA(1, 0, 0, disc_beyond(1.5, 5)))},
         .levels = 2},
    };
    ADD_ROWS(shows, rows);
}
