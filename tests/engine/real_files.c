/* Other people's models, tables and pictures, held against what they are known to hold. */
#include "real_data.h"
#include "scenes.h"
#include "shell.h"

static void png_equals_ffmpegs(const void *path)
{
    g_autofree char *line =
        g_strdup_printf("ffmpeg -v error -y -i '%s' -pix_fmt %s theirs.png", (const char *)path,
                        g_str_has_suffix(path, "16.png") ? "rgba64be" : "rgba");
    expect_shell(0, line, NULL);
    g_autofree char *sketch =
        g_strdup_printf("size: @file, file = image(file: '%s')", (const char *)path);
    g_autoptr(sheen_picture) ours = render_sketch(sketch);
    g_autoptr(sheen_picture) theirs = load_picture("theirs.png");
    expect_same(ours, theirs, g_str_has_suffix(path, "16.png"));
}

#define WHOLE(path) "size: @file, file = image(file: '" path "')"

static void an_exr_equals_ffmpegs(void)
{
    expect_shell(
        0,
        "ffmpeg -v error -apply_trc iec61966_2_1 -i data/exr/Rec709.exr -pix_fmt rgb48be photo.png",
        NULL);
    expect_same_sketches(WHOLE("data/exr/Rec709.exr"), WHOLE("photo.png"), 1);
}

/* In 16 bits: a driver may decode 8-bit sRGB a fraction of a level off, and this table is steep. */
static void a_table_grades_as_ffmpeg_does(void)
{
    expect_shell(0,
                 "cp data/lut/test.CUBE look.cube && ffmpeg -v error -i data/photo/coffee.png "
                 "-pix_fmt rgb48be deep.png &&"
                 "ffmpeg -v error -i deep.png -vf format=rgb48le,lut3d=look.cube graded.png",
                 NULL);
    expect_same_sketches(SKETCH(WHOLE("deep.png"), "graded = lut(file: 'look.cube', color: @file)"),
                         WHOLE("graded.png"), 1);
}

static sheen_picture *render_fitted(const char *format, const char *path)
{
    g_autoptr(GString) sketch = g_string_new(format);
    g_string_replace(sketch, "FILE", path, 1);
    return render_sketch(sketch->str);
}

#define TURNED "rotation: [20, 30, 0], scale: 2"
#define ON_CLEAR "view = render(scene: @thing, camera: @front, background: [0, 0, 0, 0])"

static void a_model_covers_what_its_mesh_does(const void *path)
{
    g_autoptr(sheen_picture) model =
        render_fitted(SKETCH("thing = model(file: 'FILE', fit: true, " TURNED ")", ON_CLEAR), path);
    g_autoptr(sheen_picture) mesh =
        render_fitted(SKETCH("shape = mesh(file: 'FILE', fit: true)",
                             "thing = object(mesh: @shape, two_sided: true, " TURNED ")", ON_CLEAR),
                      path);
    int shared = 0;
    int covered = 0;
    for (int at = 0; at < SKETCH_SIDE * SKETCH_SIDE; at++) {
        bool in_mesh = color_at(mesh, at % SKETCH_SIDE, at / SKETCH_SIDE).a > 0;
        covered += in_mesh;
        shared += in_mesh && color_at(model, at % SKETCH_SIDE, at / SKETCH_SIDE).a > 0;
    }
    g_assert_cmpint(covered, >, 20);
    g_assert_cmpint(shared, >, covered * 9 / 10);
}

#define BOX(form)                                                                                  \
    SKETCH("thing = model(file: 'data/gltf/BoxTextured/" form "', " TURNED ")", ON_CLEAR)

static void the_three_forms_of_gltf_agree(void)
{
    expect_same_sketches(BOX("glTF/BoxTextured.gltf"), BOX("glTF-Binary/BoxTextured.glb"), 0);
    expect_same_sketches(BOX("glTF/BoxTextured.gltf"), BOX("glTF-Embedded/BoxTextured.gltf"), 0);
}

#define GRADED(file, color)                                                                        \
    "graded = lut(file: 'data/lut/" file "', space: 'linear', color: " color ")"

void add_tests(void)
{
    /* Each colour lies on an entry, which was read from the file. */
    const sighting tables[] = {
        {"beyond 0 to 1",
         GRADED("Colour_Correct.cube", "[0.33333, 0.33333, 0]"),
         {CENTRE(RGB(0.294597, 0.294597, 0.069582))}},
        {"a domain for each channel",
         GRADED("eotf_sRGB_3D.cube", "[0.814286, 0.464286, 0.714286]"),
         {CENTRE(RGB(srgb_decoded(0.814286), srgb_decoded(0.464286), srgb_decoded(0.714286)))}},
        {"from Photoshop",
         GRADED("test.CUBE", "[1, 0, 0]"),
         {CENTRE(RGB(0.174347, 0.998230, 0.995087))}},
    };
    if (!link_real_data())
        return;
    ADD_ROWS(shows, tables);
    ADD_TEST(a_table_grades_as_ffmpeg_does);
    ADD_TEST(the_three_forms_of_gltf_agree);
    add_files(png_equals_ffmpegs, "data/png", ".png");
    ADD_TEST(an_exr_equals_ffmpegs);
    add_files(a_model_covers_what_its_mesh_does, "data/gltf/*/*", ".glb");
    for (const char *const *suffix = WORDS(".obj", ".ply", ".stl", ".fbx"); *suffix; suffix++)
        add_files(a_model_covers_what_its_mesh_does, "data/*", *suffix);
}
