/* Modules from outside, and life without a bundled one. */
#include "scenes.h"
#include "shell.h"

#define OUTSIDER BUILD_ROOT "/tests/outsider.so"
#define FAULTY BUILD_ROOT "/tests/faulty.so"

/* A 2 m door at x = 1, onto `other`. */
#define DOOR(other)                                                                                \
    SKETCH("portal = outsider:portal(mesh: @plane, scene: [" other "])",                           \
           "door = group(scene: @portal, rotation: [90, 0, 0], position: [1, 0, 0], scale: 2)")

static void add_outsider(void)
{
    const sighting rows[] = {
        {"a field",
         "rings = outsider:rings(gain: 2, tint: [0.5, 0, 0]) v = blend(layer: @rings)",
         {AT(1, 0, RGB(2 / 4.1, 0.5, 0.2126 / 2))}},
        {"a field on a surface",
         SKETCH("rings = outsider:rings()", FLOOR("@rings"), FROM_ABOVE("@floor")),
         {AT(0, 2, RGB(0.25, 0, 0))}},
        {"ports that a setting adds",
         "pair = outsider:pair(doubled: true, level: 'on') v = math(a: @pair, b: @pair.second, op: "
         "'multiply')",
         {CENTRE(GREY(0.5))}},
        {"a pass",
         SKETCH("box = object(mesh: @cube, scale: 0.5)", FROM_FRONT("@box"),
                "v = outsider:dilate(source: @view, reach: 5)"),
         {AT(0.7, 0, WHITE), AT(0.8, 0, BLACK), AT(0, 0.3, BLACK)}},
        {"a portal shows only the other scene, only inside it",
         SKETCH("there = object(color: '#f00', scale: [6, 1, 1])",
                "here = object(color: '#00f', position: [0, 0, -4], scale: 6)", DOOR("@there"),
                FROM_FRONT("@door, @here")),
         {AT(1, 0, RED), AT(1, 0.8, BLACK), AT(-1, 0, BLUE)}},
        {"a portal's scene has its own lights and shadows",
         SKETCH("skin = lambert()",
                "wall = object(" UPRIGHT ", color: @skin, scale: 9, position: [0, 0, -1])",
                "ball = object(position: [0.5, 0, 0], scale: 0.4)",
                "sun = light(direction: [-1, 0, -1], color: '#0f0')",
                "fill = light(kind: 'ambient', color: '#00f')", DOOR("@wall, @ball, @sun"),
                FROM_FRONT("@door, @wall, @fill")),
         {AT(0.5, 0, BLACK), AT(1, 0.7, RGB(0, M_SQRT1_2, 0)), AT(-1, 0, BLUE)}},
        {"a mirror behind a portal shows the portal's scene",
         SKETCH("glass = mirror(rotation: [90, 0, 0])",
                "there = object(color: '#f00', position: [0, 0, 3])",
                "here = object(color: '#00f', position: [1, 0, 7], scale: 2)",
                DOOR("@glass, @there"), FROM_FRONT("@door, @here")),
         {AT(1, 0, RED), AT(1.8, 0, BLACK)}},
    };
    ADD_ROWS(shows, rows);
}

static void a_slip_is_a_message(const void *which)
{
    g_autofree char *sketch =
        g_strdup_printf("bad = faulty:slip(which: '%s')", (const char *)which);
    bool is_the_drivers = g_str_has_suffix(which, "_glsl");
    expect_refusal(sketch, WORDS("node \"bad\": ", is_the_drivers              ? "GLSL"
                                                   : strstr(which, "bad_mesh") ? "vertex"
                                                                               : "its plugin"));
    shows(&(sighting){.sketch = "v = value(value: 0.5)", {CENTRE(GREY(0.5))}});
}

static void faulty_glsl_is_traced_to_its_node_and_line_through_fusion(void)
{
    expect_refusal(
        "bad = faulty:slip(which: 'bad_glsl') after = vignette(color: @bad)",
        WORDS("node \"bad\": its plugin's GLSL, line 3: ", "\n    return undefined_name;"));
}

static void unusable_modules_and_types_are_warnings(void)
{
    write_text("plugins/text.so", "not a module");
    expect_shell(0, "cp '" FAULTY "' plugins/ && SHEEN_PLUGIN_PATH=/none:plugins sheen nodes",
                 WORDS("text.so: warning: cannot load it", "has no `type`",
                       "faulty:no_outputs has no outputs", "of faulty:no_body needs",
                       "of faulty:no_choices needs", "\"blur\" already comes from", "faulty:slip",
                       "Gaussian"));
}

