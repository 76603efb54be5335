/* Arithmetic, which the CPU does for per-frame values and the GPU for fields. */
#include "pixels.h"

typedef struct sum {
    const char *op, *a, *b;
    color expected;
} sum;

/* The operands are fields or not as the node `zero` is. */
static void expect_sum(const sum *self, const char *zero)
{
    g_autofree char *operands = g_strdup_printf("%s a = mix(a: %s, b: %s, factor: @zero)"
                                                "b = mix(a: %s, b: %s, factor: @zero)"
                                                "result = math(op: '%s', a: @a, b: @b)",
                                                zero,
                                                self->a,
                                                self->a,
                                                self->b,
                                                self->b,
                                                self->op);
    color c = self->expected;
    /* The error is shown magnified, so that one level of the picture is a few ten-thousandths. */
    g_autofree char *sketch =
        g_strdup_printf("%s parts = split(value: @result)"
                        "rgb = combine(x: @parts.x, y: @parts.y, z: @parts.z)"
                        "error = math(op: 'subtract', a: @rgb, b: [%f, %f, %f])"
                        "large = math(op: 'multiply', a: @error, b: 20)"
                        "grey = math(a: @large, b: 0.5)"
                        "alpha = combine(x: 1, y: 1, z: 1, w: @parts.w)"
                        "shown = math(op: 'multiply', a: @grey, b: @alpha)",
                        operands,
                        c.r,
                        c.g,
                        c.b);
    shows(&(sighting){.sketch = sketch, {CENTRE(RGBA(0.5, 0.5, 0.5, c.a))}});
}

static void computes_per_frame(const void *row)
{
    expect_sum(row, "zero = value()");
}

static void computes_as_field(const void *row)
{
    expect_sum(row, "zero = value(value: @point.distance)");
}

static void add_sums(const sum *sums, size_t count, const char *group)
{
    for (size_t i = 0; i < count; i++) {
        add_test_with(
            computes_per_frame, &sums[i], sizeof(sum), "/%s/%zu_%s/cpu", group, i, sums[i].op);
        add_test_with(
            computes_as_field, &sums[i], sizeof(sum), "/%s/%zu_%s/gpu", group, i, sums[i].op);
    }
}

static void add_each_op(void)
{
    const char *a = "[1.5, -2.25, 0.5]";
    const char *b = "[0.5, 2, 0.75]";
    const double length = sqrt(1.5 * 1.5 + 2.25 * 2.25 + 0.5 * 0.5);
    const sum sums[] = {
        {"add", a, b, RGB(2, -0.25, 1.25)},
        {"subtract", a, b, RGB(1, -4.25, -0.25)},
        {"multiply", a, b, RGB(0.75, -4.5, 0.375)},
        {"divide", a, b, RGB(3, -1.125, 2.0 / 3)},
        {"power", a, b, RGB(sqrt(1.5), 5.0625, pow(0.5, 0.75))},
        {"min", a, b, RGB(0.5, -2.25, 0.5)},
        {"max", a, b, RGB(1.5, 2, 0.75)},
        {"modulo", a, "[0.4, 2, -0.75]", RGB(0.3, 1.75, -0.25)},
        {"step", a, "[1, 2, 0.5]", RGB(1, 0, 1)},
        {"abs", a, b, RGB(1.5, 2.25, 0.5)},
        {"floor", a, b, RGB(1, -3, 0)},
        {"fract", a, b, RGB(0.5, 0.75, 0.5)},
        {"sqrt", a, b, RGB(sqrt(1.5), 0, sqrt(0.5))},
        {"sin", a, b, RGB(sin(1.5), sin(-2.25), sin(0.5))},
        {"cos", a, b, RGB(cos(1.5), cos(-2.25), cos(0.5))},
        {"saturate", a, b, RGB(1, 0, 0.5)},
        {"one_minus", a, b, RGB(-0.5, 3.25, 0.5)},
        {"normalize", a, b, RGB(1.5 / length, -2.25 / length, 0.5 / length)},
        {"dot", a, b, GREY(-3.375)},
        {"length", a, b, GREY(length)},
        {"atan2", a, "[-1.5, -2.25, 0]", RGB(0.75 * G_PI, -0.75 * G_PI, 0.5 * G_PI)},
        {"cross", a, b, RGB(-2.6875, -0.875, 4.125)},
        {"exp", a, b, RGB(exp(1.5), exp(-2.25), exp(0.5))},
        {"log", a, b, RGB(log(1.5), 0, -G_LN2)},
        {"sign", "[3, -0.1, 0]", b, RGB(1, -1, 0)},
        {"round", "[2.5, -0.5, -2.25]", b, RGB(3, -1, -2)},
    };
    add_sums(sums, G_N_ELEMENTS(sums), "op");
}

