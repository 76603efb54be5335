/* The isf node. Each row's shader is written to NAME.fs, with ' for " in its header. */
#include "shell.h"

#include <glib/gstdio.h>
#include <sheen/edit.h>

#define FX(file, more) "fx = isf(file: '" file ".fs'" more ")"
#define PAINT(color) "void main() { gl_FragColor = " color "; }"
#define INPUT(name, type, more) "{'NAME': '" name "', 'TYPE': '" type "'" more "}"
#define FILTER "'INPUTS': [" INPUT("inputImage", "image", "") "]"
#define IN_PASSES(first, rest) PAINT("PASSINDEX == 0 ? " first " : " rest)
#define SIZED(width) "'PASSES': [{'TARGET': 'small', 'WIDTH': '" width "'}]"

/* The varying that is passed last is green. */
#define VARYINGS(name, declarations)                                                               \
    {                                                                                              \
        name, "", declarations "varying vec4 z;\n" PAINT("z"),                                     \
            declarations                                                                           \
            "varying vec4 z;\nvoid main() { isf_vertShaderInit(); z = vec4(0, 1, 0, 1); }"         \
    }

typedef struct shader {
    const char *name, *header, *fragment, *vertex;
} shader;

static const shader shaders[] = {
    {"place", "", PAINT("vec4(isf_FragNormCoord.x, gl_FragCoord.y / RENDERSIZE.y, 0.5, 1)")},
    {"copy", FILTER, PAINT("IMG_THIS_PIXEL(inputImage)")},
    {"invert",
     FILTER,
     PAINT("vec4(1.0 - IMG_THIS_NORM_PIXEL(inputImage).rgb, IMG_THIS_PIXEL(inputImage).a)")},
    {"nested",
     FILTER,
     PAINT("IMG_PIXEL (inputImage, // (a, b\n IMG_SIZE(inputImage) * IMG_NORM_PIXEL(inputImage, "
           "vec2(min(1.0, 2.0), max(0.0, 1.0))).aa * isf_FragNormCoord.yx)")},
    {"old_names",
     FILTER,
     PAINT("vec4(vv_FragNormCoord.x, _inputImage_imgRect.z / 82.0, "
           "texture2DRect(inputImage, _inputImage_imgSize / 2.0).b, !_inputImage_flip)")},
    {"conversions",
     "",
     "const float half_way = 1 / 2.0;\nfloat twice(float x) { return 2 * x; }\n"
     "float none() { return 0; }\n" PAINT("vec4(half_way, twice(1) / 8, none(), 1)")},
    {"old_glsl",
     "",
     "#version 120\nprecision mediump float;\nfloat sample, filter = 0.5;\n"
     "float sign(vec2 a, vec2 b) { return a.x * b.y; }\n" PAINT(
         "vec4(sample, sign(vec2(filter), vec2(filter)), -pow(filter - 1.0, 3.0), 1)")},
    {"numbers",
     "'INPUTS': [{'NAME': 'level', 'TYPE': 'float', 'DEFAULT': 0.2, 'MIN': 0, 'MAX': 0.5},"
     "{'NAME': 'count', 'TYPE': 'long', 'DEFAULT': 5},"
     "{'NAME': 'spot', 'TYPE': 'point2D', 'DEFAULT': [0.1, 0.7]}]",
     PAINT("vec4(level, float(count / 2) / 4.0, spot.y - spot.x, 1)")},
    {"switches",
     "'INPUTS': [{'NAME': 'lit', 'TYPE': 'bool', 'DEFAULT': 1}, {'NAME': 'hit', 'TYPE': 'event'}]",
     PAINT("vec4(lit ? 1 : 0, hit ? 1 : 0, 0, 1)")},
    {"menu",
     "'INPUTS': [{'NAME': 'mode', 'TYPE': 'long', 'VALUES': [2, 4, 8],"
     "'LABELS': ['16', 'Half way', 'High'], 'DEFAULT': 8}]",
     PAINT("vec4(vec3(mode) / 10.0, 1)")},
    {"numbered_menu",
     "'INPUTS': [{'NAME': 'mode', 'TYPE': 'long', 'VALUES': [2, 4], 'LABELS': ['4', '8']}]",
     PAINT("vec4(vec3(mode) / 10.0, 1)")},
    {"tint",
     "'INPUTS': [" INPUT("tint", "color", ", 'DEFAULT': [0.2, 0.4, 0.6, 1]") "]",
     PAINT("tint")},
    {"sound",
     "'INPUTS': [" INPUT("wave", "audio", ", 'MAX': 16") "," INPUT("bands", "audioFFT", "") "]",
     PAINT("vec4(IMG_THIS_PIXEL(wave).r, IMG_THIS_PIXEL(bands).r, IMG_SIZE(wave).x / 64.0, 1)")},
    {"taken_names",
     "'INPUTS': [" INPUT("file", "float", "") "," INPUT("color", "float",
                                                        "") "," INPUT("uv", "float", "") "]",
     PAINT("vec4(file, color, uv, 1)")},
    {"clocks", "", PAINT("vec4(TIME / 2.0, float(FRAMEINDEX) / 100.0, TIMEDELTA * 8.0, 1)")},
    {"sizes",
     "'INPUTS': [{'NAME': 'by', 'TYPE': 'float', 'DEFAULT': 4}], 'PASSES': [{'TARGET': 'small',"
     "'WIDTH': 'floor($WIDTH / $by)', 'HEIGHT': 'max(2, -(1 - $HEIGHT) * 0.5)'}, {}]",
     IN_PASSES("vec4(RENDERSIZE / 100.0, 0, 1)",
               "vec4(IMG_THIS_PIXEL(small).rg, IMG_SIZE(small).x / 100.0, 1)")},
    {"floats",
     "'PASSES': [{'TARGET': 'kept', 'FLOAT': true}, {}]",
     IN_PASSES("vec4(-0.5, 100000.25, 0.75, 0)",
               "vec4(IMG_THIS_PIXEL(kept).rgb * vec3(-1, 1, 1) - vec3(0, 100000, 0), 1)")},
    {"bytes",
     "'PASSES': [{'TARGET': 'kept'}, {}]",
     IN_PASSES("vec4(-0.5, 3, 0.5, 0)", "vec4(IMG_THIS_PIXEL(kept).rgb * 0.5 + 0.25, 1)")},
    {"counter",
     "'PASSES': [{'TARGET': 'sum', 'PERSISTENT': true, 'FLOAT': true}]",
     PAINT("vec4(IMG_THIS_PIXEL(sum).rgb + 0.01, 1)")},
    {"old_counter",
     "'PERSISTENT_BUFFERS': ['sum'], 'PASSES': [{'TARGET': 'sum'}, {}]",
     IN_PASSES("IMG_THIS_PIXEL(sum) + 0.0625", "vec4(IMG_THIS_PIXEL(sum).rgb, 1)")},
    {"delay",
     FILTER ", 'PASSES': [{'TARGET': 'older', 'PERSISTENT': true},"
            "{'TARGET': 'newer', 'PERSISTENT': true}, {}]",
     IN_PASSES("IMG_THIS_PIXEL(newer)",
               "PASSINDEX == 1 ? IMG_THIS_PIXEL(inputImage) : IMG_THIS_PIXEL(older)")},
    {"forgetful",
     "'PASSES': [{'TARGET': 'sum'}, {'TARGET': 'sum'}, {}]",
     PAINT("vec4(IMG_THIS_PIXEL(sum).rgb + 0.125, 1)")},
    {"a folder/import",
     "'IMPORTED': {'map': {'PATH': 'maps\\\\uv.png'}}",
     PAINT("IMG_THIS_PIXEL(map)")},
    {"a folder/old_import",
     "'IMPORTED': [{'NAME': 'map', 'PATH': 'maps/uv.png'}]",
     PAINT("IMG_PIXEL(map, gl_FragCoord.xy)")},
    {"varyings",
     "'INPUTS': [{'NAME': 'level', 'TYPE': 'float', 'DEFAULT': 0.5}]",
     "#if __VERSION__ <= 120\nvarying vec2 pair[2];\n#else\nin vec2 pair[2];\n#endif\n"
     "varying float blue;\n" PAINT("vec4(pair[1], blue, 1)"),
     "varying float unused, blue;\nout vec2 pair[2];\n"
     "void main() { vv_vertShaderInit(); pair[1] = vv_FragNormCoord; blue = level; }"},
    VARYINGS("full", "varying mat4 a[15];\nvarying vec2 b, c;\n"),
    VARYINGS("overfull", "varying mat4 a[15];\nvarying vec2 b, c, d;\n"),
    VARYINGS("full_by_name", "#define N 31\nvarying vec3 a[2 * N];\n"),
    VARYINGS("overfull_by_name", "#define N 63\nvarying vec3 a[N];\n"),
    {"corners",
     "",
     "varying float square;\n" PAINT("vec4(square, 0, 0, 1)"),
     "varying float square;\n"
     "void main() { isf_vertShaderInit(); square = isf_FragNormCoord.x * isf_FragNormCoord.x; }"},
    {"moved",
     "",
     PAINT("vec4(isf_FragNormCoord, 0, 1)"),
     "void main() { isf_vertShaderInit(); gl_Position.w = 2.0; }"},
    {"cut", "", "void main() { if (isf_FragNormCoord.x < 0.5) discard; gl_FragColor = vec4(1); }"},

    {"not_json", "\n'INPUTS': [\n{'NAME' 'a'}]", ""},
    {"no_list", "'INPUTS': 3", ""},
    {"no_name", "'INPUTS': [{'TYPE': 'float'}]", ""},
    {"odd_name", "'INPUTS': [" INPUT("a; b", "float", "") "]", ""},
    {"twice", "'INPUTS': [" INPUT("a", "float", "") "], 'PASSES': [{'TARGET': 'a'}]", ""},
    {"odd_type", "'INPUTS': [" INPUT("a", "vec9", "") "]", ""},
    {"no_path", "'IMPORTED': {'map': {}}", ""},
    {"lost_import", "'IMPORTED': {'map': {'PATH': 'lost.png'}}", PAINT("IMG_THIS_PIXEL(map)")},
    {"odd_variable", SIZED("$DEPTH"), ""},
    {"odd_formula", SIZED("($WIDTH / 2"), ""},
    {"huge", SIZED("$WIDTH * 1000"), PAINT("vec4(1)")},
    {"no_main", "", "void mine() {}"},
    {"unclosed", "", "void main()\n{\n    gl_FragColor = vec4(1;\n}"},
    {"undeclared", "\n'CREDIT': ''\n", "void main()\n{\n    gl_FragColor = missing;\n}"},
    {"bad_vertex", "", PAINT("vec4(1)"), "void main()\n{\n    gl_Position = missing;\n}"},
};

