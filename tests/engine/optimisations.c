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

void add_tests(void)
{
    add_test_with(plans_agree, BUSY_SCENE, strlen(BUSY_SCENE) + 1, "/busy_scene");
    for (guint32 seed = 1; seed <= (g_test_thorough() ? 300 : 12); seed++) {
        g_autofree char *sketch = random_sketch(seed);
        add_test_with(plans_agree, sketch, strlen(sketch) + 1, "/random/%u", seed);
    }
}
