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

enum { SMALL, LARGE, SIZE_COUNT };

/* Of one thing that is done to a small file and to a large one. */
typedef struct trial {
    cost spent[SIZE_COUNT];
    char *files[SIZE_COUNT];
} trial;

static void trial_clear(trial *self)
{
    g_free(self->files[SMALL]);
    g_free(self->files[LARGE]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(trial, trial_clear)

static void print_row(const char *verb, const trial *self)
{
    struct stat status;
    g_assert_no_errno(stat(self->files[LARGE], &status));
    printf("| %s %s | %.0f | %.1f | %.0f | %.0f | %.0f |\n", verb, strchr(self->files[LARGE], '.'),
           self->spent[SMALL].wall_ms, (double)status.st_size / (1 << 20),
           self->spent[LARGE].wall_ms, self->spent[LARGE].cpu_ms, self->spent[LARGE].peak_mb);
}

/* `sketch` has FILE for the file's name. */
static void time_reading(trial *self, const char *sketch, const char *frames)
{
    for (int i = 0; i < SIZE_COUNT; i++) {
        g_autoptr(GString) text = g_string_new(sketch);
        g_string_replace(text, "FILE", self->files[i], 0);
        write_sketch("reader.json", text->str);
        self->spent[i] = time_command(WORDS(SHEEN, "render", "reader.json", "--size", THUMBNAIL,
                                            "--frames", frames, "-o", "%d.png"),
                                      1, 1);
    }
    print_row("read", self);
}

typedef struct format {
    const char *name;
    const char *option; /* for `sheen render`, or the exporter's id */
} format;

static trial time_writing(const char *graph, const format *kind, const char *large_size)
{
    trial self = {0};
    for (int i = 0; i < SIZE_COUNT; i++) {
        const char *size = i == LARGE ? large_size : "320x180";
        self.files[i] = g_strconcat(size, ".", kind->name, NULL);
        self.spent[i] = time_command(
            WORDS(SHEEN, "render", graph, "--size", size, "-o", self.files[i], kind->option), 1, 1);
    }
    return self;
}

#define READ_PICTURE "picture = image(file: 'FILE')"
#define ULTRA_HD "3840x2160"

static void pictures(const void *kind)
{
    g_auto(trial) self = time_writing("photo.json", kind, ULTRA_HD);
    print_row("write", &self);
    time_reading(&self, READ_PICTURE, "0");
}

static void radiance_pictures(void)
{
    g_auto(trial) plain = time_writing("photo.json", &(format){"jpg"}, ULTRA_HD);
    trial self = {.files = {"small.hdr", "large.hdr"}};
    for (int i = 0; i < SIZE_COUNT; i++) {
        sheen_size size;
        g_autofree float *light = stbi_loadf(plain.files[i], &size.width, &size.height, NULL, 3);
        g_assert_true(stbi_write_hdr(self.files[i], size.width, size.height, 3, light));
    }
    time_reading(&self, READ_PICTURE, "0");
}

static void ten_frames_of_video(const void *kind)
{
    g_auto(trial) self = time_writing("pan.json", kind, "1920x1080");
    print_row("write", &self);
    time_reading(&self, "clip = video(file: 'FILE')", "0-9");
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
    g_auto(trial) self = {0};
    for (int i = 0; i < SIZE_COUNT; i++) {
        int side = i == LARGE ? 500 : 50;
        g_autofree char *source = g_strdup_printf("%d.obj", side);
        self.files[i] = g_strdup_printf("%d.%s", side, kind->name);
        if (!exists(source))
            write_terrain(source, side);
        if (kind->option) {
            const struct aiScene *scene = aiImportFile(source, aiProcess_JoinIdenticalVertices);
            g_assert_cmpint(aiExportScene(scene, kind->option, self.files[i], 0), ==,
                            aiReturn_SUCCESS);
            aiReleaseImport(scene);
        }
    }
    time_reading(&self, "thing = model(file: 'FILE', fit: true) view = render(scene: @thing)", "0");
}

static void write_table(const char *path, int side)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "LUT_3D_SIZE %d\n", side);
    for (int i = 0; i < side * side * side; i++) {
        div_t rest = div(i / side, side);
        g_string_append_printf(text, "%f %f %f\n", sqrt(i % side / (side - 1.0)),
                               rest.rem / (side - 1.0), rest.quot / (side - 1.0));
    }
    write_text(path, text->str);
}

static void look_up_tables(void)
{
    trial self = {.files = {"small.cube", "large.cube"}};
    write_table(self.files[SMALL], 17);
    write_table(self.files[LARGE], 129);
    time_reading(&self, "graded = lut(color: @point.uv, file: 'FILE')", "0");
}

void add_tests(void)
{
    static const format stills[] = {{"png"}, {"16.png", "--depth=16"}, {"jpg"}, {"exr"}};
    static const format videos[] = {{"mp4"}, {"webm"}, {"gif"}};
    static const format meshes[] = {
        {"obj"}, {"glb", "glb2"}, {"ply", "plyb"}, {"stl", "stlb"}, {"fbx", "fbxa"}};
    write_sketch("photo.json",
                 "photo = image(file: 'assets/photo.png') noisy = grain(color: @photo)");
    write_sketch("pan.json", "fps: 10, duration: 1, slide = uv_transform(offset: @clock)"
                             "photo = image(file: 'assets/photo.png', uv: @slide)");
    print_heading("| | small, ms | large file, MB | ms | CPU, ms | peak memory, MB |");
    ADD_ROWS(pictures, stills);
    ADD_TEST(radiance_pictures);
    ADD_ROWS(ten_frames_of_video, videos);
    ADD_ROWS(models, meshes);
    ADD_TEST(look_up_tables);
}
