/* The glsl node. A sketch cannot hold brackets, so each row's code is written to NAME.glsl. */
#include "shell.h"

#include <sheen/edit.h>

#define FX(file, more) "fx = glsl(file: '" file ".glsl'" more ")"
#define MAIN_IMAGE "void mainImage(out vec4 fragColor, in vec2 fragCoord)"

static const char *const files[][2] = {
    {"scale", "vec4 scale(vec4 color, float by /* = 0.5 */) { return vec4(color.rgb * by, 1); }"},
    {"kinds",
     "vec3 kinds(int count, // = 3\r\n bool on, // = true\r\n const in vec2 pair) // = 0.1, 0.2\r\n"
     "{ return vec3(count / 2, on ? pair : pair.yx); }"},
    {"place", "vec2 place(vec2 uv) { return uv; }"},
    {"facing", "vec3 facing(vec3 normal) { return normal; }"},
    {"flip", "vec4 flip(sampler2D picture, vec2 uv) { return texture(picture, uv.yx); }"},
    {"count", "float total = 0.125;\nfloat count(float step) { return total += step; }"},
    {"members",
     "struct Hit { float t, depth; };\nfloat t = 0.25, depth = 0.5;\n"
     "vec2 members() { Hit hit = Hit(depth, t); return vec2(hit.t, hit.depth); }"},
    {"toy_place", MAIN_IMAGE "{ fragColor = vec4(fragCoord / iResolution.xy, 0.5, 0); }"},
    {"toy_clock",
     "float half_time = iTime / 2.;\n" MAIN_IMAGE
     "{ fragColor = vec4(half_time, float(iFrame) * iTimeDelta / 4., iFrameRate / 100., 1); }"},
    {"toy_mouse", MAIN_IMAGE "{ fragColor.rg = iMouse.xy / 41.; }"},
    {"toy_invert",
     "#define LEVEL 1.\n#define abs(x) abs(x - LEVEL)\n"
     "vec4 get(vec2 p) { return texture(iChannel0, p / iChannelResolution[0].xy); }\n" MAIN_IMAGE
     "{ fragColor = abs(get(fragCoord)); }"},
    {"toy_halve",
     "#define LEVEL .5\nvec4 get(vec2 p) { return texelFetch(iChannel2, ivec2(p), 0); "
     "}\n" MAIN_IMAGE "{ fragColor = abs(get(fragCoord) * LEVEL); }"},
    {"toy_beyond", MAIN_IMAGE "{ fragColor = texture(iChannel0, fragCoord / 41. + 1.); }"},
    {"toy_golf",
     "void mainImage(out vec4 O, vec2 u) { for (float i, s = .1, buffer; i++ < 4.;) "
     "O += s + buffer; }"},
    {"toy_uniforms",
     "uniform vec3 iResolution;\nuniform sampler2D iChannel0, spare;\nuniform float "
     "own;\n" MAIN_IMAGE
     "{ fragColor = vec4(own, iResolution.x / 82., texture(iChannel0, vec2(0)).rg); }"},
    {"toy_out",
     "void keep(float a, out float b) { b += a; }\n" MAIN_IMAGE
     "{ float b = .25; keep(.5, b); fragColor = vec4(b); }"},
    {"toy_slide", MAIN_IMAGE "{ fragColor.r = iTime; }"},
    {"toy_wipe", MAIN_IMAGE "{ if (fragCoord.x < iTime * 30.) discard; fragColor = vec4(1); }"},
    {"lit", "vec3 lit() { return sheen_ambient_light(); }"},
    {"undeclared",
     "// A comment.\nfloat unused()\n{\n    return missing;\n}\nfloat f() { return 1.; }"},
    {"toy_undeclared", "#define TWO \\\n 2.\n" MAIN_IMAGE "\n{\n    fragColor = missing;\n}"},
    {"unclosed", "float f()\n{\n    return sin(1.;\n}"},
    {"unended", "float f() { return 1.; }\n#ifdef A"},
    {"unfinished", "float f() { return 1.; }\nfloat x = 1."},
    {"undefined", "\nfloat g();\nfloat f() { return g(); }"},
    {"matrix", "float f(float a,\n        mat2 m) { return a; }"},
    {"uniform", "\nuniform float a;\nfloat f() { return a; }"},
    {"void", "float f() { return 1.; }\nvoid g() {}"},
};

static color shown_uv(double u, double v)
{
    return FROM_SRGB(u, v, 0.5);
}

static color swapped_uv(double u, double v)
{
    return RGB(v, u, 0);
}

static void pictures_are_the_right_way_up(void)
{
    expect_formula(FX("toy_place", ""), shown_uv, 1);
    expect_formula(FX("flip", ", picture: @point.uv"), swapped_uv, 1);
}

