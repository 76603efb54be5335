/* Models from files. The glTF files here are written by hand, and mostly unlit, so that a pixel
 * shows the material's own colour. */
#include "scenes.h"
#include "shell.h"

#define MODEL(file, more) "thing = model(file: '" file "'" more ")" FROM_FRONT("@thing")
#define MESH(file, color)                                                                          \
    SKETCH("shape = mesh(file: '" file "')",                                                       \
           "shown = mix(a: " color ", b: 1)",                                                      \
           "thing = object(mesh: @shape, color: @shown)",                                          \
           FROM_FRONT("@thing"))
#define SQUARE_OBJ "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\n"
#define PLY_HEADER(format)                                                                         \
    "ply\nformat " format " 1.0\nelement vertex 3\nproperty float x\nproperty float y\n"           \
    "property float z\nproperty uchar red\nproperty uchar green\nproperty uchar blue\n"            \
    "element face 1\nproperty list uchar int vertex_indices\nend_header\n"

static color quarters(double u, double v)
{
    return v > 0.5 ? (u < 0.5 ? RED : GREEN) : (u < 0.5 ? BLUE : RGBA(1, 1, 0, 0));
}

/* Tilts the normal by 0.6 along u and 0.48 along v. */
static color bumps(double u G_GNUC_UNUSED, double v G_GNUC_UNUSED)
{
    return RGB(srgb_decoded(0.8), srgb_decoded(0.74), srgb_decoded(0.82));
}

static void write_bytes(const char *path, const void *data, size_t size)
{
    g_assert_true(g_file_set_contents(path, data, (gssize)size, NULL));
}

/* A square from -1 to 1 that faces +Z. Its accessors are 0 positions, 1 indices, 2 normals, 3 uvs,
 * 4 uvs with u mirrored, 5 the tangents of those, and 6 colours. */
static void write_square_buffer(void)
{
    const struct {
        float positions[12];
        uint32_t indices[6];
        float normals[12], uvs[8], mirrored_uvs[8], tangents[16], colors[12];
    } square = {
        {-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0},
        {0, 1, 2, 0, 2, 3},
        {0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1},
        {0, 1, 1, 1, 1, 0, 0, 0},
        {1, 1, 0, 1, 0, 0, 1, 0},
        {-1, 0, 0, -1, -1, 0, 0, -1, -1, 0, 0, -1, -1, 0, 0, -1},
        {0.5F, 0.25F, 1, 0.5F, 0.25F, 1, 0.5F, 0.25F, 1, 0.5F, 0.25F, 1},
    };
    write_bytes("square.bin", &square, sizeof square);
}

#define FLOATS(offset, type)                                                                       \
    "{'bufferView':0,'byteOffset':" #offset ",'componentType':5126,'count':4,'type':'" type "'}"
#define UNLIT "'extensions':{'KHR_materials_unlit':{}},"
#define TEXTURED(more) "'pbrMetallicRoughness':{'baseColorTexture':{'index':0" more "}}"
#define BUMPY "'normalTexture':{'index':1},'pbrMetallicRoughness':{'metallicFactor':0}"

static void write_gltf(const char *path, const char *node, const char *attributes,
                       const char *material)
{
    g_autofree char *png = NULL;
    size_t size = 0;
    g_assert_true(g_file_get_contents("bumps.png", &png, &size, NULL));
    g_autofree char *embedded = g_base64_encode((const guchar *)png, size);
    g_autofree char *text = g_strdup_printf(
        "{'asset':{'version':'2.0'},'scene':0,'scenes':[{'nodes':[0]}],"
        "'extensionsUsed':['KHR_materials_unlit','KHR_texture_transform'],"
        "'nodes':[{%s 'children':[1]},{'mesh':0}],'materials':[{%s}],"
        "'meshes':[{'primitives':[{'attributes':{'POSITION':0,%s},'indices':1,'material':0}]}],"
        "'textures':[{'source':0,'sampler':0},{'source':1}],'samplers':[{'wrapS':33071}],"
        "'images':[{'uri':'four%%20quarters.png'},{'uri':'data:image/png;base64,%s'}],"
        "'buffers':[{'uri':'square.bin','byteLength':296}],"
        "'bufferViews':[{'buffer':0,'byteLength':296}],'accessors':[%s,"
        "{'bufferView':0,'byteOffset':48,'componentType':5125,'count':6,'type':'SCALAR'},"
        "%s,%s,%s,%s,%s]}",
        node,
        material,
        attributes,
        embedded,
        FLOATS(0, "VEC3"),
        FLOATS(72, "VEC3"),
        FLOATS(120, "VEC2"),
        FLOATS(152, "VEC2"),
        FLOATS(184, "VEC4"),
        FLOATS(248, "VEC3"));
    write_text(path, g_strdelimit(text, "'", '"'));
}