static void write_shader(const shader *self)
{
    g_autofree char *header = g_strdelimit(g_strdup(self->header), "'", '"');
    g_autofree char *text = g_strdup_printf("/*{%s}*/\n%s\n", header, self->fragment);
    g_autofree char *fragment_path = g_strconcat(self->name, ".fs", NULL);
    g_autofree char *vertex_path = g_strconcat(self->name, ".vs", NULL);
    write_text(fragment_path, text);
    if (self->vertex)
        write_text(vertex_path, self->vertex);
}

static color shown_uv(double u, double v)
{
    return FROM_SRGB(u, v, 0.5);
}

static color swapped_uv(double u, double v)
{
    return RGB(v, u, 0);
}

static color every_level(double u, double v)
{
    return RGBA(srgb_decoded(u), srgb_decoded(v), u * v, 1 - u / 2);
}

static void pictures_are_the_right_way_up(void)
{
    expect_formula(FX("place", ""), shown_uv, 1);
    expect_formula(FX("a folder/import", ""), shown_uv, 1);
    expect_formula(FX("a folder/old_import", ""), shown_uv, 1);
    expect_formula(FX("varyings", ""), shown_uv, 1);
}

static void image_calls_may_be_nested(void)
{
    expect_formula(FX("nested", ", inputImage: @point"), swapped_uv, 1);
}

