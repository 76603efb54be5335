/* Look-up tables, held against tables whose formulas are known. */
#include "pixels.h"

#define GRADED(file, color, more) "graded = lut(file: '" file "', color: " color more ")"
#define LINEAR ", space: 'linear'"
/* Red is green times blue at the corners, green is red, and blue is 1 - blue. */
#define CORNERS(end)                                                                               \
    "0 0 1" end "0 1 1" end "0 0 1" end "0 1 1" end "0 0 0" end "0 1 0" end "1 0 0" end "1 1 "     \
    "0" end

/* It has more entries than a row of its texture. */
static void write_large_table(void)
{
    enum { SIDE = 17 };
    g_autoptr(GString) text = g_string_new("LUT_3D_SIZE 17\n");
    for (int i = 0; i < SIDE * SIDE * SIDE; i++)
        g_string_append_printf(text,
                               "%de-4 %de-4 %de-4\n",
                               i / SIDE / SIDE * 625,
                               i % SIDE * 625,
                               i / SIDE % SIDE * 625);
    write_text("large.cube", text->str);
}

static color rotated_channels(double u, double v)
{
    return RGB(1, u, v);
}

static void a_large_table_is_right_everywhere(void)
{
    write_large_table();
    expect_formula(
        SKETCH("blue = math(a: @point.uv, b: [0, 0, 1])", GRADED("large.cube", "@blue", "")),
        rotated_channels,
        1);
}

static void write_tables(void)
{
    write_text("corners.cube", "LUT_3D_SIZE 2\n" CORNERS("\n"));
    write_text(
        "windows.CUBE",
        "\xef\xbb\xbf# A comment\r\nTITLE \"A #1 look\"\r\n\r\n\tLUT_3D_SIZE  2 \r\n" CORNERS(
            "\r\n"));
    write_text("curve.cube", "LUT_1D_SIZE 3\n0 1 0\n0.25 0.5 0\n1 0 1");
    write_text("forms.cube", "LUT_1D_SIZE 2\n.5 +0.25\t0.750000000000000000001\n1. 25e-2  000.125");
    write_text("points.cube", "LUT_1D_SIZE 2\n0 . 0\n1 1 1");
    write_text("domain.cube", "DOMAIN_MIN -1 0 0\nDOMAIN_MAX 1 2 4\nLUT_1D_SIZE 2\n0 0 0\n1 1 1\n");
    write_text(
        "shaper.cube",
        "LUT_1D_SIZE 2\nLUT_1D_INPUT_RANGE 0 4\nLUT_3D_SIZE 2\n0 0 0\n1 1 1\n" CORNERS("\n"));
    write_text("short.cube", "LUT_3D_SIZE 2\n0 0 0\n1 0 0\n");
    write_text("commas.cube", "LUT_1D_SIZE 2\n0,0 0,0 0,0\n1,0 1,0 1,0\n");
    write_text("huge.cube", "LUT_3D_SIZE 9999\n");
    write_text("flat.cube", "DOMAIN_MAX 1 0 1\nLUT_1D_SIZE 2\n0 0 0\n1 1 1\n");
    write_text("empty.cube", "");
}

void add_tests(void)
{
    const sighting sightings[] = {
        /* Tetrahedral interpolation makes the product of two parts their minimum. */
        {"3D", GRADED("corners.cube", "[0.2, 0.5, 0.7]", LINEAR), {CENTRE(RGB(0.5, 0.2, 0.3))}},
        {"3D in another tetrahedron",
         GRADED("corners.cube", "[0.9, 0.5, 0.4]", LINEAR),
         {CENTRE(RGB(0.4, 0.9, 0.6))}},
        {"3D on grey", GRADED("corners.cube", "0.25", LINEAR), {CENTRE(RGB(0.25, 0.25, 0.75))}},
        {"saved on Windows",
         GRADED("windows.CUBE", "[0.2, 0.5, 0.7]", LINEAR),
         {CENTRE(RGB(0.5, 0.2, 0.3))}},
        {"sRGB by default",
         GRADED("corners.cube", "'#333333'", ""),
         {CENTRE(FROM_SRGB(0.2, 0.2, 0.8))}},
        {"1D", GRADED("curve.cube", "[0.25, 0.25, 0.75]", LINEAR), {CENTRE(RGB(0.125, 0.75, 0.5))}},
        {"numbers in all forms",
         GRADED("forms.cube", "[0.5, 0.5, 0.2]", LINEAR),
         {CENTRE(RGB(0.75, 0.25, 0.625))}},
        {"domain", GRADED("domain.cube", "[0, 0.5, 9]", LINEAR), {CENTRE(RGB(0.5, 0.25, 1))}},
        {"1D before 3D",
         GRADED("shaper.cube", "[0.8, 2, 2.8]", LINEAR),
         {CENTRE(RGB(0.5, 0.2, 0.3))}},
        {"amount, and alpha stays",
         GRADED("corners.cube", "[0, 0, 0, 0.5]", ", amount: 0.25"),
         {CENTRE(RGBA(0, 0, 0.25, 0.5))}},
    };
    const refusal refusals[] = {
        {"cut short", GRADED("short.cube", "1", ""), {"short.cube", "2 entries", "calls for 8"}},
        {"decimal commas", GRADED("commas.cube", "1", ""), {"line 2", "decimal points"}},
        {"a point alone", GRADED("points.cube", "1", ""), {"line 2"}},
        {"too large", GRADED("huge.cube", "1", ""), {"limit of 256"}},
        {"an empty domain", GRADED("flat.cube", "1", ""), {"domain"}},
        {"empty", GRADED("empty.cube", "1", ""), {"not a .cube file"}},
        {"a picture", GRADED("assets/tile.png", "1", ""), {"tile.png", "line 1"}},
    };
    write_tables();
    ADD_ROWS(shows, sightings);
    ADD_ROWS(refuses, refusals);
    ADD_TEST(a_large_table_is_right_everywhere);
}
