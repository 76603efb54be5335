/* Each short cut is taken where it should be, and leaves the picture as the plain plan has it. */
#include "pixels.h"
#include "scenes.h"

typedef struct short_cut {
    const char *name, *sketch;
    uint64_t passes; /* that the second frame runs */
    int levels;      /* 0: one, for rounding */
} short_cut;

static void is_taken_unseen(const void *row)
{
    const short_cut *self = row;
    /* A packed frame has texels of four pixels, which these widths fill to each degree. */
    for (sheen_size size = {41, 30}; size.width < 45; size.width++) {
        g_autoptr(sheen_plan) plain = compile_sketch(self->sketch, PLAIN);
        load_plan(shared_player(), plain);
        draw_frame(shared_player(), 1, size);
        g_autoptr(sheen_picture) expected = sheen_player_read(shared_player());

        g_autoptr(sheen_plan) fast = compile_sketch(self->sketch, OPTIMISED);
        load_plan(shared_player(), fast);
        draw_frame(shared_player(), 0, size);
        uint64_t before = sheen_player_get_stats(shared_player()).passes_run;
        draw_frame(shared_player(), 1, size);
        g_assert_cmpuint(sheen_player_get_stats(shared_player()).passes_run - before, ==,
                         self->passes);
        g_autoptr(sheen_picture) actual = sheen_player_read(shared_player());
        expect_same(actual, expected, MAX(self->levels, 1));
    }
}

#define KEYS(from, to) "{keys: [[0, " #from "], [1, " #to "]]}"
#define PHOTO "photo = image(file: 'assets/photo.png')"
#define FADED(input) "faded = math(op: 'multiply', a: " input ", b: " KEYS(1, 0.4) ")"
#define BALL "ball = object(color: @point.normal, position: " KEYS(0, 0.3) ", scale: 2)"
#define GLASS(id, place) "glass" id " = object(mesh: @cube, color: @tinted, position: " place ")"
#define TINTED                                                                                     \
    "seen = grab(offset: [0.3, 0.1]) tinted = math(op: 'multiply', a: @seen, b: '#80ffc0')"

static const short_cut short_cuts[] = {
    {"a_view_writes_the_frame", BALL "view = render(scene: @ball, samples: 1)", 1},
    {"so_does_one_of_many_samples", BALL "view = render(scene: @ball, background: '#4080c080')", 1},
    {"and_one_whose_samples_change", BALL "view = render(scene: @ball, samples: " KEYS(4, 1) ")",
     1},
    {"glass_sees_beyond_all_glass",
     SKETCH(BALL, TINTED, GLASS("1", "[-0.5, 0, 1.5]"), GLASS("2", "[0, -0.3, 2.6]"),
            "veil = object(color: '#ff000080', blend: 'over', position: [1.3, 1.3, 2])",
            "view = render(scene: [@ball, @glass1, @glass2, @veil], camera: @front, samples: 1)"),
     1},
    {"a_blur_stores_no_picture",
     SKETCH(PHOTO, "lit = math(a: @photo, b: " KEYS(0, 0.2) ")",
            "soft = blur(source: @lit, radius: 6)"),
     4, 3},
    {"a_narrow_one_copies_no_stored_picture",
     SKETCH(PHOTO, "lit = math(a: @photo, b: " KEYS(0, 0.2) ")", "crisp = sharpen(source: @lit)"),
     4},
    {"a_gain_does_not_blur_again",
     SKETCH(PHOTO, FADED("@photo"), "soft = blur(source: @faded, radius: 1)"), 1},
    {"nor_does_one_on_a_cut_out",
     SKETCH("spot = shape()", FADED("@spot"), "soft = blur(source: @faded, radius: 1)"), 1},
    {"nor_does_exposure",
     SKETCH(PHOTO,
            "lit = grade(color: @photo, contrast: 1.5, saturation: 0.5, exposure: " KEYS(1, -1) ")",
            "soft = blur(source: @lit, radius: 1)"),
     1},
    {"a_gain_may_bring_values_into_range",
     SKETCH(PHOTO, "sun = math(op: 'multiply', a: @photo, b: 1e7)",
            "faded = math(op: 'multiply', a: @sun, b: " KEYS(0, 1e-7) ")",
            "soft = blur(source: @faded, radius: 1)"),
     1},
    {"exposure_holds_back_a_steep_contrast",
     SKETCH("grey = grade(color: 0.8, contrast: 100, exposure: " KEYS(0, -2) ")",
            "v = vignette(color: @grey)"),
     1},
    {"a_changing_contrast_keeps_black",
     SKETCH("dark = math(a: @point, b: -0.4)",
            "v = grade(color: @dark, exposure: 0.5, contrast: " KEYS(1, -0.3) ")"),
     1},
    {"a_fading_alpha_blurs_again",
     SKETCH(PHOTO, "faded = mix(a: @photo, b: [0, 0, 0, 0], factor: " KEYS(0, 0.5) ")",
            "soft = blur(source: @faded, radius: 1)"),
     4},
    {"a_large_picture_is_read_at_its_level",
     SKETCH("fine = checker(scale: 50)",
            "large = blur(source: @fine, radius: 0, resolution: [200, 200])", FADED("@large")),
     1},
};

static size_t pass_count(sheen_compile_options options)
{
    g_autoptr(sheen_graph) graph =
        parse_sketch("clouds = noise() cut = math(op: 'step', a: @clouds, b: " KEYS(0, 1) ")");
    g_autoptr(sheen_report) report = sheen_report_new();
    options.registry = shared_registry();
    g_autoptr(sheen_plan) plan = sheen_plan_compile(graph, &options, report);
    return sheen_plan_get_info(plan)->pass_count;
}

static void a_costly_still_part_is_stored_where_that_pays(void)
{
    g_assert_cmpuint(pass_count((sheen_compile_options){0}), ==, 2);
    g_assert_cmpuint(pass_count((sheen_compile_options){.disabled = SHEEN_SETTLE_VALUES}), ==, 1);
    g_assert_cmpuint(pass_count((sheen_compile_options){.size = {7680, 4320}}), ==, 1);
}

static void add_shrinkings(void)
{
    const sighting rows[] = {
        {"a memory keeps its range and its straight alpha",
         SKETCH("means = outsider:means(source: [1e6, 5e5, 0, 0.5])",
                "v = math(op: 'multiply', a: @means.memory, b: [5e-7, 5e-7, 1, 1])"),
         {CENTRE(RGBA(0.5, 0.25, 0, 0.5))}},
        {"a mask stays one number",
         SKETCH("wall = object(" UPRIGHT ", scale: 20)",
                "paint = projector(position: [0, 0, 1], size: 20, mode: 'mask')",
                "output: 'means.mask', means = outsider:means(scene: [@wall, @paint])"),
         {CENTRE(WHITE)}},
    };
    g_autoptr(sheen_report) report = sheen_report_new();
    sheen_registry_load_module(shared_registry(), BUILD_ROOT "/tests/outsider.so", report);
    ADD_ROWS(shows, rows);
}

void add_tests(void)
{
    add_shrinkings();
    ADD_ROWS(is_taken_unseen, short_cuts);
    ADD_TEST(a_costly_still_part_is_stored_where_that_pays);
}