static void a_copy_changes_no_pixel(void)
{
    write_picture("levels.png", (sheen_size){256, 256}, every_level);
    expect_same_sketches(
        "size: [256, 256], photo = image(file: 'levels.png')",
        "size: [256, 256], photo = image(file: 'levels.png')" FX("copy", ", inputImage: @photo"),
        0);
}

static void the_header_gives_the_ports(void)
{
    g_autoptr(sheen_graph) graph = parse_sketch(FX("numbers", ""));
    const sheen_input_desc *inputs =
        sheen_graph_node_ports(graph, shared_registry(), "fx")->desc.inputs;
    g_assert_cmpstr(inputs[1].id, ==, "level");
    g_assert_cmpfloat(inputs[1].slider.max, ==, 0.5F);
    g_assert_cmpstr(inputs[2].id, ==, "count");
    g_assert_true(inputs[2].flags & SHEEN_WHOLE);
    g_assert_cmpstr(inputs[3].id, ==, "spot");
    g_assert_cmpint(inputs[3].type, ==, SHEEN_VEC2);
}

static void a_menus_value_lasts_when_it_becomes_a_socket(void)
{
    g_autoptr(sheen_graph) graph =
        parse_sketch(SKETCH("subgraph inner outputs: [{id: 'color', type: 'color'}], ",
                            FX("menu", ", mode: 4"),
                            "out = graph:out(color: @fx) end v = graph:inner()"));
    g_autoptr(sheen_report) report = sheen_report_new();
    sheen_wire wire = {"in", SHEEN_NEW_SOCKET, "fx", "mode"};
    g_assert_true(sheen_graph_connect(
        sheen_graph_subgraph(graph, "graph:inner"), shared_registry(), &wire, report));
    g_autoptr(sheen_plan) plan = compile_graph(graph, OPTIMISED);
    g_autoptr(sheen_picture) picture = render_plan(plan, 0);
    g_assert_cmpint(pixel_at(picture, 0, 0)[0], ==, 102);
}