static void modules_load_from_the_users_data_and_never_from_beside_a_graph(void)
{
    write_sketch("project/rings.json", "v = outsider:rings()");
    expect_shell(
        1, "cp '" OUTSIDER "' project/ && cd project && SHEEN_PLUGIN_PATH=: sheen check rings.json",
        WORDS("unknown type \"outsider:rings\""));
    expect_shell(0,
                 "mkdir -p data/sheen/plugins && cp project/*.so data/sheen/plugins &&"
                 "XDG_DATA_HOME=$PWD/data sheen check project/rings.json",
                 WORDS("ok"));
}

static sheen_plan *compile_with(const sheen_registry *registry, const char *path,
                                sheen_report *report)
{
    g_autoptr(sheen_graph) graph = sheen_graph_load(path, report);
    return sheen_plan_compile(graph, &(sheen_compile_options){registry}, report);
}

static void only_mirrors_need_the_mirrors_module(void)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    g_autoptr(sheen_registry) registry = sheen_registry_new();
    g_auto(GStrv) modules = list_files(BUILD_ROOT "/nodes", ".so");
    for (char **module = modules; *module; module++)
        if (!g_str_has_suffix(*module, "/mirror.so"))
            sheen_registry_load_module(registry, *module, report);

    g_autoptr(sheen_plan) without = compile_with(registry, CONFORMANCE "/ice_grab.json", report);
    g_autoptr(sheen_plan) with = compile_file(CONFORMANCE "/ice_grab.json", OPTIMISED);
    g_assert_cmpuint(sheen_report_count(report), ==, 0);
    g_autoptr(sheen_picture) actual = render_plan(without, 0);
    g_autoptr(sheen_picture) expected = render_plan(with, 0);
    expect_same(actual, expected, 0);

    g_assert_null(compile_with(registry, CONFORMANCE "/mirror.json", report));
    g_autofree char *messages = report_text(report);
    expect_contains(messages, "unknown type \"mirror\"");
}

static void each_effect_has_a_module_of_its_own(void)
{
    const char *const *effects = WORDS("cubemap", "normal_map", "fresnel", "reflect", "refract",
                                       "grab", "projector", "mask_blend", "mirror");
    g_autoptr(GHashTable) modules = g_hash_table_new(g_str_hash, g_str_equal);
    for (; *effects; effects++)
        g_assert_true(g_hash_table_add(
            modules, (char *)sheen_registry_find(shared_registry(), *effects)->plugin));
}

/* These are also the names of types of input, or what people write for "loop" and "default". */
static bool is_the_engines_own_word(const char *word, const char *source)
{
    if (g_str_equal(word, "repeat") || g_str_equal(word, "value"))
        return g_str_has_suffix(source, "/vocabulary.c");
    return g_strv_contains(WORDS("cubemap", "mesh", "camera", "text"), word);
}

static void core_names_no_node(void)
{
    g_auto(GStrv) sources = list_files(SOURCE_ROOT "/core/*", ".[ch]");
    g_assert_cmpuint(g_strv_length(sources), >, 0);
    for (char **source = sources; *source; source++) {
        g_autofree char *text = read_text(*source);
        for (size_t i = 0; i < sheen_registry_count(shared_registry()); i++) {
            const char *type = sheen_registry_get(shared_registry(), i)->desc.type;
            g_autofree char *quoted = g_strdup_printf("\"%s\"", type);
            if (strstr(text, quoted) && !is_the_engines_own_word(type, *source))
                fail("%s has %s", *source, quoted);
        }
    }
}

void add_tests(void)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    sheen_registry_load_module(shared_registry(), OUTSIDER, report);
    g_assert_cmpuint(sheen_report_count(report), ==, 0);
    sheen_registry_load_module(shared_registry(), FAULTY, report);

    add_outsider();
    const sheen_node_type *slip = sheen_registry_find(shared_registry(), "faulty:slip");
    for (const char *const *which = slip->desc.inputs[0].choices; *which; which++)
        add_test_with(a_slip_is_a_message, *which, strlen(*which) + 1, "/slip/%s", *which);
    ADD_TEST(faulty_glsl_is_traced_to_its_node_and_line_through_fusion);
    ADD_TEST(unusable_modules_and_types_are_warnings);
    ADD_TEST(modules_load_from_the_users_data_and_never_from_beside_a_graph);
    ADD_TEST(only_mirrors_need_the_mirrors_module);
    ADD_TEST(each_effect_has_a_module_of_its_own);
    ADD_TEST(core_names_no_node);
}
