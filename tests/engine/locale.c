/* A program that calls setlocale(), as the editor does, may have a decimal comma. */
#include "chains.h"
#include "shell.h"

#include <locale.h>

#define GERMAN "de_DE.UTF-8"

static void use_decimal_comma(bool on)
{
    g_assert_nonnull(setlocale(LC_ALL, on ? GERMAN : "C"));
    g_assert_cmpstr(localeconv()->decimal_point, ==, on ? "," : ".");
}

/* The saved graph, a default, and every shader. */
static char *all_text(const sheen_graph *graph, const sheen_plan *plan)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    GString *text = g_string_new(NULL);
    g_autofree char *saved = sheen_graph_print(graph, shared_registry(), report);
    g_autofree char *initial =
        sheen_input_default_json(sheen_registry_find(shared_registry(), "fresnel")->desc.inputs);
    g_string_append_printf(text, "%s%s", saved, initial);
    for (size_t i = 0; i < sheen_plan_get_info(plan)->program_count; i++)
        g_string_append(text, sheen_plan_get_program(plan, i)->fragment);
    return g_string_free(text, FALSE);
}

static void json_glsl_and_pixels_are_the_same(void)
{
    char *texts[2];
    sheen_picture *pictures[2];
    /* With the comma first, so that the driver compiles under it too. */
    for (int i = 0; i < 2; i++) {
        use_decimal_comma(i == 0);
        g_autoptr(sheen_report) report = sheen_report_new();
        g_autoptr(sheen_graph) graph = parse_sketch(BUSY_SCENE);
        g_assert_true(
            sheen_graph_set_input(graph, shared_registry(), "soft", "radius", "2.5", report));
        /* With no map, the node writes a flat one into its program. */
        g_assert_true(sheen_graph_set_input(graph, shared_registry(), "bumps", "file", "", report));
        g_autoptr(sheen_plan) plan = compile_graph(graph, SHEEN_KEEP_RESULTS);
        texts[i] = all_text(graph, plan);
        pictures[i] = render_plan(plan, 1.5);
    }
    g_assert_cmpstr(texts[0], ==, texts[1]);
    expect_contains(texts[0], "vec3(0.5, 0.5, 1.0)");
    expect_same(pictures[0], pictures[1], 0);
    for (int i = 0; i < 2; i++) {
        g_free(texts[i]);
        sheen_picture_free(pictures[i]);
    }
}

static void tables_and_models_keep_their_points(void)
{
    write_text("dim.cube", "LUT_1D_SIZE 2\n0.25 0.25 0.25\n0.75 0.75 0.75\n");
    write_text("small.obj", "v -0.5 -0.5 0\nv 0.5 -0.5 0\nv 0 0.5 0\nf 1 2 3\n");
    use_decimal_comma(true);
    g_autoptr(sheen_picture) picture =
        render_sketch(SKETCH("shape = mesh(file: 'small.obj')", "thing = object(mesh: @shape)",
                             "view = render(scene: @thing, camera: @front)",
                             "dim = lut(color: @view, file: 'dim.cube', space: 'linear')"));
    use_decimal_comma(false);
    g_assert_cmpfloat_with_epsilon(color_at(picture, 20, 20).r, 0.75, 0.005);
    g_assert_cmpfloat_with_epsilon(color_at(picture, 0, 0).r, 0.25, 0.005);
}

static void the_command_line_keeps_its_points(void)
{
    write_sketch("clock.json", "t = time()");
    expect_shell(
        0,
        "export LC_ALL=" GERMAN "; sheen test clock.json --update --junit junit.xml"
        "&& ! grep 'time=\"[0-9]*,' junit.xml && sheen render clock.json --time 0.5 -o half.png",
        NULL);
    g_autoptr(sheen_picture) half = load_picture("half.png");
    g_assert_cmpfloat_with_epsilon(color_at(half, 0, 0).r, 0.5, 0.005);
}

void add_tests(void)
{
    /* Made here and not by the build, which then needs no locale sources. */
    expect_shell(0,
                 "cd '" BUILD_ROOT "/tests' && { test -d " GERMAN
                 " || localedef -i de_DE -f UTF-8 ./" GERMAN "; }",
                 NULL);
    g_setenv("LOCPATH", BUILD_ROOT "/tests", TRUE);
    ADD_TEST(json_glsl_and_pixels_are_the_same);
    ADD_TEST(tables_and_models_keep_their_points);
    ADD_TEST(the_command_line_keeps_its_points);
}
