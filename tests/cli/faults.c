/* A bad graph or file is exit 1 and a message that names the node and the cause, with no output. */
#include "shell.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

static void expect_failure(const char *const *words)
{
    expect_shell(1, "sheen check bad.json", words);
    expect_shell(1, "mkdir -p out && sheen render bad.json -o out/%d.png", words);
    expect_shell(0, "rmdir out", NULL);
}

static void bad_graph(const void *row)
{
    const refusal *self = row;
    write_sketch("bad.json", self->sketch);
    expect_failure(self->words);
}

static void bad_text(const void *row)
{
    const refusal *self = row;
    write_text("bad.json", self->sketch);
    expect_failure(self->words);
}

#define NODE(id) "bad.json: node \"" id "\": "

static void add_names_and_wires(void)
{
    static const refusal rows[] = {
        {"type", "v = vignete()", {NODE("v"), "did you mean \"vignette\""}},
        {"input", "v = blur(raduis: 1)", {NODE("v"), "did you mean \"radius\""}},
        {"port", "v = value(value: @point.normals)", {NODE("v"), "did you mean \"normal\""}},
        {"choice", "v = blend(mode: 'screan')", {NODE("v"), "did you mean \"screen\""}},
        {"wire", "soft = blur() v = value(value: @sotf)", {NODE("v"), "did you mean \"soft\""}},
        {"output", "output: 'w', v = value()", {"bad.json: \"output\"", "\"w\""}},
        {"cycle",
         "a = value(value: @c) b = value(value: @a) c = value(value: @b)",
         {"cycle", "\"a\"", "\"b\"", "\"c\""}},
        {"wire to itself", "v = value(value: @v)", {NODE("v"), "cycle"}},
        {"id twice", "v = value() v = value()", {NODE("v"), "id"}},
        {"scene for a number",
         "ball = object() v = blur(source: @ball)",
         {NODE("v"), "gives a scene"}},
        {"scene as output", "ball = object()", {"\"ball\"", "not a picture"}},
        {"field for a per-frame input",
         "v = blur(radius: @point)",
         {NODE("v"), "\"radius\"", "one value a frame"}},
        {"picture for a per-frame input",
         "view = render() v = blur(radius: @view.mask)",
         {NODE("v"), "one value a frame"}},
        {"grab outside a scene",
         "behind = grab() v = grade(color: @behind)",
         {NODE("behind"), "in a scene"}},
        {"grab through a filter",
         "behind = grab() soft = blur(source: @behind) ball = object(color: @soft) view = "
         "render(scene: @ball)",
         {NODE("behind"), "filter"}},
        {"size from no image", "size: @v, v = value()", {NODE("v"), "\"size\""}},
        {"every error at once",
         "a = blur(radius: 'wide') b = image(file: 'gone.png') v = mix(a: @a, b: @b)",
         {NODE("a"), NODE("b")}},
    };
    ADD_ROWS(bad_graph, rows);
}

static void add_values(void)
{
    static const refusal rows[] = {
        {"colour", "v = value(value: '#12')", {NODE("v"), "\"value\""}},
        {"too many components", "v = value(value: [1, 2, 3, 4, 5])", {NODE("v"), "\"value\""}},
        {"beyond a float", "v = value(value: 1e60)", {NODE("v"), "\"value\""}},
        {"no keys", "v = value(value: {keys: []})", {NODE("v"), "empty"}},
        {"easing", "v = value(value: {keys: [[0, 1]], ease: 'smoth'})", {NODE("v"), "\"smooth\""}},
        {"fps", "fps: 0, v = value()", {"\"fps\""}},
        {"no file", "v = image()", {NODE("v"), "\"file\" is missing"}},
        {"no cubemap", "v = reflect()", {NODE("v"), "\"cubemap\" is missing"}},
        {"no cubemap's shape",
         "sky = cubemap(file: 'assets/tile.png') v = reflect(cubemap: @sky)",
         {NODE("sky"), "2:1 panorama"}},
        {"five faces",
         "sky = cubemap(faces: ['a', 'b', 'c', 'd', 'e']) v = reflect(cubemap: @sky)",
         {NODE("sky"), "6 paths"}},
        {"short hit",
         "shots = ink(hits: [[0, 1, 2]]) view = render(scene: @shots)",
         {NODE("shots"), "7 numbers"}},
        {"hit without a normal",
         "shots = ink(hits: [[0, 0, 0, 0, 0, 0, 0]]) view = render(scene: @shots)",
         {NODE("shots"), "normal"}},
        {"round mirror",
         "glass = mirror(mesh: @cube) view = render(scene: @glass)",
         {NODE("glass"), "not flat"}},
        {"near beyond far",
         "eye = camera(near: 9, far: 1) view = render(camera: @eye)",
         {NODE("eye"), "\"near\""}},
        {"fov", "eye = camera(fov: 180) view = render(camera: @eye)", {NODE("eye"), "\"fov\""}},
    };
    ADD_ROWS(bad_graph, rows);
}

