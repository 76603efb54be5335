/* What a test suite pays: one small graph to a PNG file, and many in one process. */
#include "timing.h"

#include "shell.h"

#include <stdio.h>

/* A driver may take several runs to cache all the variants of a shader. */
enum { WARM_UPS = 4 };

static void one_graph(void)
{
    double bare = time_command(WORDS(BUILD_ROOT "/tests/bench/one-pixel"), WARM_UPS, 15).wall_ms;
    printf("%-28s %6.1f ms\n", "one pixel through EGL", bare);
    for (const char *const *name = WORDS("blend_add", "blur_2", "fresnel", "lambert", "reflection",
                                         "mirror", "ice_grab", "everything_antialiased");
         *name; name++) {
        g_autofree char *graph = g_strdup_printf(CONFORMANCE "/%s.json", *name);
        double ms =
            time_command(WORDS(SHEEN, "render", graph, "-o", "out.png"), WARM_UPS, 9).wall_ms;
        printf("%-28s %6.1f ms  %.2fx\n", *name, ms, ms / bare);
    }
}

/* Their own pictures go with the terms in cases.txt, so the copies get new ones. */
static void all_graphs(void)
{
    expect_shell(
        0, "mkdir all && cp -r '" CONFORMANCE "'/*.json assets all && sheen test --update all",
        NULL);
    g_auto(GStrv) graphs = list_files("all", ".json");
    printf("sheen test on %u graphs      %6.0f ms\n", g_strv_length(graphs),
           time_command(WORDS(SHEEN, "test", "all"), WARM_UPS, 3).wall_ms);
}

void add_tests(void)
{
    ADD_TEST(one_graph);
    ADD_TEST(all_graphs);
}
