/* Noise, cells, gradients and shapes. */
#include "pixels.h"
#include "scenes.h"

#define SHIFTED(by) "moved = uv_transform(offset: " by ")"

static uint32_t lowbias32(uint32_t x)
{
    x = (x ^ x >> 16) * 0x7feb352dU;
    x = (x ^ x >> 15) * 0x846ca68bU;
    return x ^ x >> 16;
}

/* Pins the hash as well: a graph must keep its pattern from one release to the next. */
static uint32_t corner_key(int octave, int x, int y)
{
    const uint32_t seed_channel_octave_w_z[] = {0, 0, (uint32_t)octave, 0, 0};
    uint32_t key = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(seed_channel_octave_w_z); i++)
        key = lowbias32(key + seed_channel_octave_w_z[i] + 0x9e3779b9U);
    return lowbias32(lowbias32(key + (uint32_t)y) + (uint32_t)x);
}

static double quintic(double t)
{
    return 6 * pow(t, 5) - 15 * pow(t, 4) + 10 * pow(t, 3);
}

static double perlin(int octave, double x, double y)
{
    double total = 0;
    for (int corner = 0; corner < 4; corner++) {
        int column = (int)floor(x) + corner % 2;
        int row = (int)floor(y) + corner / 2;
        uint32_t key = corner_key(octave, column, row);
        double rise =
            ((key % 256) / 127.5 - 1) * (x - column) + (((key >> 8) % 256) / 127.5 - 1) * (y - row);
        total += rise * quintic(1 - fabs(x - column)) * quintic(1 - fabs(y - row));
    }
    return total;
}

static color two_octaves(double u, double v)
{
    double x = 3 * u - 1;
    double y = 5 * v - 1;
    return GREY(0.5 + 0.8 * (perlin(0, x, y) + 0.6 * perlin(1, 2 * x + 0.37, 2 * y + 0.61)) /
                          hypot(1, 0.6));
}

static void noise_is_perlins(void)
{
    expect_formula(
        "n = noise(scale: [3, 5], offset: [-1, -1], octaves: 2, roughness: 0.6)", two_octaves, 1);
}

static double percent_changed(const char *sketch, double seconds, const char *other, double later)
{
    g_autoptr(sheen_plan) first_plan = compile_sketch(sketch, OPTIMISED);
    g_autoptr(sheen_plan) second_plan = compile_sketch(other, OPTIMISED);
    g_autoptr(sheen_picture) first = render_plan(first_plan, seconds);
    g_autoptr(sheen_picture) second = render_plan(second_plan, later);
    return sheen_picture_compare(first, second, (sheen_tolerance){2, 0}, NULL);
}

static void noise_loops(void)
{
    const char *sketch = "n = noise(space: 'world', offset: 0.3, speed: 0.7, loop: 3)";
    g_assert_cmpfloat(percent_changed(sketch, 0.4, sketch, 6.4), ==, 0);
    g_assert_cmpfloat(percent_changed(sketch, 2.999, sketch, 0), ==, 0);
    g_assert_cmpfloat(percent_changed(sketch, 0, sketch, 1.5), >, 70);
}

static void seeds_and_depths_differ(void)
{
    g_assert_cmpfloat(percent_changed("n = noise()", 0, "n = noise(seed: 1)", 0), >, 70);
    g_assert_cmpfloat(
        percent_changed(
            "n = noise(space: 'local')", 0, "n = noise(space: 'local', offset: [0, 0, 0.5])", 0),
        >,
        70);
    g_assert_cmpfloat(percent_changed("n = noise(space: 'local', offset: [0, 0, 0.999])",
                                      0,
                                      "n = noise(space: 'local', offset: [0, 0, 1])",
                                      0),
                      ==,
                      0);
}

static void patterns_tile(void)
{
    expect_same_sketches("n = noise(scale: 3.2, tile: true)",
                         SHIFTED("[1, -2]") "n = noise(scale: 3, tile: true, uv: @moved)",
                         1);
    expect_same_sketches("n = voronoi(scale: 3, tile: true)",
                         SHIFTED("[1, -2]") "n = voronoi(scale: 3, tile: true, uv: @moved)",
                         1);
}

static color to_square_centre(double u, double v)
{
    return GREY(hypot(fmod(4 * u, 1) - 0.5, fmod(2 * v, 1) - 0.5));
}

static color to_square_edge(double u, double v)
{
    return GREY(0.5 - fmax(fabs(fmod(4 * u, 1) - 0.5), fabs(fmod(2 * v, 1) - 0.5)));
}

static color to_cube_centre(double u, double v)
{
    return GREY(hypot(to_square_centre(u, v).r, 0.3));
}

static void unjittered_cells_are_square(void)
{
    expect_formula("size: [64, 32], n = voronoi(scale: 2, jitter: 0)", to_square_centre, 1);
    expect_formula(
        "size: [64, 32], output: 'n.edge', n = voronoi(scale: 2, jitter: 0)", to_square_edge, 1);
    expect_formula("n = voronoi(space: 'world', scale: [4, 2, 1], offset: [0, 0, 0.2], jitter: 0)",
                   to_cube_centre,
                   1);
}