static void add_texts(void)
{
    static const refusal rows[] = {
        {"empty", "", {"bad.json: "}},
        {"cut short", "{\"sheen\": 1,\n\"nodes\": [", {"bad.json: ", "line 2"}},
        {"not an object", "[1]", {"not a Sheen graph"}},
        {"from the future", "{\"sheen\": 2, \"nodes\": []}", {"update Sheen"}},
        {"no nodes", "{\"sheen\": 1}", {"\"nodes\""}},
        {"a node that is none", "{\"sheen\": 1, \"nodes\": [null]}", {"\"id\""}},
        {"a dot in an id",
         "{\"sheen\": 1, \"nodes\": [{\"id\": \"a.b\", \"type\": \"value\"}]}",
         {NODE("a.b")}},
    };
    ADD_ROWS(bad_text, rows);
}

typedef struct damage {
    const char *name, *making, *cause;
} damage;

static void bad_file(const void *row)
{
    const damage *self = row;
    expect_shell(0, "rm -rf file", NULL);
    expect_shell(0, self->making, NULL);
    write_sketch("bad.json", "picture = image(file: 'file')");
    expect_failure(WORDS(NODE("picture"), "file\"", self->cause));
}

/* Wherever a file is cut, it is refused; it neither loads in part nor hangs. */
static void every_cut_is_refused(const void *path)
{
    g_autofree char *whole = NULL;
    size_t size = 0;
    g_assert_true(g_file_get_contents(path, &whole, &size, NULL));
    write_sketch("whole.json", "picture = image(file: 'cut')");
    for (size_t length = 0; length < size; length += 1 + size / 300) {
        g_assert_true(g_file_set_contents_full("cut", whole, (gssize)length,
                                               G_FILE_SET_CONTENTS_CONSISTENT, 0666, NULL));
        expect_refusal("picture = image(file: 'cut')", WORDS("node \"picture\": cannot read"));
    }
    g_assert_true(g_file_set_contents("cut", whole, (gssize)size, NULL));
    expect_shell(0, "sheen check whole.json", WORDS("ok"));
}

static void write_jpeg(const char *path)
{
    g_autoptr(GdkPixbuf) tile = gdk_pixbuf_new_from_file("assets/tile.png", NULL);
    g_autoptr(GdkPixbuf) opaque = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 32, 32);
    gdk_pixbuf_copy_area(tile, 0, 0, 32, 32, opaque, 0, 0);
    g_assert_true(gdk_pixbuf_save(opaque, path, "jpeg", NULL, NULL));
}

#define HDR_HEAD "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n"