static void a_persistent_buffer_is_the_same_alone_as_in_a_sequence(void)
{
    write_sketch("counter.json", FX("counter", ""));
    expect_shell(0,
                 "sheen render counter.json --frames 80-90:5 -o run%02d.png && "
                 "sheen render counter.json --time 3 -o alone.png && cmp run90.png alone.png && "
                 "! cmp run85.png alone.png",
                 NULL);
}

static void add_inputs(void)
{
    const sighting rows[] = {
        {"defaults", FX("numbers", ""), {CENTRE(FROM_SRGB(0.2, 0.5, 0.6))}},
        {"values, keys and wires",
         FX("numbers", ", level: @clock, count: {keys: [[0, 0], [0.8, 6]]}, spot: [0.5, 1]"),
         {CENTRE(FROM_SRGB(0.8, 0.75, 0.5))},
         0.8},
        {"a bool's default, and no event", FX("switches", ""), {CENTRE(RED)}},
        {"true and false", FX("switches", ", lit: false, hit: true"), {CENTRE(GREEN)}},
        {"a bool and an event in time",
         FX("switches", ", lit: {keys: [[0, true], [1, false]], ease: 'step'}, hit: @clock"),
         {CENTRE(GREEN)},
         1},
        {"a menu's default", FX("menu", ""), {CENTRE(FROM_SRGB(0.8, 0.8, 0.8))}},
        {"a menu's label", FX("menu", ", mode: 'Half way'"), {CENTRE(FROM_SRGB(0.4, 0.4, 0.4))}},
        {"a label that is a number", FX("menu", ", mode: 16"), {CENTRE(FROM_SRGB(0.2, 0.2, 0.2))}},
        {"a menu's value", FX("menu", ", mode: 4"), {CENTRE(FROM_SRGB(0.4, 0.4, 0.4))}},
        {"a label before a value",
         FX("numbered_menu", ", mode: 4"),
         {CENTRE(FROM_SRGB(0.2, 0.2, 0.2))}},
        {"a colour's default", FX("tint", ""), {CENTRE(FROM_SRGB(0.2, 0.4, 0.6))}},
        {"a colour", FX("tint", ", tint: [0.5, 0, 1, 0.6]"), {CENTRE(RGBA(0.5, 0, 1, 0.6))}},
        {"pictures are sRGB, with straight alpha",
         FX("invert", ", inputImage: '#3366ff99'"),
         {CENTRE(RGBA(srgb_decoded(0.8), srgb_decoded(0.6), 0, 0.6))}},
        {"pictures stop at white", FX("invert", ", inputImage: 4"), {CENTRE(BLACK)}},
        {"audio is silence", FX("sound", ""), {CENTRE(FROM_SRGB(0.5, 0, 0.25))}},
        {"names that the node has too",
         FX("taken_names", ", file_: 0.2, color: 0.4, uv: 0.6"),
         {CENTRE(FROM_SRGB(0.2, 0.4, 0.6))}},
        {"the clocks", "fps: 20, " FX("clocks", ""), {CENTRE(FROM_SRGB(0.5, 0.2, 0.4))}, 1},
        {"a time of its own", FX("clocks", ", TIME: 1"), {CENTRE(FROM_SRGB(0.5, 0, 0))}},
        {"muted", "muted " FX("invert", ", inputImage: '#f00'"), {CENTRE(RED)}},
    };
    ADD_ROWS(shows, rows);
}