static void add_edge_cases(void)
{
    const sum sums[] = {
        {"divide", "[1, 0, -1]", "0", BLACK},
        {"modulo", "[1, 0, -1]", "0", BLACK},
        {"power", "[-2, -2, -2]", "[0.5, 3, -1]", RGB(0, -8, -0.5)},
        {"power", "0", "[0, -1, 2]", RGB(1, 0, 0)},
        {"atan2", "0", "[0, -1, 1]", RGB(0, G_PI, 0)},
        {"normalize", "[0, 0, 0]", "0", BLACK},
        {"add", "[1, 2]", "[1, 1, 1]", RGB(2, 3, 1)},
        {"add", "[1, 2]", "3", RGB(4, 5, 0)},
        {"add", "[1, 2, 3, 0.25]", "[1, 1, 1, 0.5]", RGBA(2, 3, 4, 0.25)},
        {"subtract", "1", "[1, 2, 3, 0.5]", RGBA(0, -1, -2, 0.5)},
        {"multiply", "[1, 2, 3, 0.5]", "[2, 2, 2, 0.5]", RGBA(2, 4, 6, 0.25)},
        {"multiply", "[1, 2, 3, 0.5]", "0.5", RGBA(0.5, 1, 1.5, 0.5)},
        {"one_minus", "[1, 0, 0.25, 0.25]", "[0, 0, 0, 1]", RGBA(0, 1, 0.75, 0.25)},
        {"length", "[3, 4, 0, 0.5]", "0", GREY(5)},
        {"dot", "[1, 2, 3, 0.5]", "[1, 1, 1, 0.5]", GREY(6)},
    };
    add_sums(sums, G_N_ELEMENTS(sums), "edge");
}

static void add_conversions(void)
{
    const sighting rows[] = {
        {"float repeats", "v = value(value: 0.25)", {CENTRE(GREY(0.25))}},
        {"vec2 gains zero", "v = value(value: [0.25, 0.5])", {CENTRE(RGB(0.25, 0.5, 0))}},
        {"vector narrows to x", "v = combine(x: [0.25, 0.5, 1])", {CENTRE(RGB(0.25, 0, 0))}},
        {"colour narrows to luma",
         "c = value(value: [0.2, 0.4, 0.8, 0.5]) v = combine(x: @c)",
         {CENTRE(RGB(luma(RGB(0.2, 0.4, 0.8)), 0, 0))}},
        {"short hex is sRGB",
         "v = value(value: '#f80')",
         {CENTRE(RGB(1, srgb_decoded(0x88 / 255.0), 0))}},
        {"hex alpha is linear", "v = value(value: '#ff000040')", {CENTRE(RGBA(1, 0, 0, 0.25))}},
        {"mix defaults", "v = mix()", {CENTRE(GREY(0.5))}},
        {"mix saturates", "v = mix(a: 0.2, b: 0.4, factor: 3)", {CENTRE(GREY(0.4))}},
        {"mix widens and mixes alpha",
         "v = mix(a: 0.2, b: [1, 0, 0.2, 0], factor: 0.25)",
         {CENTRE(RGBA(0.4, 0.15, 0.2, 0.75))}},
        {"split and combine",
         "s = split(value: [0.1, 0.2, 0.4, 0.8]) v = combine(x: @s.w, y: @s.z, z: @s.y, w: @s.x)",
         {CENTRE(RGBA(0.8, 0.4, 0.2, 0.1))}},
        {"vector has no w", "output: 'v.vector', v = combine(x: 1, w: 0)", {CENTRE(RED)}},
    };
    ADD_ROWS(shows, rows);
}

void add_tests(void)
{
    add_each_op();
    add_edge_cases();
    add_conversions();
}
