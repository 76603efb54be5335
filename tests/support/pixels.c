#include "pixels.h"

static const uint32_t both_plans[] = {OPTIMISED, PLAIN};

double srgb_decoded(double stored)
{
    return stored <= 0.04045 ? stored / 12.92 : pow((stored + 0.055) / 1.055, 2.4);
}

static uint8_t to_level(double fraction)
{
    return (uint8_t)lround(255 * CLAMP(fraction, 0, 1));
}

static void encode(color c, uint8_t levels[4])
{
    const double light[] = {c.r, c.g, c.b};
    for (int i = 0; i < 3; i++)
        levels[i] = to_level(light[i] <= 0.0031308 ? 12.92 * light[i]
                                                   : 1.055 * pow(light[i], 1 / 2.4) - 0.055);
    levels[3] = to_level(c.a);
}

double luma(color c)
{
    return 0.2126 * c.r + 0.7152 * c.g + 0.0722 * c.b;
}

const uint8_t *pixel_at(const sheen_picture *picture, int column, int row)
{
    return picture->pixels +
           (ptrdiff_t)4 * ((picture->size.height - 1 - row) * picture->size.width + column);
}

color color_at(const sheen_picture *picture, int column, int row)
{
    const uint8_t *levels = pixel_at(picture, column, row);
    return RGBA(srgb_decoded(levels[0] / 255.0), srgb_decoded(levels[1] / 255.0),
                srgb_decoded(levels[2] / 255.0), levels[3] / 255.0);
}

static color formula_at(formula paint, sheen_size size, int column, int row)
{
    return paint((column + 0.5) / size.width, (row + 0.5) / size.height);
}

sheen_picture *paint_picture(sheen_size size, formula paint)
{
    sheen_picture *picture = sheen_picture_new(size);
    for (int row = 0; row < size.height; row++)
        for (int column = 0; column < size.width; column++)
            encode(formula_at(paint, size, column, row), (uint8_t *)pixel_at(picture, column, row));
    return picture;
}

static void save_picture(const char *path, const sheen_picture *picture)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    g_assert_true(sheen_picture_save(picture, path, report));
}

void write_picture(const char *path, sheen_size size, formula paint)
{
    g_autoptr(sheen_picture) picture = paint_picture(size, paint);
    save_picture(path, picture);
}

void write_flat_picture(const char *path, sheen_size size, color fill)
{
    g_autoptr(sheen_picture) picture = sheen_picture_new(size);
    for (ptrdiff_t at = 0; at < (ptrdiff_t)size.width * size.height; at++)
        encode(fill, picture->pixels + 4 * at);
    save_picture(path, picture);
}

sheen_picture *load_picture(const char *path)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    sheen_picture *picture = sheen_picture_load(path, report);
    if (!picture)
        g_error("%s", report_text(report));
    return picture;
}

static bool expect_pixel(const sheen_picture *picture, int column, int row, color expected,
                         int levels, uint32_t disabled)
{
    const uint8_t *got = pixel_at(picture, column, row);
    uint8_t want[4];
    encode(expected, want);
    bool is_right = true;
    for (int i = want[3] ? 0 : 3; i < 4; i++)
        is_right &= ABS(got[i] - want[i]) <= levels;
    if (!is_right)
        fail("%s plan, pixel %d,%d: %d %d %d %d, expected %d %d %d %d",
             disabled ? "plain" : "optimised", column, row, got[0], got[1], got[2], got[3], want[0],
             want[1], want[2], want[3]);
    return is_right;
}

void expect_formula(const char *sketch, formula expected, int levels)
{
    for (size_t i = 0; i < G_N_ELEMENTS(both_plans); i++) {
        g_autoptr(sheen_plan) plan = compile_sketch(sketch, both_plans[i]);
        g_autoptr(sheen_picture) picture = render_plan(plan, 0);
        sheen_size size = picture->size;
        int checked = 0;
        for (int at = 0; at < size.width * size.height; at++) {
            color want = formula_at(expected, size, at % size.width, at / size.width);
            checked += want.a >= 0;
            if (want.a >= 0 && !expect_pixel(picture, at % size.width, at / size.width, want,
                                             levels, both_plans[i]))
                break;
        }
        g_assert_cmpint(checked, >, 0);
    }
}

void expect_alike(const sheen_picture *actual, const sheen_picture *expected,
                  sheen_tolerance tolerance, double percent)
{
    g_assert_cmpint(actual->size.width, ==, expected->size.width);
    g_assert_cmpint(actual->size.height, ==, expected->size.height);
    double wrong = sheen_picture_compare(actual, expected, tolerance, NULL);
    if (wrong > percent)
        fail("%.2f%% of the pixels are over %d levels out, and %g%% may be", wrong,
             tolerance.levels, percent);
}

void expect_same(const sheen_picture *actual, const sheen_picture *expected, int levels)
{
    expect_alike(actual, expected, (sheen_tolerance){levels, 0}, 0);
}

void expect_same_sketches(const char *sketch, const char *other, int levels)
{
    g_autoptr(sheen_picture) actual = render_sketch(sketch);
    g_autoptr(sheen_picture) expected = render_sketch(other);
    expect_same(actual, expected, levels);
}

void shows(const void *row)
{
    const sighting *self = row;
    g_assert_true(self->spots[0].is_set);
    for (size_t i = 0; i < G_N_ELEMENTS(both_plans); i++) {
        g_autoptr(sheen_plan) plan = compile_sketch(self->sketch, both_plans[i]);
        g_autoptr(sheen_picture) picture = render_plan(plan, self->seconds);
        for (size_t j = 0; j < G_N_ELEMENTS(self->spots) && self->spots[j].is_set; j++) {
            const spot *place = &self->spots[j];
            expect_pixel(picture, (int)(UV(place->x) * picture->size.width),
                         (int)(UV(place->y) * picture->size.height), place->expected,
                         MAX(self->levels, 1), both_plans[i]);
        }
    }
}