static void add_passes(void)
{
    const sighting rows[] = {
        {"size expressions", FX("sizes", ""), {CENTRE(FROM_SRGB(0.1, 0.2, 0.1))}},
        {"sizes follow inputs and RENDERSIZE",
         FX("sizes", ", by: {keys: [[0, 9], [1, 2]]}, RENDERSIZE: [100, 61]"),
         {CENTRE(FROM_SRGB(0.5, 0.3, 0.5))},
         1},
        {"a float buffer is left alone", FX("floats", ""), {CENTRE(FROM_SRGB(0.5, 0.25, 0.75))}},
        {"any other holds 0 to 1", FX("bytes", ""), {CENTRE(FROM_SRGB(0.25, 0.75, 0.5))}},
        {"a persistent buffer", FX("counter", ""), {CENTRE(FROM_SRGB(0.31, 0.31, 0.31))}, 1},
        {"version 1's persistent buffers",
         FX("old_counter", ""),
         {CENTRE(FROM_SRGB(0.25, 0.25, 0.25))},
         0.1},
        {"a buffer that a later pass draws is a frame old",
         "fps: 10, " FX("delay", ", inputImage: @clock"),
         {CENTRE(GREY(0.4))},
         0.5},
        {"other buffers start each frame empty",
         FX("forgetful", ""),
         {CENTRE(FROM_SRGB(0.375, 0.375, 0.375))},
         1},
        {"two nodes keep their buffers apart",
         "fps: 10, other = isf(file: 'delay.fs', inputImage: @clock)" FX("delay",
                                                                         ", inputImage: @other"),
         {CENTRE(GREY(0.3))},
         0.5},
        {"as many varyings as may be", FX("full", ""), {CENTRE(GREEN)}},
        {"as many, by a macro", FX("full_by_name", ""), {CENTRE(GREEN)}},
        {"a .vs runs at the corners", FX("corners", ""), {CENTRE(FROM_SRGB(0.5, 0, 0))}},
        {"a .vs moves the corners",
         FX("moved", ""),
         {AT(0.5, -0.5, FROM_SRGB(UV(1), UV(-1), 0)), AT(1.5, 0, CLEAR)}},
        {"on an object",
         SKETCH(FX("invert", ", inputImage: '#0ff'"),
                "box = object(mesh: @cube, color: @fx)",
                "view = render(scene: @box, camera: @front)"),
         {CENTRE(RED)}},
    };
    ADD_ROWS(shows, rows);
}

