/* The generated GLSL is valid for the reference compiler, not just for this driver, and is
 * shared only where it fits. */
#include "chains.h"
#include "random_sketch.h"
#include "shell.h"

/* Files are named by their content, so a shader that many plans share is checked once. */
static void write_shader(const char *text, const char *extension)
{
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA1, text, -1);
    g_autofree char *path = g_strconcat("glsl/", hash, extension, NULL);
    write_text(path, text);
}

static void write_shaders(sheen_plan *owned_plan)
{
    g_autoptr(sheen_plan) plan = owned_plan;
    for (size_t i = 0; i < sheen_plan_get_info(plan)->program_count; i++) {
        write_shader(sheen_plan_get_program(plan, i)->vertex, ".vert");
        write_shader(sheen_plan_get_program(plan, i)->fragment, ".frag");
    }
}

static void write_shaders_of_folder(const char *folder, uint32_t disabled)
{
    g_auto(GStrv) paths = list_files(folder, ".json");
    g_assert_nonnull(paths[0]);
    for (char **path = paths; *path; path++)
        write_shaders(compile_file(*path, disabled));
}

static void glslang_accepts_them_all(void)
{
    write_shaders_of_folder(CONFORMANCE, OPTIMISED);
    write_shaders_of_folder(CONFORMANCE, PLAIN);
    write_shaders_of_folder(SOURCE_ROOT "/examples", OPTIMISED);
    write_shaders(compile_sketch(BUSY_SCENE, OPTIMISED));
    write_shaders(compile_sketch(
        "sky = cubemap_capture() v = refract(cubemap: @sky, roughness: 0.5, dispersion: 0.1)",
        OPTIMISED));
    for (guint32 seed = 1; seed <= 20; seed++) {
        g_autofree char *sketch = random_sketch(seed);
        write_shaders(compile_sketch(sketch, OPTIMISED));
    }
    expect_shell(0, "glslangValidator --quiet glsl/*", NULL);
}

/* Mesa lets such names pass, but NVIDIA's driver refuses them. */
static void no_name_gains_two_underscores(void)
{
    write_text("dim.glsl", "const float _half = 0.5; float _dim(vec2 uv) { return uv.x * _half; }");
    g_autoptr(sheen_plan) plan = compile_sketch("v = glsl(file: 'dim.glsl')", OPTIMISED);
    const char *text = sheen_plan_get_program(plan, 0)->fragment;
    expect_contains(text, "_half");
    g_assert_null(strstr(text, "__"));
    sheen_picture_free(render_plan(plan, 0));
}

static bool writes_lights_out(int count)
{
    g_autofree char *sketch = g_strdup_printf(
        SKETCH("lamp = light(kind: 'point') lamps = repeat(scene: @lamp, count_x: %d)",
               "skin = pbr() ball = object(color: @skin) view = render(scene: [@ball, @lamps])"),
        count);
    g_autoptr(sheen_plan) plan = compile_sketch(sketch, OPTIMISED);
    for (size_t i = 0; i < sheen_plan_get_info(plan)->program_count; i++)
        if (strstr(sheen_plan_get_program(plan, i)->fragment, "{ const int i = 1; statement; }"))
            return true;
    return false;
}

/* Or each material would take a second to compile. */
static void many_shadows_share_their_code(void)
{
    g_assert_true(writes_lights_out(4));
    g_assert_false(writes_lights_out(5));
}

/* Shaders are printed once for each outline, so these differ in little but still need their own. */
#define LEFT_AND_RIGHT(left, right)                                                                \
    SKETCH("p = value(value: 0.5) q = value(value: 0.25) r = value(value: 0.75)", left, right,     \
           "a = object(color: @left, position: [-1, 0, 0])",                                       \
           "b = object(color: @right, position: [1, 0, 0])",                                       \
           "view = render(scene: [@a, @b], camera: @front)")
#define CHECKED(id, first, second, by)                                                             \
    id "_flat = checker(a: " first ", b: " first ")" id "_sum = math(a: @" id "_flat, b: " second  \
       ")" id " = math(op: '" by "', a: @" id "_sum, b: @q)"

static void add_lookalikes(void)
{
    const sighting lookalikes[] = {
        {"other values",
         LEFT_AND_RIGHT(CHECKED("left", "0.125", "@p", "multiply"),
                        CHECKED("right", "0.25", "@r", "multiply")),
         {AT(-1, 0, GREY(0.625 * 0.25)), AT(1, 0, GREY(0.25))}},
        {"one value used twice",
         LEFT_AND_RIGHT(CHECKED("left", "0.125", "@q", "multiply"),
                        CHECKED("right", "0.125", "@r", "multiply")),
         {AT(-1, 0, GREY(0.375 * 0.25)), AT(1, 0, GREY(0.875 * 0.25))}},
        {"another op",
         LEFT_AND_RIGHT(CHECKED("left", "0.125", "@p", "multiply"),
                        CHECKED("right", "0.125", "@p", "add")),
         {AT(-1, 0, GREY(0.625 * 0.25)), AT(1, 0, GREY(0.875))}},
    };
    ADD_ROWS(shows, lookalikes);
}

void add_tests(void)
{
    add_lookalikes();
    ADD_TEST(no_name_gains_two_underscores);
    ADD_TEST(many_shadows_share_their_code);
    ADD_TEST(glslang_accepts_them_all);
}
