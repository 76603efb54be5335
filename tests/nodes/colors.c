/* Nodes that map one value or colour to another. */
#include "pixels.h"

#define STOPS "stops: [[0.8, 0, 0, 1, 0.5], [0.2, 1, 0, 0, 1], [0.4, 0, 1, 0, 1]]"
/* A background takes only per-frame values. */
#define PER_FRAME(node) "v = " node " view = render(background: @v)"
#define FIELD(number) "x = math(a: @point.distance, b: " number ")"

static void add_ranges(void)
{
    const sighting rows[] = {
        {"remap",
         PER_FRAME("remap(value: 3, from_min: 2, from_max: 6, to_min: 1, to_max: 0.2)"),
         {CENTRE(GREY(0.8))}},
        {"remap clamps", FIELD("2") "v = remap(value: @x, to_max: 0.3)", {CENTRE(GREY(0.3))}},
        {"remap unclamped",
         "v = remap(value: [2, 1, 0, 0.5], to_max: 0.3, clamp: false)",
         {CENTRE(RGBA(0.6, 0.3, 0, 0.5))}},
        {"smoothstep", PER_FRAME("smoothstep(value: 2, low: 1, high: 5)"), {CENTRE(GREY(0.15625))}},
        {"smoothstep backwards",
         FIELD("2") "v = smoothstep(value: @x, low: 5, high: 1)",
         {CENTRE(GREY(0.84375))}},
        {"smoothstep of no width",
         "v = smoothstep(value: [1, 2, 3], low: 2, high: 2)",
         {CENTRE(RGB(0, 1, 1))}},
        {"clamp",
         PER_FRAME("clamp(value: [0, 0.5, 2], min: 0.2, max: 0.7)"),
         {CENTRE(RGB(0.2, 0.5, 0.7))}},
        {"empty ramp", "v = ramp(factor: 0.3)", {CENTRE(GREY(0.3))}},
        {"ramp",
         FIELD("0.5") "v = ramp(factor: @x, " STOPS ")",
         {CENTRE(RGBA(0, 0.75, 0.25, 0.875))}},
        {"ramp holds its ends", PER_FRAME("ramp(factor: -4, " STOPS ")"), {CENTRE(RED)}},
        {"smooth ramp",
         "v = ramp(factor: 0.25, interpolation: 'smooth', " STOPS ")",
         {CENTRE(RGB(0.84375, 0.15625, 0))}},
        {"stepped ramp",
         "v = ramp(factor: 0.79, interpolation: 'step', " STOPS ")",
         {CENTRE(GREEN)}},
        {"two stops at one place",
         "u = split(value: @point) v = ramp(factor: @u, stops: [[0.5, 1, 0, 0, 1], [0.5, 0, 0, 1, "
         "1]])",
         {AT(-0.1, 0, RED), AT(0.1, 0, BLUE)}},
    };
    ADD_ROWS(shows, rows);
}

static void moving_a_stop_keeps_the_program(void)
{
    g_autoptr(sheen_plan) before = compile_sketch("v = ramp(factor: @point, " STOPS ")", OPTIMISED);
    g_autoptr(sheen_plan) after = compile_sketch(
        "v = ramp(factor: @point, stops: [[0, 1, 1, 1, 1], [0, 1, 1, 1, 1], [1, 0, 0, 0, 1]])",
        OPTIMISED);
    g_assert_cmpstr(sheen_plan_get_program(before, 0)->fragment,
                    ==,
                    sheen_plan_get_program(after, 0)->fragment);
}

static void add_hues(void)
{
    const sighting rows[] = {
        {"to hsv",
         "h = rgb_to_hsv(color: [0.2, 0.4, 0.8, 1]) v = combine(x: @h, y: @h.saturation, z: "
         "@h.value)",
         {CENTRE(RGB(220 / 360.0, 0.75, 0.8))}},
        {"from hsv",
         "v = hsv_to_rgb(hue: 1.25, saturation: 0.5, value: 0.8, alpha: 0.5)",
         {CENTRE(RGBA(0.6, 0.8, 0.4, 0.5))}},
        {"a third of a turn",
         "v = hsv(color: [0.8, 0.1, 0.3, 1], hue: 0.333333)",
         {CENTRE(RGB(0.3, 0.8, 0.1))}},
        {"paler and darker",
         "v = hsv(color: '#f00', saturation: 0.5, value: 0.5)",
         {CENTRE(RGB(0.5, 0.25, 0.25))}},
        {"green screen", "v = chroma_key(color: '#00b140')", {CENTRE(CLEAR)}},
        {"its shadow", "v = chroma_key(color: '#005a20')", {CENTRE(CLEAR)}},
        {"skin stays", "v = chroma_key(color: [0.7, 0.4, 0.3, 1])", {CENTRE(RGB(0.7, 0.4, 0.3))}},
        {"spill goes", "v = chroma_key(color: [0.5, 0.6, 0.4, 1])", {CENTRE(RGB(0.5, 0.5, 0.4))}},
        /* Grey is sqrt(2/3) from a primary. */
        {"half keyed",
         "v = chroma_key(color: 0.5, key: '#00f', tolerance: 0.7165)",
         {CENTRE(RGBA(0.5, 0.5, 0.5, 0.5))}},
    };
    ADD_ROWS(shows, rows);
}

