/* Reading and writing each kind of file, small and large. The times are those of whole commands, so
 * the small files show mostly what starting costs. */
#include "timing.h"

#include <assimp/cexport.h>
#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <stb_image.h>
#include <stb_image_write.h>
#include <stdio.h>
#include <sys/stat.h>

#define THUMBNAIL "64x36"

static void time_render(const char *what, const char *file, const char *const *arguments)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, SHEEN, "render", NULL);
    g_strv_builder_addv(builder, (const char **)arguments);
    g_auto(GStrv) words = g_strv_builder_end(builder);
    cost spent = time_command((const char *const *)words, 1, 1);
    struct stat status;
    g_assert_no_errno(stat(file, &status));
    printf("%-5s %-22s %7.2f MB: %6.0f ms, CPU %6.0f ms, peak %4.0f MB\n", what, file,
           (double)status.st_size / (1 << 20), spent.wall_ms, spent.cpu_ms, spent.peak_mb);
}

/* `sketch` has FILE for the file's name. */
static void time_reading(const char *sketch, const char *file, const char *frames)
{
    g_autoptr(GString) text = g_string_new(sketch);
    g_string_replace(text, "FILE", file, 0);
    write_sketch("reader.json", text->str);
    time_render("read", file,
                WORDS("reader.json", "--size", THUMBNAIL, "--frames", frames, "-o", "%d.png"));
}

typedef struct format {
    const char *name;
    const char *option; /* for `sheen render`, or the exporter's id */
} format;

static const char *const picture_sizes[] = {"320x180", "3840x2160"};

static void pictures(const void *row)
{
    const format *kind = row;
    for (size_t i = 0; i < G_N_ELEMENTS(picture_sizes); i++) {
        g_autofree char *file = g_strconcat(picture_sizes[i], ".", kind->name, NULL);
        time_render("write", file,
                    WORDS("photo.json", "--size", picture_sizes[i], "-o", file, kind->option));
        time_reading("picture = image(file: 'FILE')", file, "0");
    }
}

static void radiance_pictures(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(picture_sizes); i++) {
        g_autofree char *file = g_strconcat(picture_sizes[i], ".hdr", NULL);
        time_command(
            WORDS(SHEEN, "render", "photo.json", "--size", picture_sizes[i], "-o", "plain.png"), 0,
            1);
        sheen_size size;
        g_autofree float *light = stbi_loadf("plain.png", &size.width, &size.height, NULL, 3);
        g_assert_true(stbi_write_hdr(file, size.width, size.height, 3, light));
        time_reading("picture = image(file: 'FILE')", file, "0");
    }
}

static void ten_frames_of_video(const void *row)
{
    for (const char *const *size = WORDS("320x180", "1920x1080"); *size; size++) {
        g_autofree char *file = g_strconcat(*size, ".", ((const format *)row)->name, NULL);
        time_render("write", file,
                    WORDS("pan.json", "--size", *size, "--frames", "0-9", "-o", file));
        time_reading("clip = video(file: 'FILE')", file, "0-9");
    }
}

/* Hills of `side` by `side` squares, with uvs and without normals. */
static void write_terrain(const char *path, int side)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < (side + 1) * (side + 1); i++) {
        div_t at = div(i, side + 1);
        double u = (double)at.rem / side;
        double v = (double)at.quot / side;
        g_string_append_printf(text, "v %f %f %f\nvt %f %f\n", u, sin(20 * u) * cos(15 * v) / 20,
                               -v, u, v);
    }
    for (int i = 0; i < side * side; i++) {
        int a = i + i / side + 1;
        int b = a + side + 1;
        g_string_append_printf(text, "f %d/%d %d/%d %d/%d\nf %d/%d %d/%d %d/%d\n", a, a, a + 1,
                               a + 1, b, b, a + 1, a + 1, b + 1, b + 1, b, b);
    }
    write_text(path, text->str);
}

static void models(const void *row)
{
    const format *kind = row;
    for (int side = 50; side <= 500; side *= 10) {
        g_autofree char *source = g_strdup_printf("%d_triangles.obj", 2 * side * side);
        g_autofree char *file = g_strdup_printf("%d_triangles.%s", 2 * side * side, kind->name);
        if (!exists(source))
            write_terrain(source, side);
        if (kind->option) {
            const struct aiScene *scene = aiImportFile(source, aiProcess_JoinIdenticalVertices);
            g_assert_cmpint(aiExportScene(scene, kind->option, file, 0), ==, aiReturn_SUCCESS);
            aiReleaseImport(scene);
        }
        time_reading("thing = model(file: 'FILE', fit: true) view = render(scene: @thing)", file,
                     "0");
    }
}

static void look_up_tables(void)
{
    for (int side = 17; side <= 129; side = 8 * side - 7) {
        g_autofree char *file = g_strdup_printf("%d_a_side.cube", side);
        g_autoptr(GString) text = g_string_new(NULL);
        g_string_printf(text, "LUT_3D_SIZE %d\n", side);
        for (int i = 0; i < side * side * side; i++) {
            div_t rest = div(i / side, side);
            g_string_append_printf(text, "%f %f %f\n", sqrt(i % side / (side - 1.0)),
                                   rest.rem / (side - 1.0), rest.quot / (side - 1.0));
        }
        write_text(file, text->str);
        time_reading("graded = lut(color: @point.uv, file: 'FILE')", file, "0");
    }
}

void add_tests(void)
{
    static const format stills[] = {{"png"}, {"16.png", "--depth=16"}, {"jpg"}, {"exr"}};
    static const format videos[] = {{"mp4"}, {"webm"}, {"gif"}};
    static const format meshes[] = {
        {"obj"}, {"glb", "glb2"}, {"ply", "plyb"}, {"stl", "stlb"}, {"fbx", "fbxa"}};
    write_sketch("photo.json",
                 "photo = image(file: 'assets/photo.png') noisy = grain(color: @photo)");
    write_sketch("pan.json", "slide = uv_transform(offset: @clock)"
                             "photo = image(file: 'assets/photo.png', uv: @slide)");
    ADD_ROWS(pictures, stills);
    ADD_TEST(radiance_pictures);
    ADD_ROWS(ten_frames_of_video, videos);
    ADD_ROWS(models, meshes);
    ADD_TEST(look_up_tables);
}