static void write_gltf_files(void)
{
#define UVS "'TEXCOORD_0':3"
#define TRANSFORM(what) ",'extensions':{'KHR_texture_transform':{" what "}}"
    write_picture("four quarters.png", (sheen_size){16, 16}, quarters);
    write_picture("bumps.png", (sheen_size){1, 1}, bumps);
    write_square_buffer();
    write_gltf("opaque.gltf", "", UVS, UNLIT TEXTURED(""));
    expect_shell(0,
                 "sed 's/\"mesh\":0}]/\"mesh\":0,\"skin\":0}],\"skins\":[{\"joints\":[0]}]/' "
                 "opaque.gltf >skinned.gltf && grep -q joints skinned.gltf",
                 NULL);
    write_gltf("mask.gltf", "", UVS, UNLIT "'alphaMode':'MASK'," TEXTURED(""));
    write_gltf("blend.gltf",
               "'translation':[1,0,0],",
               UVS,
               UNLIT "'alphaMode':'BLEND','pbrMetallicRoughness':{'baseColorFactor':[1,0,0,0.25]}");
    write_gltf("colors.gltf",
               "",
               "'COLOR_0':6",
               UNLIT "'pbrMetallicRoughness':{'baseColorFactor':[1,1,0.5,1]}");
    write_gltf("flipped.gltf", "'scale':[-1,1,1],", UVS, UNLIT TEXTURED(""));
    write_gltf("far.gltf", "'translation':[50,7,0],'scale':[20,10,1],", UVS, UNLIT TEXTURED(""));
    write_gltf(
        "shifted.gltf", "", UVS, UNLIT TEXTURED(TRANSFORM("'offset':[-0.4,0.5],'scale':[1,1]")));
    write_gltf(
        "turned.gltf", "", UVS, UNLIT TEXTURED(TRANSFORM("'rotation':1.5707963,'offset':[0,1]")));
    write_gltf(
        "glowing.gltf", "", UVS, "'emissiveFactor':[0.5,0.25,1],'emissiveTexture':{'index':0}");
    write_gltf("bumpy.gltf", "", "'NORMAL':2," UVS, BUMPY);
    write_gltf("mirrored.gltf", "", "'NORMAL':2,'TEXCOORD_0':4", BUMPY);
    write_gltf("given.gltf", "", "'NORMAL':2,'TEXCOORD_0':4,'TANGENT':5", BUMPY);
}

static void write_other_files(void)
{
    write_text("two.obj", "mtllib two.mtl\n" SQUARE_OBJ "usemtl a\nf 1 2 3\nusemtl b\nf 1 3 4\n");
    write_text("two.mtl", "newmtl a\nKd 0 0 0\nKe 1 0 0\nnewmtl b\nKd 0 0 0\nKe 0 0 1\n");
    /* Its two halves share the vertices of a seam at which u turns back. */
    write_text("seam.obj",
               SQUARE_OBJ "v 0 -1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n"
                          "f 1/1 5/2 6/3 4/4\nf 5/2 2/1 3/4 6/3\n");
    write_text("gentle.obj", SQUARE_OBJ "v 0 -1 0.2\nv 0 1 0.2\nf 1 5 6 4\nf 5 2 3 6\n");
    write_text("sharp.obj", SQUARE_OBJ "v 0 -1 1\nv 0 1 1\nf 1 5 6 4\nf 5 2 3 6\n");
    write_text("one.stl",
               "solid one\nfacet normal 0 0 0\nouter loop\nvertex -1 -1 0\n"
               "vertex 1 -1 0\nvertex 0 1 0\nendloop\nendfacet\nendsolid");
    write_text("hollow.ply", "ply\nformat ascii 1.0\nelement vertex 2000000000\nend_header\n");
    write_text("one.ply",
               PLY_HEADER("ascii") "-1 -1 0 188 0 0\n1 -1 0 188 0 0\n0 1 0 188 0 0\n3 0 1 2");
    const char binary[] = PLY_HEADER("binary_big_endian") "\xbf\x80\0\0\xbf\x80\0\0\0\0\0\0\0\xff\0"
                                                          "\x3f\x80\0\0\xbf\x80\0\0\0\0\0\0\0\xff\0"
                                                          "\0\0\0\0\x3f\x80\0\0\0\0\0\0\0\xff\0"
                                                          "\3\0\0\0\0\0\0\0\1\0\0\0\2";
    write_bytes("binary.ply", binary, sizeof binary - 1);
    const char newline[] =
        PLY_HEADER("binary_little_endian") "\n\0\x80\xbf\0\0\x80\xbf\0\0\0\0\0\0\0"
                                           "\0\0\x80\x3f\0\0\x80\xbf\0\0\0\0\0\0\0"
                                           "\0\0\0\0\0\0\x80\x3f\0\0\0\0\0\0\0"
                                           "\3\0\0\0\0\1\0\0\0\2\0\0\0";
    write_bytes("newline.ply", newline, sizeof newline - 1);
    write_text("points.obj", SQUARE_OBJ "p 1 2 3\n");
}