static void it_fuses_with_its_neighbours(void)
{
    write_sketch("fused.json",
                 SKETCH("toy = glsl(file: 'toy_place.glsl')",
                        FX("scale", ", color: @toy"),
                        "last = grade(color: @fx)"));
    g_autoptr(sheen_plan) plan = compile_file("fused.json", OPTIMISED);
    g_assert_cmpuint(sheen_plan_get_info(plan)->pass_count, ==, 1);
}

static void a_discarded_pixel_shows_nothing_of_an_earlier_frame(void)
{
    static const char *const sketches[] = {
        FX("toy_wipe", ""), FX("toy_wipe", "") "soft = blur(source: @fx, radius: 1)"};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(sketches); i++) {
        g_autoptr(sheen_plan) plan = compile_sketch(sketches[i / 2], i % 2 ? PLAIN : OPTIMISED);
        for (int frame = 0; frame < 4; frame++)
            sheen_picture_free(render_plan(plan, frame * 0.001));
        g_autoptr(sheen_picture) wiped = render_plan(plan, 1);
        g_assert_cmpuint(pixel_at(wiped, 5, 20)[3], ==, 0);
        g_assert_cmpuint(pixel_at(wiped, 38, 20)[3], ==, 255);
    }
}

static void set(sheen_graph *graph, const char *input, const char *value)
{
    g_assert_true(sheen_graph_set_input(graph, shared_registry(), "fx", input, value, NULL));
}

static void values_and_wires_outlast_broken_code(void)
{
    static const char sound[] = "float f(float a, float b)\n{\n\treturn a + b; // \"\\\n\n}\n";
    g_autoptr(sheen_graph) graph = parse_sketch("other = value() fx = glsl()");
    g_autoptr(sheen_report) report = sheen_report_new();
    sheen_wire wire = {.from = "other", .to = "fx", .input = "b"};
    g_assert_false(sheen_graph_connect(graph, shared_registry(), &wire, report));
    set(graph, "code", sound);
    set(graph, "a", "0");
    g_assert_true(sheen_graph_connect(graph, shared_registry(), &wire, report));
    const sheen_node_type *ports = sheen_graph_node_ports(graph, shared_registry(), "fx");
    g_assert_cmpuint(ports->input_count, ==, 4);
    g_autofree char *before = sheen_graph_print(graph, shared_registry(), report);
    expect_contains(before, "[\n      \"float f(float a, float b)\",\n      \"{\",\n");
    expect_contains(before, "\"a\": 0, \"b\": {\"from\": \"other\"}");

    sheen_history *history = sheen_history_new(graph, shared_registry());
    set(graph, "code", "float f(float a,");
    g_assert_true(sheen_history_record(history, graph, 0));
    g_assert_cmpuint(sheen_graph_node_ports(graph, shared_registry(), "fx")->input_count, ==, 2);
    g_autofree char *broken = sheen_graph_print(graph, shared_registry(), report);
    expect_contains(broken, "\"a\": 0, \"b\": {\"from\": \"other\"}");

    g_assert_true(sheen_history_undo(history, graph));
    sheen_history_free(history);
    g_assert_true(sheen_graph_node_ports(graph, shared_registry(), "fx") == ports);
    g_autofree char *code = sheen_graph_get_code(graph, "fx", "code");
    g_assert_cmpstr(code, ==, sound);
}

static void the_command_line_knows_its_ports(void)
{
    write_sketch("set.json", FX("scale", ", color: 1, bye: 2"));
    expect_shell(0,
                 "sheen render set.json --set fx.by=0.25 -o set.png",
                 WORDS("kept but not used", "did you mean \"by\""));
    g_autoptr(sheen_picture) picture = load_picture("set.png");
    g_assert_cmpfloat_with_epsilon(color_at(picture, 0, 0).r, 0.25, 0.004);
}