static void add_dialects(void)
{
    const sighting rows[] = {
        {"version 1's names",
         FX("old_names", ", inputImage: '#00f'"),
         {AT(1, 0, FROM_SRGB(UV(1), 0.5, 1))}},
        {"GLSL 4.20's conversions", FX("conversions", ""), {CENTRE(FROM_SRGB(0.5, 0.25, 0))}},
        {"old GLSL", FX("old_glsl", ""), {CENTRE(FROM_SRGB(0, 0.25, 0.125))}},
        {"discard", FX("cut", ""), {AT(-1, 0, CLEAR), AT(1, 0, WHITE)}},
        {"a file from Windows", FX("windows", ""), {CENTRE(RED)}},
    };
    write_text("windows.fs",
               "\xef\xbb\xbf/* Caf\xe9 */\r\n/*\r\n{\"inputs\": [],}\r\n*/\r\n"
               "#define RED \\\r\n vec4(1, 0, 0, 1)\r\n" PAINT("RED"));
    ADD_ROWS(shows, rows);
}

static const refusal refusals[] = {
    {"no file", FX("absent", ""), {"\"fx\"", "cannot read", "absent.fs"}},
    {"no header", FX("bare", ""), {"\"fx\"", "bare.fs", "comment of JSON"}},
    {"broken JSON", FX("not_json", ""), {"not_json.fs", "line 3"}},
    {"no list", FX("no_list", ""), {"INPUTS must be a list"}},
    {"no name", FX("no_name", ""), {"an input has no name"}},
    {"a name that would be code", FX("odd_name", ""), {"\"a; b\"", "GLSL allows"}},
    {"a name used twice", FX("twice", ""), {"\"a\" is used twice"}},
    {"an unknown type", FX("odd_type", ""), {"input \"a\"", "point2D"}},
    {"an import with no path", FX("no_path", ""), {"\"map\"", "PATH"}},
    {"a lost import", FX("lost_import", ""), {"\"fx\"", "lost.png"}},
    {"an unknown variable", FX("odd_variable", ""), {"$DEPTH", "the variables are"}},
    {"a broken formula", FX("odd_formula", ""), {"WIDTH of buffer \"small\"", ") is missing"}},
    {"a huge buffer", FX("huge", ""), {"\"fx\"", "16384"}},
    {"no main", FX("no_main", ""), {"no_main.fs", "void main()"}},
    {"a bracket", FX("unclosed", ""), {"unclosed.fs", "line 4"}},
    {"the driver's error", FX("undeclared", ""), {"undeclared.fs", "line 6", "= missing;"}},
    {"the driver's error in a .vs", FX("bad_vertex", ""), {"bad_vertex.vs", "line 3"}},
    {"too many varyings", FX("overfull", ""), {"\"fx\"", "overfull.vs", "limit of 63"}},
    {"too many, by a macro",
     FX("overfull_by_name", ""),
     {"\"fx\"", "overfull_by_name.vs", "limit of 63"}},
    {"an unknown label", FX("menu", ", mode: 'Hihg'"), {"did you mean \"High\""}},
    {"an unknown value", FX("menu", ", mode: 3"), {"one of: 16, Half way, High"}},
    {"true for a number", FX("numbers", ", count: true"), {"expected a number"}},
};

void add_tests(void)
{
    g_assert_no_errno(g_mkdir_with_parents("a folder/maps", 0755));
    write_picture("a folder/maps/uv.png", (sheen_size){SKETCH_SIDE, SKETCH_SIDE}, shown_uv);
    write_text("bare.fs", PAINT("vec4(1)"));
    for (size_t i = 0; i < G_N_ELEMENTS(shaders); i++)
        write_shader(&shaders[i]);
    add_inputs();
    add_passes();
    add_dialects();
    ADD_ROWS(refuses, refusals);
    ADD_TEST(pictures_are_the_right_way_up);
    ADD_TEST(image_calls_may_be_nested);
    ADD_TEST(a_copy_changes_no_pixel);
    ADD_TEST(the_header_gives_the_ports);
    ADD_TEST(a_menus_value_lasts_when_it_becomes_a_socket);
    ADD_TEST(a_persistent_buffer_is_the_same_alone_as_in_a_sequence);
}
