/* Random graphs around each loaded node type compile, match the plain plan's picture, and survive
 * saving and loading. SHEEN_TEST_SEEDS=FIRST-LAST tries others than the usual one. */
#include "any_graph.h"
#include "pixels.h"

enum { EXTRAS = 10 };
static const double SECONDS = 0.2;
static const sheen_tolerance ROUNDING = {1, 0};
/* Rounding can put a few pixels on the other side of a step, or of a tie in depth. */
static const double MOST_PERCENT_WRONG = 2;

typedef struct trial {
    const sheen_node_type *type;
    guint32 seed;
} trial;

static sheen_picture *play(const sheen_graph *graph, uint32_t disabled)
{
    g_autoptr(sheen_plan) plan = compile_graph(graph, disabled);
    /* A frame before, so that there are results to keep wrongly. */
    if (disabled != PLAIN)
        sheen_picture_free(render_plan(plan, 0));
    return render_plan(plan, SECONDS);
}

static void holds(const void *row)
{
    const trial *self = row;
    g_autoptr(sheen_report) report = sheen_report_new();
    g_autoptr(sheen_graph) graph = any_graph(self->type, EXTRAS, self->seed);
    g_assert_true(sheen_graph_save(graph, shared_registry(), report));
    g_autofree char *saved = read_text(sheen_graph_path(graph));
    g_autoptr(sheen_graph) loaded = sheen_graph_load(sheen_graph_path(graph), report);
    g_autofree char *saved_again = sheen_graph_print(loaded, shared_registry(), report);
    g_assert_cmpstr(saved_again, ==, saved);

    g_autoptr(sheen_picture) fast = play(graph, OPTIMISED);
    g_autoptr(sheen_picture) reloaded = play(loaded, OPTIMISED);
    expect_same(reloaded, fast, 0);
    g_autoptr(sheen_picture) plain = play(graph, PLAIN);
    /* A node's short cut may be a level or two off, which later nodes can magnify without bound.
     * optimisations.c holds those to account, so here they are switched off if they show. */
    if (sheen_picture_compare(fast, plain, ROUNDING, NULL) > MOST_PERCENT_WRONG) {
        g_autoptr(sheen_picture) exact = play(graph, SHEEN_NODE_SHORT_CUTS);
        expect_alike(exact, plain, ROUNDING, MOST_PERCENT_WRONG);
    }
    if (g_test_failed())
        g_test_message("%s", saved);
}

void add_tests(void)
{
    const char *seeds = g_getenv("SHEEN_TEST_SEEDS");
    char *rest = NULL;
    guint32 first = seeds ? (guint32)g_ascii_strtoull(seeds, &rest, 10) : 1;
    guint32 last = rest && *rest ? (guint32)g_ascii_strtoull(rest + 1, NULL, 10) : first;
    for (guint32 seed = first; seed <= last; seed++) {
        for (size_t i = 0; i < sheen_registry_count(shared_registry()); i++) {
            trial row = {sheen_registry_get(shared_registry(), i), seed};
            add_test_with(holds, &row, sizeof row, "/%u/%s", seed, row.type->desc.type);
        }
    }
}
