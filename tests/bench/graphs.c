/* What a large graph costs before any drawing, and how soon one past a limit is refused. */
#include "timing.h"

#include "chains.h"
#include "excesses.h"

#include <stdio.h>
#include <time.h>

enum { RUNS = 15 };

/* The parts are as for chain_sketch(). The wires are listed between `middle` and `tail`. */
typedef struct shape {
    const char *name, *head, *pattern;
    int nodes_in_pattern;
    const char *middle, *wire, *tail;
} shape;

static double cpu_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return 1e3 * (double)now.tv_sec + 1e-6 * (double)now.tv_nsec;
}

/* As `sheen check` does, which is all that `sheen plan` does and more. */
static double time_checking(const char *path)
{
    sheen_compile_options options = {shared_registry(), .check_all = true};
    g_autoptr(sheen_report) report = sheen_report_new();
    double start = cpu_ms();
    g_autoptr(sheen_graph) graph = sheen_graph_load(path, report);
    g_autoptr(sheen_plan) plan = sheen_plan_compile(graph, &options, report);
    if (!plan || !sheen_plan_check(plan, 0, report))
        g_error("%s", report_text(report));
    return cpu_ms() - start;
}

static double time_shape(const shape *self, int node_count)
{
    int count = node_count / self->nodes_in_pattern - 1;
    g_autofree char *nodes = chain_sketch(self->head, self->pattern, count, self->middle);
    g_autofree char *sketch = chain_sketch(nodes, self->wire, count, self->tail);
    write_sketch("large.json", sketch);
    double best = INFINITY;
    for (int run = 0; run < RUNS; run++)
        best = fmin(best, time_checking("large.json"));
    return best;
}

#define COLOR_THROUGH "inputs: [{id: 'a', type: 'color'}, {id: 'k'}], outputs: [{id: 'color'}], "

static void checking(void)
{
    static const shape shapes[] = {
        {"chain of math", "n0 = geometry()", "n$ = math(a: @n^, b: 0.$)", 1, "", "", ""},
        {"chain of filters", "n0 = checker()",
         "g$ = grade(color: @n^, exposure: 0.$) n$ = vignette(color: @g$, amount: 0.$)", 2, "", "",
         ""},
        {"chain of blurs", "n0 = checker()", "n$ = blur(source: @n^, radius: 1.$)", 1, "", "", ""},
        {"wide scene", "sun = light()",
         "m$ = lambert(color: [0.$, 1, 0]) n$ = object(color: @m$, position: [$, 0, 0])", 2,
         "view = render(scene: [@sun", ", @n$", "])"},
        {"chain of subgraphs",
         "subgraph step " COLOR_THROUGH "m = math(a: @in.a, b: @in.k) g = grade(color: @m)"
         "out = graph:out(color: @g) end n0 = checker()",
         "n$ = graph:step(a: @n^, k: 0.$)", 2, "", "", ""},
        {"scene of subgraphs",
         "subgraph prop inputs: [{id: 'color', type: 'color'}, {id: 'at', type: 'vec3'}],"
         "outputs: [{id: 'scene', type: 'scene'}], m = lambert(color: @in.color)"
         "o = object(color: @m, position: @in.at) out = graph:out(scene: @o) end sun = light()",
         "n$ = graph:prop(color: [0.$, 1, 0], at: [$, 0, 0])", 2, "view = render(scene: [@sun",
         ", @n$", "])"},
    };
    print_heading("| CPU ms to load, check and plan | 200 nodes | 2,000 nodes | growth |");
    for (const shape *each = shapes; each < shapes + G_N_ELEMENTS(shapes); each++) {
        double small = time_shape(each, 200);
        double large = time_shape(each, 2000);
        printf("| %s | %.1f | %.1f | %.1fx |\n", each->name, small, large, large / small);
    }
}

static void refusing(void)
{
    const char *render = WITHIN_2_GB "\"$0\" render large.json -o large.png 2>&1 | grep limit";
    print_heading("| refusing too much of | wall ms | CPU ms | MB |");
    for (const excess *graph = excesses; graph->name; graph++) {
        write_excess("large.json", graph);
        cost spent = time_command(WORDS("/bin/sh", "-c", render, SHEEN), 1, 3);
        printf("| %s | %.0f | %.0f | %.0f |\n", graph->name, spent.wall_ms, spent.cpu_ms,
               spent.peak_mb);
    }
}

void add_tests(void)
{
    ADD_TEST(checking);
    ADD_TEST(refusing);
}