/* An unlit white square, in the last of `depth` nodes that lie each in the one before. */
static void write_deep_gltf(const char *path, int depth)
{
    g_autoptr(GString) between = g_string_new("'children':[1]}");
    for (int node = 2; node < depth; node++)
        g_string_append_printf(between, ", {'name':'[\\'{', 'children' : [ %d ]}", node);
    write_gltf(path, "", UVS, UNLIT "'name':'white'");
    g_autofree char *shallow = read_text(path);
    g_autoptr(GString) text = g_string_new(shallow);
    g_string_replace(text, "\"children\":[1]}", g_strdelimit(between->str, "'", '"'), 1);
    write_text(path, text->str);
}

static void write_deep_text_fbx(const char *path, int depth)
{
    g_autoptr(GString) text = g_string_new(
        "; FBX 7.4.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7400\n}\nObjects: {\n"
        "Geometry: 99999, \"Geometry::\", \"Mesh\" {\n"
        "Vertices: *9 {\na: -100,-100,0,100,-100,0,0,100,0\n}\n"
        "PolygonVertexIndex: *3 {\na: 0,1,-3\n}\n}\n");
    for (int node = 1; node <= depth; node++)
        g_string_append_printf(text, "Model: %d, \"Model::n%d\", \"Mesh\" {\n}\n", node, node);
    g_string_append(text, "}\nConnections: {\n");
    for (int node = 1; node <= depth; node++)
        g_string_append_printf(text, "C: \"OO\",%d,%d\n", node, node - 1);
    g_string_append_printf(text, "C: \"OO\",99999,%d\n}\n", depth);
    write_text(path, text->str);
}

static void append_fbx_id(GString *bytes, int id)
{
    guint64 stored = GUINT64_TO_LE((guint64)id);
    g_string_append_len(g_string_append_c(bytes, 'L'), (const char *)&stored, sizeof stored);
}

/* Only the names and properties of its records, which is enough to be refused. */
static void write_deep_binary_fbx(const char *path, int depth)
{
    g_autoptr(GString) bytes = g_string_new("Kaydara FBX Binary  ");
    for (int node = 1; node <= depth; node++) {
        append_fbx_id(g_string_append(bytes, "\5Model"), node);
        append_fbx_id(g_string_append_len(bytes, "\1CS\2\0\0\0OO", 9), node);
        append_fbx_id(bytes, node - 1);
    }
    write_bytes(path, bytes->str, bytes->len);
}

static void write_deep_files(void)
{
    write_deep_gltf("deep.gltf", 2000);
    write_deep_gltf("deeper.gltf", 2001);
    write_deep_gltf("deepest.gltf", 30000);
    write_deep_text_fbx("deep.fbx", 2000);
    write_deep_text_fbx("deepest.fbx", 30000);
    write_deep_binary_fbx("binary.fbx", 30000);
    g_autofree char *brackets = g_strnfill(1000000, '[');
    g_autofree char *extras = g_strconcat("'extras':", brackets, NULL);
    write_gltf("brackets.gltf", extras, UVS, UNLIT "'name':'white'");
    g_autoptr(GString) scopes = g_string_new(NULL);
    for (int i = 0; i < 100000; i++)
        g_string_append(scopes, "Objects: {\n");
    write_text("brackets.fbx", scopes->str);
    write_gltf("circle.gltf", "'children':[1]},{'children':[0]},{", UVS, UNLIT "'name':'white'");
}