static void add_tone_curves(void)
{
    const sighting rows[] = {
        /* AgX shows middle grey at 0.4967, before its gamma of 2.2. */
        {"agx grey", "v = tone_map(color: 0.09, exposure: 1)", {CENTRE(GREY(pow(0.4967, 2.2)))}},
        {"agx whitens", "v = tone_map(color: [1000, 0, 0, 0.5])", {CENTRE(RGBA(1, 1, 1, 0.5))}},
        {"agx black", "v = tone_map(color: -1)", {CENTRE(BLACK)}},
        {"aces grey", "v = tone_map(color: 0.18, curve: 'aces')", {CENTRE(GREY(0.1056))}},
        {"aces white", "v = tone_map(color: 1, curve: 'aces')", {CENTRE(GREY(0.6191))}},
        {"neutral keeps colours",
         "v = tone_map(color: [0.54, 0.24, 0.14], curve: 'neutral')",
         {CENTRE(RGB(0.5, 0.2, 0.1))}},
        {"neutral toe", "v = tone_map(color: 0.04, curve: 'neutral')", {CENTRE(GREY(0.01))}},
        {"neutral shoulder",
         "v = tone_map(color: [2, 0, 0], curve: 'neutral')",
         {CENTRE(RGB(0.9611, 0.1296, 0.1296))}},
    };
    ADD_ROWS(shows, rows);
}

#define LAYERS(mode)                                                                               \
    "v = blend(base: [0.2, 0.4, 0.8, 0.5], layer: [0.6, 0.5, 0.1, 0.8], opacity: 0.5, mode: "      \
    "'" mode "')"

/* W3C source-over of LAYERS, given what the mode makes of the two colours. */
static color composite(color joined)
{
    const double only_layer = 0.4 * 0.5;
    const double both = 0.4 * 0.5;
    const double only_base = 0.6 * 0.5;
    const double alpha = only_layer + both + only_base;
    return RGBA((only_layer * 0.6 + both * joined.r + only_base * 0.2) / alpha,
                (only_layer * 0.5 + both * joined.g + only_base * 0.4) / alpha,
                (only_layer * 0.1 + both * joined.b + only_base * 0.8) / alpha,
                alpha);
}

static void add_blends_and_grades(void)
{
    const double grey = luma(RGB(0.2, 0.4, 0.8));
    const sighting rows[] = {
        {"blend over", LAYERS("over"), {CENTRE(composite(RGB(0.6, 0.5, 0.1)))}},
        {"blend add", LAYERS("add"), {CENTRE(composite(RGB(0.8, 0.9, 0.9)))}},
        {"blend multiply", LAYERS("multiply"), {CENTRE(composite(RGB(0.12, 0.2, 0.08)))}},
        {"blend screen", LAYERS("screen"), {CENTRE(composite(RGB(0.68, 0.7, 0.82)))}},
        {"blend of nothing", "v = blend(base: [1, 1, 1, 0])", {CENTRE(CLEAR)}},
        {"grade exposure then contrast",
         "v = grade(color: [0.18, 0.045, -1, 0.5], exposure: 1, contrast: 2)",
         {CENTRE(RGBA(0.72, 0.045, 0, 0.5))}},
        {"grade saturation",
         "v = grade(color: [0.2, 0.4, 0.8], saturation: 0.5)",
         {CENTRE(RGB(0.1 + grey / 2, 0.2 + grey / 2, 0.4 + grey / 2))}},
        {"grade without contrast",
         "v = grade(color: [0, 1, 9], contrast: 0)",
         {CENTRE(GREY(0.18))}},
        {"mask_blend is grey outside",
         "v = mask_blend(color: [0.2, 0.4, 0.8, 0.5])",
         {CENTRE(RGBA(grey, grey, grey, 0.5))}},
        {"mask_blend mixes",
         "v = mask_blend(color: '#f00', outside: '#00f', mask: 0.25)",
         {CENTRE(RGB(0.25, 0, 0.75))}},
        {"mask_blend saturates",
         "v = mask_blend(color: [0.5, 0, 0], mask: 2)",
         {CENTRE(RGB(0.5, 0, 0))}},
    };
    ADD_ROWS(shows, rows);
}

static color vignetted(double u, double v)
{
    double light = 1 - 0.8 * (pow(2 * u - 1, 2) + pow(2 * v - 1, 2)) / 2;
    return RGBA(light, light / 2, 0, 0.5);
}

static void vignette_darkens_corners(void)
{
    expect_formula(
        "size: [48, 20], v = vignette(color: [1, 0.5, 0, 0.5], amount: 0.8)", vignetted, 1);
}

void add_tests(void)
{
    add_ranges();
    ADD_TEST(moving_a_stop_keeps_the_program);
    add_hues();
    add_tone_curves();
    add_blends_and_grades();
    ADD_TEST(vignette_darkens_corners);
}
