/* A project gives the same picture wherever it lies, and the names in it are only ever files. */
#include "shell.h"

#define AWKWARD "my work/氷 é (1) $x %d"

/* It reads a file of each kind, with SEPARATOR after the folder's name. */
#define PROJECT(SEPARATOR)                                                                         \
    SKETCH("photo = image(file: 'médias 1" SEPARATOR "写真 a.png')",                               \
           "clip = video(file: 'médias 1" SEPARATOR "клип.mp4')",                                  \
           "frames = video(file: '.." SEPARATOR "p" SEPARATOR "médias 1" SEPARATOR "кадр 0.png')", \
           "thing = model(file: 'médias 1" SEPARATOR "模型.obj')",                                 \
           "view = render(scene: @thing, camera: @front)",                                         \
           "one = mix(a: @photo, b: @clip) two = mix(a: @frames, b: @view)",                       \
           "all = mix(a: @one, b: @two)",                                                          \
           "dim = lut(color: @all, file: 'médias 1" SEPARATOR "τόνος.cube')")

static void write_project(void)
{
    write_sketch("p/graph.json", PROJECT("/"));
    write_sketch("p/windows.json", PROJECT("\\\\"));
    write_text("p/médias 1/τόνος.cube", "LUT_1D_SIZE 2\n0.25 0.25 0.25\n0.75 0.75 0.75\n");
    write_text("p/médias 1/模型.obj", "mtllib 模型.mtl\nusemtl a\nv -1.5 -1.5 0\nv 1.5 -1.5 0\n"
                                      "v 0 1.5 0\nvt 0 0\nvt 1 0\nvt 0.5 1\nf 1/1 2/2 3/3\n");
    write_text("p/médias 1/模型.mtl", "newmtl a\nmap_Kd maps\\木.png\n");
    expect_shell(
        0,
        "m='p/médias 1' && mkdir \"$m/maps\" && cp assets/tile.png \"$m/maps/木.png\" &&"
        "cp assets/photo.png \"$m/写真 a.png\" && sheen render red.json -o \"$m/клип.mp4\" &&"
        "sheen render red.json -o \"$m/кадр %d.png\" && sheen render p/graph.json -o first.png &&"
        "mkdir -p '" AWKWARD "' && mv p '" AWKWARD "' && ln -s '" AWKWARD "/p' link",
        NULL);
}

typedef struct way {
    const char *name, *line;
} way;

static void the_picture_is_the_same(const void *row)
{
    g_auto(outcome) result = shell(
        0, "top=$PWD; %s -o \"$top/другой 1.png\" && cmp \"$top/first.png\" \"$top/другой 1.png\"",
        ((const way *)row)->line);
    g_assert_cmpstr(result.err, ==, "");
}

static void a_name_is_only_a_file(const void *name)
{
    g_autofree char *sketch = g_strdup_printf("clip = video(file: '%s')", (const char *)name);
    write_sketch("named.json", sketch);
    G_GNUC_UNUSED g_auto(outcome) result =
        shell(0, "sheen render red.json -o '%s' && sheen render named.json -o named.png",
              (const char *)name);
    g_autoptr(sheen_picture) picture = load_picture("named.png");
    g_assert_cmpfloat_with_epsilon(color_at(picture, 9, 9).r, 1, 0.02);
    g_assert_false(exists("ran"));
}

static void a_graph_cannot_bring_a_plugin(void)
{
    write_sketch("lure/graph.json",
                 "plugins: ['edition.so'], plugin: './edition.so', grey = edition:grey()");
    expect_shell(1,
                 "cd lure && mkdir plugins sheen-nodes && for folder in . plugins sheen-nodes; do "
                 "cp '" BUILD_ROOT "/tests/edition.so' $folder; done;"
                 "SHEEN_PLUGIN_PATH=: sheen render graph.json -o a.png",
                 WORDS("no loaded plugin has it"));
    expect_shell(0, "SHEEN_PLUGIN_PATH=lure sheen render lure/graph.json -o a.png", NULL);
}

void add_tests(void)
{
    static const way ways[] = {
        {"moved", "sheen render '" AWKWARD "/p/graph.json'"},
        {"backslashes", "sheen render '" AWKWARD "/p/windows.json'"},
        {"from its folder", "cd '" AWKWARD "/p' && sheen render graph.json"},
        {"from below", "cd link/m* && sheen render ../windows.json"},
        {"from the root", "cd / && sheen render \"$top\"/'" AWKWARD "/p/graph.json'"},
        {"through a link", "sheen render link/graph.json"},
        {"ASCII locale", "LC_ALL=C sheen render '" AWKWARD "/p/graph.json'"},
    };
    static const char *const names[] = {
        "-y.mp4",          "-i a.mp4",        "concat:a.mp4|b.mp4", "pipe:0.mp4", "file:a.mp4",
        "subfile,,:a.mp4", "`touch ran`.mp4", "a;touch ran;.mp4",   "100%.mp4",   "a?b#c[1]*.mp4",
    };
    write_sketch("red.json", "fps: 10, duration: 0.2, flat = value(value: '#f00')");
    write_project();
    ADD_ROWS(the_picture_is_the_same, ways);
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        add_test_with(a_name_is_only_a_file, names[i], strlen(names[i]) + 1, "/name/%zu", i);
    ADD_TEST(a_graph_cannot_bring_a_plugin);
}