static sheen_plan *compile_with(sheen_assets *assets, const char *sketch, sheen_report *report)
{
    g_autoptr(sheen_graph) graph = parse_sketch(sketch);
    sheen_compile_options options = {shared_registry(), assets, .allow_placeholders = true};
    sheen_plan *plan = sheen_plan_compile(graph, &options, report);
    g_assert_nonnull(plan);
    return plan;
}

static void a_change_to_a_side_file_shows_and_old_plans_last(void)
{
    const char *sketch = MODEL("side.obj", "");
    sheen_assets *assets = sheen_assets_new();
    g_autoptr(sheen_report) report = sheen_report_new();
    write_text("side.obj", "mtllib side.mtl\n" SQUARE_OBJ "usemtl a\nf 1 2 3 4\n");
    sheen_plan_unref(compile_with(assets, sketch, report));
    g_autofree char *warnings = report_text(report);
    expect_contains(warnings, "put \"side.mtl\" beside it");

    write_text("side.mtl", "newmtl a\nKd 0 0 0\nKe 1 0 0\n");
    g_autoptr(sheen_plan) red = compile_with(assets, sketch, report);
    write_text("side.mtl", "newmtl a\nKd 0 0 0\nKe 0 1 0\n");
    g_autoptr(sheen_plan) green = compile_with(assets, sketch, report);
    g_autoptr(sheen_plan) again = compile_with(assets, sketch, report);
    sheen_assets_free(assets);

    /* A mesh's signature holds the address of its load, so these came from one. */
    sheen_size size = {8, 8};
    g_assert_cmpuint(
        sheen_plan_signature(green, 0, size), ==, sheen_plan_signature(again, 0, size));
    g_autoptr(sheen_picture) before = render_plan(red, 0);
    g_autoptr(sheen_picture) after = render_plan(green, 0);
    g_assert_cmpfloat(color_at(before, 20, 20).r, ==, 1);
    g_assert_cmpfloat(color_at(after, 20, 20).g, ==, 1);
    g_assert_cmpfloat(color_at(after, 20, 20).r, <, 0.1);
}

static void an_obj_file_goes_without_a_missing_texture_until_it_comes(void)
{
    const char *sketch = MODEL("bare.obj", "");
    sheen_assets *assets = sheen_assets_new();
    g_autoptr(sheen_report) report = sheen_report_new();
    write_text("bare.obj",
               "mtllib bare.mtl\n" SQUARE_OBJ "vt 0.25 0.75\nusemtl a\nf 1/1 2/1 3/1 4/1");
    write_text("bare.mtl", "newmtl a\nKd 0 1 0\nmap_Kd C:\\Users\\me\\paint.png");
    g_autoptr(sheen_plan) bare = compile_with(assets, sketch, report);
    g_autofree char *warnings = report_text(report);
    expect_contains(warnings, "paint.png\" is missing");
    write_picture("paint.png", (sheen_size){16, 16}, quarters);
    g_autoptr(sheen_plan) painted = compile_with(assets, sketch, report);
    sheen_assets_free(assets);
    g_autoptr(sheen_picture) green = render_plan(bare, 0);
    g_autoptr(sheen_picture) red = render_plan(painted, 0);
    g_assert_cmpfloat(color_at(green, 20, 20).g, >, 0.3);
    g_assert_cmpfloat(color_at(red, 20, 20).r, >, 0.3);
    g_assert_cmpfloat(color_at(red, 20, 20).g, <, 0.05);
}

static void the_plan_lists_every_file(void)
{
    g_autoptr(sheen_plan) plan = compile_sketch(MODEL("opaque.gltf", ""), OPTIMISED);
    g_autofree char *files = g_strjoinv("\n", (char **)sheen_plan_get_info(plan)->files);
    for (const char *const *name = WORDS("opaque.gltf", "square.bin", "four quarters.png"); *name;
         name++)
        expect_contains(files, *name);
}

