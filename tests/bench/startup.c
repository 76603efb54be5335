/* What a test suite pays: one small graph to a PNG file, and many in one process. */
#include "timing.h"

#include <stdio.h>

/* A driver may take several runs to cache all the variants of a shader. */
enum { WARM_UPS = 4 };

static void print_beside(const char *name, cost spent, cost bare)
{
    printf("| %s | %.0f | %.2f | %.0f | %.2f |\n", name, spent.wall_ms,
           spent.wall_ms / bare.wall_ms, spent.cpu_ms, spent.cpu_ms / bare.cpu_ms);
}

static void one_graph(void)
{
    cost bare = time_command(WORDS(BUILD_ROOT "/tests/bench/one-pixel"), WARM_UPS, 15);
    print_beside("one pixel through EGL", bare, bare);
    for (const char *const *name = WORDS("blend_add", "blur_2", "fresnel", "lambert", "reflection",
                                         "mirror", "ice_grab", "everything_antialiased");
         *name; name++) {
        g_autofree char *graph = g_strdup_printf(CONFORMANCE "/%s.json", *name);
        print_beside(
            *name, time_command(WORDS(SHEEN, "render", graph, "-o", "out.png"), WARM_UPS, 9), bare);
    }
}

/* Their own pictures go with the terms in cases.txt, so the copies get new ones. */
static void all_graphs(void)
{
    expect_shell(
        0, "mkdir all && cp -r '" CONFORMANCE "'/*.json assets all && sheen test --update all",
        NULL);
    g_auto(GStrv) graphs = list_files("all", ".json");
    cost spent = time_command(WORDS(SHEEN, "test", "all"), WARM_UPS, 3);
    printf("| `sheen test` on all %u | %.0f | | %.0f | |\n", g_strv_length(graphs), spent.wall_ms,
           spent.cpu_ms);
}

void add_tests(void)
{
    print_heading("| graph | ms | ÷ one pixel | CPU, ms | ÷ one pixel |");
    ADD_TEST(one_graph);
    ADD_TEST(all_graphs);
}
