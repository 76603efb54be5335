/* Holds pictures against colours that are worked out from the formulas, in linear light. */
#pragma once

#include "render.h"

typedef struct color {
    double r, g, b, a;
} color;

#define RGBA(r, g, b, a) ((color){r, g, b, a})
#define RGB(r, g, b) RGBA(r, g, b, 1)
#define FROM_SRGB(r, g, b) RGB(srgb_decoded(r), srgb_decoded(g), srgb_decoded(b))
#define GREY(level) RGB(level, level, level)
#define BLACK GREY(0)
#define WHITE GREY(1)
#define RED RGB(1, 0, 0)
#define GREEN RGB(0, 1, 0)
#define BLUE RGB(0, 0, 1)
#define CLEAR RGBA(0, 0, 0, 0)
/* What mix(a: vector, b: 1) shows. */
#define VECTOR(x, y, z) RGB(((x) + 1) / 2.0, ((y) + 1) / 2.0, ((z) + 1) / 2.0)
/* For a formula to give where it does not apply. */
#define ANY_COLOR RGBA(0, 0, 0, -1)

double srgb_decoded(double stored);
double luma(color c);

/* `row` counts from the bottom. */
const uint8_t *pixel_at(const sheen_picture *picture, int column, int row);
color color_at(const sheen_picture *picture, int column, int row);

typedef color (*formula)(double u, double v);

sheen_picture *paint_picture(sheen_size size, formula paint);
void write_picture(const char *path, sheen_size size, formula paint);
void write_flat_picture(const char *path, sheen_size size, color fill);
sheen_picture *load_picture(const char *path);
/* Every pixel of the sketch is within `levels` of the formula, under both plans. */
void expect_formula(const char *sketch, formula expected, int levels);
/* At most `percent` of the pixels are outside the tolerance. */
void expect_alike(const sheen_picture *actual, const sheen_picture *expected,
                  sheen_tolerance tolerance, double percent);
void expect_same(const sheen_picture *actual, const sheen_picture *expected, int levels);
void expect_same_sketches(const char *sketch, const char *other, int levels);

/* A place in a sketch's frame, in the metres that @front and @above show, right and up. */
typedef struct spot {
    bool is_set;
    double x, y;
    color expected;
} spot;

#define AT(x, y, expected)                                                                         \
    {                                                                                              \
        true, x, y, expected                                                                       \
    }
#define CENTRE(expected) AT(0, 0, expected)
/* The uv of such a place. */
#define UV(metres) (0.5 + (metres) / 4.1)

typedef struct sighting {
    const char *name, *sketch;
    spot spots[6];
    double seconds;
    int levels; /* 0: one, for rounding */
} sighting;

/* For ADD_ROWS: the sketch has those colours, under both plans. */
void shows(const void *row);