static void an_editor_gets_a_stand_in(void)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    g_autoptr(sheen_plan) plan = compile_with(NULL, MODEL("gone.glb", ""), report);
    g_autoptr(sheen_picture) picture = render_plan(plan, 0);
    g_assert_cmpint(sheen_report_get(report, 0)->severity, ==, SHEEN_WARNING);
    g_assert_cmpfloat(color_at(picture, 20, 20).r, >, 0.5);
    expect_contains(sheen_plan_get_info(plan)->files[0], "gone.glb");
}

static void every_cut_is_refused(const void *path)
{
    g_autofree char *bytes = NULL;
    size_t size = 0;
    g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));
    g_autofree char *cut = g_strconcat("cut", strrchr(path, '.'), NULL);
    g_autofree char *sketch = g_strdup_printf(MODEL("%s", ""), cut);
    for (size_t length = 0; length < size; length += 1 + size / 100) {
        write_bytes(cut, bytes, length);
        expect_refusal(sketch, WORDS("node \"thing\": cannot read", cut));
    }
}

/* Under a sun from above and from one side. */
#define LIT(file, x)                                                                               \
    SKETCH("thing = model(file: '" file "')",                                                      \
           "sun = light(direction: [" x ", -1, -1], shadows: false)",                              \
           FROM_FRONT("@thing, @sun"))

static void bumps_follow_mirrored_uvs(void)
{
    g_autoptr(sheen_picture) towards = render_sketch(LIT("bumpy.gltf", "-1"));
    g_autoptr(sheen_picture) away = render_sketch(LIT("bumpy.gltf", "1"));
    /* The cosines to the sun, less the 4 % that the surface mirrors. */
    g_assert_cmpfloat_with_epsilon(color_at(towards, 20, 20).g, 0.96 * 1.72 / sqrt(3), 0.03);
    g_assert_cmpfloat_with_epsilon(color_at(away, 20, 20).g, 0.96 * 0.52 / sqrt(3), 0.03);
    expect_same_sketches(LIT("mirrored.gltf", "1"), LIT("bumpy.gltf", "-1"), 1);
    expect_same_sketches(LIT("given.gltf", "1"), LIT("bumpy.gltf", "-1"), 1);
}

#define CORNERS(top_left, top_right, bottom_left, bottom_right)                                    \
    {                                                                                              \
        AT(-0.5, 0.5, top_left), AT(0.5, 0.5, top_right), AT(-0.5, -0.5, bottom_left),             \
            AT(0.5, -0.5, bottom_right)                                                            \
    }
#define YELLOW RGB(1, 1, 0)
#define IN_THE_DARK(file)                                                                          \
    SKETCH("thing = model(file: '" file "')",                                                      \
           "dark = light(kind: 'ambient', intensity: 0)",                                          \
           FROM_FRONT("@thing, @dark"))