static void offset_leads_to_the_cells_own_site(void)
{
    expect_same_sketches("output: 'n.random', n = voronoi(scale: 5)",
                         "output: 'there.random', n = voronoi(scale: 5) there = voronoi(scale: 5, "
                         "offset: @n.offset)",
                         0);
    expect_same_sketches(
        "output: 'n.color', n = voronoi(scale: 5)",
        "output: 'there.color', n = voronoi(scale: 5) there = voronoi(scale: 5, offset: @n.offset)",
        0);
}

static color diagonal(double u, double v)
{
    return GREY((2 * u + v) / 2);
}

static color radial(double u, double v)
{
    return GREY(2 * hypot(2 * u - 1, v - 0.5));
}

static color angular(double u, double v)
{
    return GREY(0.5 + atan2(0.5 - v, 0.5 - u) / (2 * G_PI));
}

static color diamond(double u, double v)
{
    return GREY(2 * (fabs(u - 0.5) + fabs(v - 0.5)));
}

static void gradients(void)
{
    expect_formula("size: [64, 32], g = gradient(start: 0, end: [0.5, 1])", diagonal, 1);
    expect_formula("size: [64, 32], g = gradient(kind: 'radial', start: 0.5)", radial, 1);
    expect_formula(
        "size: [32, 32], g = gradient(kind: 'angular', start: 0.5, end: [1, 0.5])", angular, 1);
    expect_formula("g = gradient(kind: 'diamond', start: 0.5)", diamond, 1);
}

static color soft_disc(double u, double v)
{
    double t = CLAMP(0.5 + (0.3 - hypot(2 * u - 1, v - 0.5)) / 0.2, 0, 1);
    return GREY(3 * t * t - 2 * t * t * t);
}

static void soft_circle_is_round(void)
{
    expect_formula("size: [64, 32], s = shape(size: 0.6, softness: 0.2)", soft_disc, 1);
}

typedef struct area {
    const char *name, *sketch;
    double expected;
} area;

static void covers(const void *row)
{
    const area *self = row;
    g_autofree char *sketch = g_strconcat("size: [96, 96], ", self->sketch, NULL);
    g_autoptr(sheen_picture) picture = render_sketch(sketch);
    double total = 0;
    for (int at = 0; at < 96 * 96; at++)
        total += color_at(picture, at % 96, at / 96).r;
    g_assert_cmpfloat_with_epsilon(total / (96 * 96), self->expected, 0.002);
}

static void add_shapes(void)
{
    const area areas[] = {
        {"ellipse", "s = shape(size: [0.8, 0.4])", G_PI * 0.4 * 0.2},
        {"ring", "s = shape(outline: 0.1)", G_PI * 0.5 * 0.1},
        {"rounded box",
         "s = shape(kind: 'box', rounding: 0.15, rotation: 20)",
         0.25 - (4 - G_PI) * 0.15 * 0.15},
        {"hexagon", "s = shape(kind: 'polygon', sides: 6, size: 0.8)", 1.5 * sqrt(3) * 0.16},
        {"star", "s = shape(kind: 'star', sides: 6, size: 0.8)", 0.75 * sqrt(3) * 0.16},
    };
    ADD_ROWS(covers, areas);
    const sighting rows[] = {
        {"turns counter-clockwise",
         "s = shape(kind: 'box', size: [1, 0.2], rotation: 45, color: '#f00', background: "
         "'#00ff0000')",
         {AT(1, 1, RED), AT(-1, 1, CLEAR)}},
        {"displaces vertices",
         SKETCH("s = shape(size: 4, color: [1, 0, 0])",
                "o = object(mesh: @plane, displacement: @s)",
                FROM_ABOVE("@o")),
         {AT(1, 0, WHITE), CENTRE(BLACK)}},
        {"an edge through a pixel half covers it",
         "s = shape(kind: 'box', center: [0, 0.5], size: 1)",
         {CENTRE(GREY(0.5))}},
        {"fills a surface's uv, whatever the frame",
         SKETCH("size: [82, 41], s = shape(size: 1)",
                "o = object(mesh: @plane, scale: 2, color: @s)",
                FROM_ABOVE("@o")),
         {AT(0.4, 0, WHITE), AT(0.4, 0.8, BLACK)}},
    };
    ADD_ROWS(shows, rows);
}

void add_tests(void)
{
    ADD_TEST(noise_is_perlins);
    ADD_TEST(noise_loops);
    ADD_TEST(seeds_and_depths_differ);
    ADD_TEST(patterns_tile);
    ADD_TEST(unjittered_cells_are_square);
    ADD_TEST(offset_leads_to_the_cells_own_site);
    ADD_TEST(gradients);
    ADD_TEST(soft_circle_is_round);
    add_shapes();
}
