/* `sheen test`, with which users guard their own effects. */
#include "shell.h"

#define SHINY_BALL(fresnel, object)                                                                \
    SKETCH("size: [320, 180], rim = fresnel(" fresnel ")",                                         \
           "skin = mix(a: '#c03020', factor: @rim)", "ball = object(color: @skin, " object ")",    \
           "view = render(scene: @ball)")
#define RECORDED SHINY_BALL("power: 5", "scale: 2")

typedef struct variation {
    const char *name, *sketch;
    int status;
} variation;

static void the_default_tolerance(const void *row)
{
    const variation *self = row;
    write_sketch("tolerance/ball.json", RECORDED);
    expect_shell(0, "sheen test tolerance --update", NULL);
    write_sketch("tolerance/ball.json", self->sketch);
    expect_shell(self->status, "sheen test tolerance",
                 WORDS(self->status ? "0 passed, 1 failed\n" : "1 passed, 0 failed\n"));
}

static void a_thin_line_may_not_vanish(void)
{
    write_sketch("line.json", "wire = object(mesh: @cube, scale: [9, 0.1, 0.1])"
                              "view = render(scene: @wire, camera: @front)");
    expect_shell(0, "sheen test line.json --update", NULL);
    write_sketch("line.json", "view = render()");
    expect_shell(1, "sheen test line.json", WORDS("pixels are wrong"));
}

static void update_writes_what_is_missing_or_differs(void)
{
    write_sketch("update/a.json", "v = value(value: 0.5)");
    expect_shell(1, "sheen test update", WORDS("--update", "0 passed, 1 failed"));
    expect_shell(0, "sheen test update --update", WORDS("updated update/a.json"));
    expect_shell(0, "sheen test update --update", WORDS("ok      update/a.json"));
    write_sketch("update/a.json", "size: [8, 8], v = value(value: 0.5)");
    expect_shell(1, "sheen test update", WORDS("8x8", "41x41"));
    expect_shell(0, "sheen test update --update && sheen test update", NULL);
}

static color difference_of_halves(double u, double v)
{
    if (u < 2.0 / 3)
        return u < 1.0 / 3 && v > 0.5 ? WHITE : BLACK;
    return v > 0.5 ? RED : BLACK;
}

static void a_failure_leaves_a_difference_picture(void)
{
    const char *black = "size: [8, 8], v = value()";
    write_sketch("diff/a.json", black);
    expect_shell(0, "sheen test diff --update", NULL);
    write_sketch("diff/a.json",
                 "size: [8, 8], uv = split(value: @point) v = math(op: 'step', a: @uv.y, b: 0.5)");
    expect_shell(1, "sheen test diff", WORDS("50.00%", "diff/a.diff.png"));
    g_autoptr(sheen_picture) difference = load_picture("diff/a.diff.png");
    g_autoptr(sheen_picture) expected = paint_picture((sheen_size){24, 8}, difference_of_halves);
    expect_same(difference, expected, 0);

    expect_shell(1, "sheen test diff --diffs elsewhere", NULL);
    g_assert_true(exists("elsewhere/diff-a.diff.png"));
    write_sketch("diff/a.json", black);
    expect_shell(0, "sheen test diff", NULL);
    g_assert_false(exists("diff/a.diff.png"));
}

static void junit_lists_every_case(void)
{
    write_sketch("suite/deep/good.json", "v = value()");
    expect_shell(0, "sheen test suite --update", NULL);
    write_sketch("suite/<bad & broken>.json", "v = valeu()");
    expect_shell(1, "sheen test suite --junit results.xml", WORDS("1 passed, 1 failed\n"));
    g_autofree char *xml = read_text("results.xml");
    expect_contains(xml, "tests=\"2\" failures=\"1\"");
    expect_contains(xml, "name=\"suite/deep/good.json\"");
    expect_contains(xml, "unknown type &quot;valeu&quot;");
    g_autoptr(GMarkupParseContext) parser =
        g_markup_parse_context_new(&(GMarkupParser){0}, 0, NULL, NULL);
    g_assert_true(g_markup_parse_context_parse(parser, xml, -1, NULL) &&
                  g_markup_parse_context_end_parse(parser, NULL));
}

static void a_graph_sets_its_own_terms(void)
{
    write_sketch("terms.json", "test: {time: 0.5, size: [3, 2]}, t = time()");
    expect_shell(0, "sheen test terms.json --update", NULL);
    g_autoptr(sheen_picture) picture = load_picture("terms.png");
    g_assert_cmpint(picture->size.width, ==, 3);
    g_assert_cmpfloat_with_epsilon(color_at(picture, 0, 0).r, 0.5, 0.005);
    write_sketch("terms.json", "test: {time: 0.6, size: [3, 2], levels: 20}, t = time()");
    expect_shell(0, "sheen test terms.json", NULL);
    write_sketch("terms.json", "test: {level: 20}, t = time()");
    expect_shell(1, "sheen test terms.json", WORDS("\"test\"", "levels"));
}

static void finding_nothing_is_a_failure(void)
{
    expect_shell(1, "mkdir none && sheen test none", WORDS("no .json files"));
}

void add_tests(void)
{
    static const variation variations[] = {
        {"absorbs a shift of half a pixel",
         SHINY_BALL("power: 5", "scale: 2, position: [0.007, 0, 0]"), 0},
        {"absorbs rounding", SHINY_BALL("f0: 0.041", "scale: 2"), 0},
        {"catches a wrong power", SHINY_BALL("power: 4", "scale: 2"), 1},
        {"catches a wrong constant", SHINY_BALL("f0: 0.05", "scale: 2"), 1},
        {"catches a shift of three pixels",
         SHINY_BALL("power: 5", "scale: 2, position: [0.044, 0, 0]"), 1},
    };
    ADD_ROWS(the_default_tolerance, variations);
    ADD_TEST(a_thin_line_may_not_vanish);
    ADD_TEST(update_writes_what_is_missing_or_differs);
    ADD_TEST(a_failure_leaves_a_difference_picture);
    ADD_TEST(junit_lists_every_case);
    ADD_TEST(a_graph_sets_its_own_terms);
    ADD_TEST(finding_nothing_is_a_failure);
}