void add_tests(void)
{
    const sighting sightings[] = {
        {"a default", FX("scale", ", color: [1, 0.5, 0]"), {CENTRE(RGB(0.5, 0.25, 0))}},
        {"a wire and keys",
         FX("scale", ", color: @point.uv, by: {keys: [[0, 0], [2, 1]]}"),
         {AT(1, 0, RGB(UV(1) / 2, 0.25, 0))},
         .seconds = 1},
        {"int, bool and vec2", FX("kinds", ""), {CENTRE(RGB(1, 0.1, 0.2))}},
        {"a bool is a setting", FX("kinds", ", on: false, count: 1"), {CENTRE(RGB(0, 0.2, 0.1))}},
        {"muted", "muted " FX("scale", ", color: [1, 0.5, 0]"), {CENTRE(RGB(1, 0.5, 0))}},
        {"an attribute", FX("place", ""), {AT(1, -1, RGB(UV(1), UV(-1), 0))}},
        {"in a material",
         SKETCH(FX("facing", ""),
                "box = object(mesh: @cube, color: @fx)",
                "view = render(scene: @box, camera: @above)"),
         {CENTRE(GREEN)}},
        {"globals start afresh in each call",
         SKETCH("first = glsl(file: 'count.glsl', step: 0.25)", FX("count", ", step: @first")),
         {CENTRE(GREY(0.5))}},
        {"members named like globals", FX("members", ""), {CENTRE(RGB(0.5, 0.25, 0))}},
        {"Shadertoy's clocks",
         "fps: 20, " FX("toy_clock", ""),
         {CENTRE(FROM_SRGB(0.5, 0.25, 0.2))},
         .seconds = 1},
        {"Shadertoy's mouse",
         FX("toy_mouse", ", iMouse: [0.2, 0.6]"),
         {CENTRE(FROM_SRGB(0.2, 0.6, 0))}},
        {"Shadertoy's channels are sRGB",
         FX("toy_invert", ", iChannel0: '#3366ff'"),
         {CENTRE(FROM_SRGB(0.8, 0.6, 0))}},
        {"Shadertoy's channels repeat",
         FX("toy_beyond", ", iChannel0: @point.uv"),
         {AT(1, -1, RGB(UV(1), UV(-1), 0))}},
        {"Shadertoy's variables start at zero",
         FX("toy_golf", ""),
         {CENTRE(FROM_SRGB(0.4, 0.4, 0.4))}},
        {"uniforms that a Shadertoy declares",
         FX("toy_uniforms", ", iChannel0: '#f00'"),
         {CENTRE(FROM_SRGB(0, 0.5, 1))}},
        {"an out parameter keeps its value",
         FX("toy_out", ""),
         {CENTRE(FROM_SRGB(0.75, 0.75, 0.75))}},
        {"two Shadertoys in one shader",
         SKETCH("one = glsl(file: 'toy_invert.glsl', iChannel0: '#3366ff')",
                "two = glsl(file: 'toy_halve.glsl', iChannel2: '#0000ff')",
                "sum = math(a: @one, b: @two)"),
         {CENTRE(FROM_SRGB(0.8, 0.6, 0.5))}},
        {"Shadertoy at the vertices",
         SKETCH(FX("toy_slide", ""),
                "box = object(mesh: @cube, displacement: @fx)",
                "view = render(scene: @box, camera: @front)"),
         {AT(1.2, 0, WHITE), CENTRE(BLACK)},
         .seconds = 1},
        {"the scene's lights",
         SKETCH(FX("lit", ""),
                "box = object(mesh: @cube, color: @fx)",
                "fill = light(kind: 'ambient', color: '#00f')",
                "view = render(scene: [@box, @fill], camera: @front)"),
         {CENTRE(BLUE)}},
        {"Shadertoy in a material",
         SKETCH(FX("toy_invert", ", iChannel0: '#3366ff'"),
                "box = object(mesh: @cube, color: @fx)",
                "view = render(scene: @box, camera: @front)"),
         {CENTRE(FROM_SRGB(0.8, 0.6, 0))}},
    };
    const refusal refusals[] = {
        {"the driver's error",
         FX("undeclared", "") "last = grade(color: @fx)",
         {"\"fx\"", "line 4", "return missing;"}},
        {"the driver's error in a Shadertoy",
         FX("toy_undeclared", "") "last = grade(color: @fx)",
         {"\"fx\"", "line 5", "fragColor = missing;"}},
        {"an unfinished end",
         FX("unfinished", "") "last = grade(color: @fx)",
         {"\"fx\"", "after its code"}},
        {"the linker's error",
         FX("undefined", "") "last = grade(color: @fx)",
         {"\"fx\"", "float g();"}},
        {"a condition", FX("unended", ""), {"line 2", "`ifdef`"}},
        {"a bracket", FX("unclosed", ""), {"\"fx\"", "line 3", "`(`"}},
        {"a parameter that no port suits", FX("matrix", ""), {"line 2", "sampler2D"}},
        {"a uniform", FX("uniform", ""), {"line 2", "make it a parameter"}},
        {"no result", FX("void", ""), {"line 2", "must return"}},
        {"no code", "fx = glsl()", {"no function"}},
        {"no file", FX("absent", ""), {"cannot read", "absent.glsl"}},
        {"no text", "fx = glsl(code: [1])", {"list of lines"}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *path = g_strconcat(files[i][0], ".glsl", NULL);
        write_text(path, files[i][1]);
    }
    ADD_ROWS(shows, sightings);
    ADD_ROWS(refuses, refusals);
    ADD_TEST(pictures_are_the_right_way_up);
    ADD_TEST(it_fuses_with_its_neighbours);
    ADD_TEST(a_discarded_pixel_shows_nothing_of_an_earlier_frame);
    ADD_TEST(values_and_wires_outlast_broken_code);
    ADD_TEST(the_command_line_knows_its_ports);
}