static void add_files(void)
{
    static const damage rows[] = {
        {"missing", "true", "No such file"},
        {"empty", "touch file", "empty"},
        {"folder", "mkdir file", "folder"},
        {"pipe", "mkfifo file", "not a plain file"},
        {"text", "echo hello >file", "not a PNG, JPEG, OpenEXR or Radiance HDR"},
        {"short PNG", "head -c 999 assets/photo.png >file", "ends too early"},
        {"short JPEG", "head -c 500 whole.jpg >file", "ends too early"},
        {"short HDR", "head -c 50 flat.hdr >file", "ends too early"},
        {"damaged PNG", "tr a b <assets/photo.png >file", "damaged"},
        {"a JPEG with no picture", "printf '\\377\\330\\377\\331' >file", "JPEG"},
        {"an HDR with no size", "printf '" HDR_HEAD "hello\\n' >file", "damaged"},
        {"an HDR of no pixels", "printf '" HDR_HEAD "%s\\n' '-Y 0 +X 0' >file", "0x0"},
        {"a huge HDR", "printf '" HDR_HEAD "%s\\n' '-Y 20000 +X 20000' >file", "limit is 16384"},
    };
    write_jpeg("whole.jpg");
    write_text("flat.hdr", HDR_HEAD "-Y 2 +X 2\n@@@\x80@@@\x80@@@\x80@@@\x80");
    /* One row of 264 pixels, each channel as three runs. */
    write_text("runs.hdr",
               HDR_HEAD "-Y 1 +X 264\n\x02\x02\x01\x08"
                        "\xff@\xff@\x8a@\xff@\xff@\x8a@\xff@\xff@\x8a@\xff\x80\xff\x80\x8a\x80");
    ADD_ROWS(bad_file, rows);
    for (const char *const *path = WORDS("assets/tile.png", "whole.jpg", "flat.hdr", "runs.hdr");
         *path; path++)
        add_test_with(every_cut_is_refused, *path, strlen(*path) + 1, "/cut/%s", *path);
}

static void an_unknown_type_stops_only_what_needs_it(void)
{
    write_sketch("spare.json", "spare = acme:glow() v = value()");
    expect_shell(0, "sheen render spare.json -o spare.png", WORDS("node \"spare\": warning"));
    expect_shell(1, "sheen check spare.json", WORDS("acme:glow"));
    expect_shell(1, "sheen check gone.json spare.json",
                 WORDS("gone.json: cannot read it", "acme:glow"));
}

static void check_finds_a_missing_file_beside_another_fault(void)
{
    write_sketch("both.json",
                 SKETCH("a = image(file: 'a.png', wrap: 'sideways')",
                        "b = lut(file: 'b.cube', color: @nowhere)",
                        "c = model(file: 'c.glb', scael: 2)", "d = video(file: 'd.mp4', uv: @d)",
                        "e = cubemap(file: 'e.png', faces: 3)",
                        "f = mesh(file: 'f.obj', fit: 'yes')",
                        "g = normal_map(file: 'g.png', strength: 'much')",
                        "sound = image(file: 'assets/tile.png', wrap: 'sideways')"));
    expect_shell(1, "sheen check both.json",
                 WORDS("sideways", "nowhere", "scael", "cycle", "a.png\": No such",
                       "b.cube\": No such", "c.glb\": No such", "d.mp4\": No such",
                       "e.png\": No such", "f.obj\": No such", "g.png\": No such"));
    expect_shell(0, "test $(sheen check both.json 2>&1 | grep -c 'node \"sound\"') = 1", NULL);
}

static void check_searches_folders_and_reads_test_terms(void)
{
    write_sketch("tree/a.json", "test: {size: [8, 8]}, v = value()");
    write_sketch("tree/deep/b.json", "v = value()");
    expect_shell(0, "sheen check tree", WORDS("tree/a.json: ok", "tree/deep/b.json: ok"));
    write_sketch("tree/c.json", "test: {levles: 1, size: [0, 8]}, v = blur(raduis: 1)");
    expect_shell(1, "sheen check tree",
                 WORDS("\"levles\" is wrong", "\"size\" is wrong", "raduis"));
    expect_shell(1, "mkdir bare && sheen check bare", WORDS("bare: there are no .json files"));
}

void add_tests(void)
{
    add_names_and_wires();
    add_values();
    add_texts();
    add_files();
    ADD_TEST(check_finds_a_missing_file_beside_another_fault);
    ADD_TEST(check_searches_folders_and_reads_test_terms);
    ADD_TEST(an_unknown_type_stops_only_what_needs_it);
}