void add_tests(void)
{
    const sighting sightings[] = {
        {"opaque ignores alpha", MODEL("opaque.gltf", ""), CORNERS(RED, GREEN, BLUE, YELLOW)},
        {"a skin is ignored", MODEL("skinned.gltf", ""), CORNERS(RED, GREEN, BLUE, YELLOW)},
        {"mask cuts holes", MODEL("mask.gltf", ""), CORNERS(RED, GREEN, BLUE, BLACK)},
        {"blend", MODEL("blend.gltf", ""), {AT(1.5, 0, RGB(0.25, 0, 0)), AT(-0.5, 0, BLACK)}},
        {"vertex colours", MODEL("colors.gltf", ""), {CENTRE(RGB(0.5, 0.25, 0.5))}},
        {"a mirrored node keeps its front",
         MODEL("flipped.gltf", ""),
         CORNERS(GREEN, RED, YELLOW, BLUE)},
        {"the back is culled", MODEL("opaque.gltf", ", rotation: [0, 180, 0]"), {CENTRE(BLACK)}},
        {"fit",
         MODEL("far.gltf", ", fit: true, scale: 2"),
         {AT(-0.8, 0.3, RED), AT(0.8, 0.3, GREEN), AT(-0.8, 0.7, BLACK), AT(1.2, 0.3, BLACK)}},
        {"uv offset, clamped in u and repeated in v",
         MODEL("shifted.gltf", ""),
         CORNERS(BLUE, BLUE, RED, RED)},
        {"uv rotation", MODEL("turned.gltf", ""), CORNERS(BLUE, RED, YELLOW, GREEN)},
        {"emission",
         IN_THE_DARK("glowing.gltf"),
         {AT(-0.5, 0.5, RGB(0.5, 0, 0)), AT(0.5, 0.5, RGB(0, 0.25, 0))}},
        {"materials of an OBJ file",
         IN_THE_DARK("two.obj"),
         {AT(0.5, -0.5, RED), AT(-0.5, 0.5, BLUE)}},
        {"a mesh has all the parts",
         MESH("two.obj", "@point.normal"),
         {AT(0.5, -0.5, VECTOR(0, 0, 1)), AT(-0.5, 0.5, VECTOR(0, 0, 1))}},
        {"tangents part at a mirrored seam",
         MESH("seam.obj", "@point.tangent"),
         {AT(-0.1, 0, VECTOR(1, 0, 0)), AT(0.1, 0, VECTOR(-1, 0, 0))}},
        {"a gentle edge is smoothed",
         MESH("gentle.obj", "@point.normal"),
         {AT(0.1, 0, VECTOR(0.0197, 0, 1))}},
        {"a sharp edge stays",
         MESH("sharp.obj", "@point.normal"),
         {AT(0.1, 0, VECTOR(M_SQRT1_2, 0, M_SQRT1_2))}},
        {"STL with empty normals", MESH("one.stl", "@point.normal"), {CENTRE(VECTOR(0, 0, 1))}},
        {"PLY colours are sRGB",
         SKETCH("thing = model(file: 'one.ply')",
                "even = light(kind: 'ambient')",
                FROM_FRONT("@thing, @even")),
         {CENTRE(RGB(0.505, 0.016, 0.016))},
         .levels = 4},
        {"PLY data that starts with a newline",
         MESH("newline.ply", "@point.normal"),
         {CENTRE(VECTOR(0, 0, 1))}},
        {"glTF nodes at the limit of nesting", MODEL("deep.gltf", ""), {CENTRE(WHITE)}},
        {"FBX nodes at the limit of nesting",
         MESH("deep.fbx", "@point.normal"),
         {CENTRE(VECTOR(0, 0, 1))}},
        {"binary PLY", MESH("binary.ply", "@point.normal"), {CENTRE(VECTOR(0, 0, 1))}},
    };
    const refusal refusals[] = {
        {"missing", MODEL("gone.glb", ""), {"gone.glb", "No such file"}},
        {"a picture", MODEL("bumps.png", ""), {"bumps.png", "not a glTF"}},
        {"vertices of nothing", MODEL("hollow.ply", ""), {"hollow.ply", "damaged"}},
        {"one node too deep", MODEL("deeper.gltf", ""), {"deeper.gltf", "nodes nest", "2000"}},
        {"deep glTF nodes", MODEL("deepest.gltf", ""), {"deepest.gltf", "nodes nest"}},
        {"deep FBX nodes", MODEL("deepest.fbx", ""), {"deepest.fbx", "nodes nest"}},
        {"deep binary FBX nodes", MODEL("binary.fbx", ""), {"binary.fbx", "nodes nest"}},
        {"nodes in a circle", MODEL("circle.gltf", ""), {"circle.gltf", "in a circle"}},
        {"deep JSON", MODEL("brackets.gltf", ""), {"brackets.gltf", "brackets nest"}},
        {"deep FBX scopes", MODEL("brackets.fbx", ""), {"brackets.fbx", "brackets nest"}},
        {"only points", MESH("points.obj", "1"), {"node \"shape\"", "points.obj", "no triangles"}},
    };
    write_gltf_files();
    write_other_files();
    write_deep_files();
    ADD_ROWS(shows, sightings);
    ADD_ROWS(refuses, refusals);
    for (const char *const *path = WORDS("one.ply", "binary.ply", "one.stl", "opaque.gltf"); *path;
         path++)
        add_test_with(every_cut_is_refused, *path, strlen(*path) + 1, "/cut/%s", *path);
    ADD_TEST(bumps_follow_mirrored_uvs);
    ADD_TEST(a_change_to_a_side_file_shows_and_old_plans_last);
    ADD_TEST(an_obj_file_goes_without_a_missing_texture_until_it_comes);
    ADD_TEST(the_plan_lists_every_file);
    ADD_TEST(an_editor_gets_a_stand_in);
}
