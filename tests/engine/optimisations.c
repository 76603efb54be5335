/* No optimisation changes the picture. `-m thorough` tries many more graphs. */
#include "chains.h"
#include "pixels.h"
#include "random_sketch.h"

static const double SECONDS = 0.75;

static void expect_like_plain(const sheen_graph *graph, uint32_t enabled,
                              const sheen_picture *plain)
{
    g_autoptr(sheen_plan) plan = compile_graph(graph, PLAIN & ~enabled);
    /* A frame before, so that there are results to keep wrongly. */
    sheen_picture_free(render_plan(plan, 0));
    draw_frame(shared_player(), SECONDS, plain->size);
    g_autoptr(sheen_picture) actual = sheen_player_read(shared_player());
    /* A blur at reduced size is within 2 levels of the exact one, and rounding adds another. */
    sheen_tolerance tolerance = {enabled & SHEEN_NODE_SHORT_CUTS ? 3 : 1, 0};
    double wrong = sheen_picture_compare(actual, plain, tolerance, NULL);
    if (wrong > 0)
        fail("with optimisations 0x%x, %.2f%% of the pixels differ", enabled, wrong);
}

static void plans_agree(const void *sketch)
{
    g_autoptr(sheen_graph) graph = parse_sketch(sketch);
    g_autoptr(sheen_plan) plan = compile_graph(graph, PLAIN);
    g_autoptr(sheen_picture) plain = render_plan(plan, SECONDS);
    expect_like_plain(graph, SHEEN_ALL_OPTIMISATIONS, plain);
    for (uint32_t alone = 1; alone < SHEEN_ALL_OPTIMISATIONS; alone <<= 1)
        expect_like_plain(graph, alone, plain);
    if (g_test_failed()) {
        g_autofree char *json = sketch_to_json(sketch);
        g_test_message("%s", json);
    }
}

/* Each pane looks far from itself, at what is foreground to some of the others, and one of them is
 * seen in a mirror. */
static void add_frosted_glass(int samples)
{
    g_autoptr(GString) sketch = g_string_new(SKETCH(
        "size: [333, 201], eye = camera(position: [0.5, 2, 6])",
        "tiles = checker(a: '#f20', b: '#0af') floor = object(mesh: @plane, color: @tiles, scale: "
        "9)",
        "post = object(mesh: @cube, color: '#0f0', position: [1, 1, 0], scale: [0.3, 2, 0.3])",
        "glass = mirror(position: [-2, 1, -4], rotation: [90, 20, 0], scale: 4)",
        "mist = object(color: [1, 1, 0, 0.5], blend: 'over', position: [2, 1, 1])"));
    g_autoptr(GString) items = g_string_new("@floor, @post, @glass, @mist");
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 12; i++) {
        double x = g_rand_double_range(random, -3, 3);
        double z = g_rand_double_range(random, -3, 3);
        g_string_append_printf(sketch,
                               " frost%d = grab(offset: [%f, %f], blur: %d, reject_foreground: %s)"
                               " pane%d = object(mesh: @cube, color: @frost%d, "
                               "position: [%f, 0.4, %f], scale: 0.7)",
                               i, -x / 6, z / 16, 1 << i % 6, i % 5 ? "true" : "false", i, i, x, z);
        g_string_append_printf(items, ", @pane%d", i);
    }
    g_string_append_printf(sketch, " view = render(scene: [%s], camera: @eye, samples: %d)",
                           items->str, samples);
    add_test_with(plans_agree, sketch->str, sketch->len + 1, "/frosted_glass/%d", samples);
}

#define UNDER_OPEN_SKY(item, samples)                                                              \
    SKETCH("size: [641, 361], air = sky() back = skybox(cubemap: @air)",                           \
           "seen = grab(offset: [0, 0.4])", "item = " item,                                        \
           "view = render(scene: [@back, @item], samples: " #samples ")")

typedef struct named_sketch {
    const char *name, *sketch;
} named_sketch;

static void row_agrees(const void *row)
{
    plans_agree(((const named_sketch *)row)->sketch);
}

/* Each is large enough for the rows above and below its item to be drawn apart. */
static const named_sketch open_skies[] = {
    {"a_rising_ball", UNDER_OPEN_SKY("object(position: {keys: [[0, 0], [1, [0, 1, 0]]]})", 1)},
    {"a_displaced_ball", UNDER_OPEN_SKY("object(displacement: [0, 0.8, 0])", 4)},
    {"a_mirror", UNDER_OPEN_SKY("mirror(scale: 2)", 1)},
    {"glass_that_looks_up", UNDER_OPEN_SKY("object(color: @seen)", 1)},
    {"a_smooth_cube", UNDER_OPEN_SKY("object(mesh: @cube, position: [0.3, 0, 0])", 4)},
    {"smooth_glass_under_a_filter",
     UNDER_OPEN_SKY("object(mesh: @cube, color: @seen)", 4) "v = vignette(color: @view)"},
    {"glass_under_a_filter",
     UNDER_OPEN_SKY("object(color: @seen)", 1) "v = vignette(color: @view)"},
};

/* A view stores halves. These lie among the subnormal ones, at their border, and at the top. */
static void a_view_keeps_its_range(void)
{
    static const double sizes[] = {3e-5, -3e-5, 6.1e-5, 6.2e-5, -0.3, 65504, -65504};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autofree char *sketch =
            g_strdup_printf(SKETCH("ramp = math(op: 'multiply', a: @point, b: %g)",
                                   "wall = object(mesh: @plane, scale: 4.1, color: @ramp)",
                                   "view = render(scene: @wall, camera: @above, samples: 1)",
                                   "v = math(op: 'divide', a: @view, b: %g)"),
                            sizes[i], sizes[i]);
        expect_same_sketches(sketch, "v = value(value: @point)", 2);
    }
}

void add_tests(void)
{
    ADD_ROWS(row_agrees, open_skies);
    ADD_TEST(a_view_keeps_its_range);
    add_frosted_glass(1);
    add_frosted_glass(4);
    add_test_with(plans_agree, BUSY_SCENE, strlen(BUSY_SCENE) + 1, "/busy_scene");
    for (guint32 seed = 1; seed <= (g_test_thorough() ? 300 : 12); seed++) {
        g_autofree char *sketch = random_sketch(seed);
        add_test_with(plans_agree, sketch, strlen(sketch) + 1, "/random/%u", seed);
    }
}
