/* The blur against a true Gaussian, and what filters must not spread. */
#include "edges.h"
#include "pixels.h"

/* 1 in the middle pixel and 0 elsewhere, then infinity and NaN there. */
#define SPIKES                                                                                     \
    "out = math(op: 'subtract', a: @point, b: 0.5)"                                                \
    "radius = math(op: 'length', a: @out)"                                                         \
    "dot = math(op: 'step', a: 0.01, b: @radius)"                                                  \
    "huge = math(op: 'multiply', a: @dot, b: 1e30)"                                                \
    "infinite = math(op: 'multiply', a: @huge, b: @huge)"                                          \
    "nan = math(op: 'sin', a: @infinite)"

typedef struct spread {
    const char *name, *inputs;
    sheen_size size;
    double sigma; /* in the pixels rendered */
} spread;

static void expect_gaussian(const spread *self, uint32_t disabled)
{
    g_autofree char *sketch = g_strdup_printf(SKETCH("size: [256, 64], ",
                                                     EDGE,
                                                     "lifted = mix(a: 0.2, factor: @edge)",
                                                     "v = blur(source: @lifted, %s)"),
                                              self->inputs);
    g_autoptr(sheen_plan) plan = compile_sketch(sketch, disabled);
    load_plan(shared_player(), plan);
    draw_frame(shared_player(), 0, self->size);
    g_autoptr(sheen_picture) picture = sheen_player_read(shared_player());
    for (int x = 0; x < self->size.width; x++)
        g_assert_cmpfloat_with_epsilon(
            color_at(picture, x, 0).r,
            0.2 + 0.8 * gaussian_beyond(self->size.width / 2.0 - x - 0.5, self->sigma),
            0.015);
}

static void is_gaussian(const void *row)
{
    expect_gaussian(row, OPTIMISED);
    expect_gaussian(row, SHEEN_SUIT_DEVICE);
    expect_gaussian(row, PLAIN);
}

static void is_round_in_a_wide_frame(void)
{
    g_autoptr(sheen_picture) picture =
        render_sketch("size: [161, 61], ball = object(color: 9, scale: 0.4)"
                      "view = render(scene: @ball, camera: @front)"
                      "v = blur(source: @view, radius: 8)");
    g_assert_cmpfloat(color_at(picture, 90, 30).r, >, 0.1);
    for (int out = 0; out < 30; out++)
        g_assert_cmpfloat_with_epsilon(
            color_at(picture, 80 + out, 30).r, color_at(picture, 80, 30 + out).r, 0.015);
}

/* Random pixels in a frame of odd sides show any shift, and any fault at an edge. */
static void halving_loses_no_detail(void)
{
    static const char sketch[] = "size: [75, 49], specks = dither(color: 0.2, levels: 2) v = "
                                 "blur(source: @specks, radius: 3)";
    g_autoptr(sheen_plan) plain = compile_sketch(sketch, PLAIN);
    g_autoptr(sheen_picture) exact = render_plan(plain, 0);
    g_autoptr(sheen_picture) halved = render_sketch(sketch);
    expect_same(halved, exact, 1);
}

static void add_containment(void)
{
    const sighting rows[] = {
        {"clear colour does not bleed",
         SKETCH(EDGE,
                "c = mix(a: [1, 0, 0, 0], b: [0, 1, 0, 1], factor: @edge)",
                "v = blur(source: @c)"),
         {CENTRE(RGBA(0, 1, 0, gaussian_beyond(-0.5, 4)))}},
        {"light above white is kept",
         "bright = math(op: 'multiply', a: @point, b: 100)"
         "soft = blur(source: @bright, radius: 1)"
         "v = math(op: 'divide', a: @soft, b: 200)",
         {CENTRE(RGB(0.25, 0.25, 0))}},
        {"NaN is written as 0",
         SKETCH(SPIKES,
                "none = math(op: 'subtract', a: @infinite, b: @nan)",
                "v = math(op: 'fract', a: @none)"),
         {CENTRE(BLACK)}},
        {"NaN stays in its pixel",
         SKETCH(SPIKES, "c = math(a: @nan, b: 0.5)", "v = blur(source: @c, radius: 3)"),
         {AT(0.2, 0, GREY(0.5)), AT(1.5, 1.5, GREY(0.5))},
         .levels = 2},
        {"infinity makes no black square",
         SKETCH(SPIKES, "c = math(a: @infinite, b: 0.5)", "v = blur(source: @c, radius: 2)"),
         {CENTRE(WHITE), AT(0.2, 0.2, WHITE), AT(1.5, 1.5, GREY(0.5))}},
        {"light that adds up past a half float stays finite",
         "glow = object(color: 60000, blend: 'add', scale: 0.4)"
         "view = render(scene: [@glow, @glow, @glow], camera: @front, background: 0.5)"
         "v = blur(source: @view, radius: 2)",
         {CENTRE(WHITE), AT(0.4, 0, WHITE), AT(1.8, 1.8, GREY(0.5))}},
        {"a NaN background stays out of objects",
         "big = math(op: 'power', a: 10, b: 100)"
         "nan = math(op: 'sin', a: @big)"
         "ball = object(scale: 3)"
         "view = render(scene: @ball, camera: @front, background: @nan)"
         "v = blur(source: @view, radius: 2)",
         {AT(1.1, 0, GREY(0.97)), AT(2, 2, BLACK)},
         .levels = 3},
    };
    ADD_ROWS(shows, rows);
}

void add_tests(void)
{
    const spread spreads[] = {
        {"none", "radius: 0", {256, 64}, 1e-3},
        {"small", "radius: 2", {256, 64}, 2},
        {"at the start of halving", "radius: 2.5", {256, 64}, 2.5},
        {"at the end of halving", "radius: 4.9", {256, 64}, 4.9},
        {"at the start of shrinking", "radius: 5", {256, 64}, 5},
        {"in blocks of an odd side", "radius: 7.5", {256, 64}, 7.5},
        {"large", "radius: 23", {256, 64}, 23},
        {"wider than the frame", "radius: 300", {256, 64}, 300},
        {"rendered at twice the size", "radius: 6", {512, 128}, 12},
        {"rendered narrower", "radius: 6", {100, 64}, 6},
        {"at half resolution", "radius: 8, resolution: [128, 32]", {256, 64}, 8},
    };
    ADD_ROWS(is_gaussian, spreads);
    ADD_TEST(is_round_in_a_wide_frame);
    ADD_TEST(halving_loses_no_detail);
    add_containment();
}
