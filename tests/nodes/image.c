/* Reading pictures: the forms of a file, filtering and wrapping. */
#include "pixels.h"

#include <png.h>

typedef struct png_form {
    const char *name;
    int color_type, depth, interlace;
    double gamma;
} png_form;

enum { SIDE = 16 };

static int level_at(int column, int row)
{
    return row * SIDE + column;
}

static void write_rows(png_structp png, const png_form *form, int channels)
{
    bool has_alpha = form->color_type & PNG_COLOR_MASK_ALPHA;
    int bytes = form->depth / 8;
    for (int i = 0; i < SIDE * png_set_interlace_handling(png); i++) {
        png_byte row[SIDE * 8];
        for (int at = 0; at < SIDE * channels * bytes; at++) {
            bool is_alpha = has_alpha && at / bytes % channels == channels - 1;
            row[at] =
                (png_byte)(is_alpha ? 128 : level_at(at / bytes / channels, SIDE - 1 - i % SIDE));
        }
        png_write_row(png, row);
    }
}

/* Every grey once, at half alpha if the form has any. */
static void write_greys(const png_form *form)
{
    FILE *file = fopen("greys.png", "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, SIDE, SIDE, form->depth, form->color_type, form->interlace, 0, 0);
    if (form->gamma > 0)
        png_set_gAMA(png, info, form->gamma);
    png_write_info(png, info);
    write_rows(png, form, png_get_channels(png, info));
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    fclose(file);
}

static color stored_grey(double u, double v)
{
    return GREY(level_at((int)(u * SIDE), (int)(v * SIDE)) / 255.0);
}

static void all_forms_agree(const void *row)
{
    const png_form *form = row;
    write_greys(form);
    g_autoptr(sheen_picture) picture =
        render_sketch("size: @file, file = image(file: 'greys.png')");
    g_assert_cmpint(picture->size.width, ==, SIDE);
    for (int level = 0; level < SIDE * SIDE; level++) {
        const uint8_t *pixel = pixel_at(picture, level % SIDE, level / SIDE);
        for (int channel = 0; channel < 3; channel++)
            g_assert_cmpint(pixel[channel], ==, level);
        g_assert_cmpint(pixel[3], ==, form->color_type & PNG_COLOR_MASK_ALPHA ? 128 : 255);
    }
    expect_formula("size: @file, file = image(file: 'greys.png', space: 'data')"
                   "s = split(value: @file)"
                   "v = value(value: @s.y)",
                   stored_grey,
                   1);
}

static color scattered(double u, double v)
{
    return RGBA(pow(u, 2.2), fmod(37 * u * v, 1), 1 - u, v + 0.002);
}

static void comes_back_the_same_at_any_alpha(void)
{
    write_picture("scattered.png", (sheen_size){255, 253}, scattered);
    g_autoptr(sheen_picture) file = load_picture("scattered.png");
    g_autoptr(sheen_picture) picture = render_sketch("size: @v, v = image(file: 'scattered.png')");
    expect_same(picture, file, 0);
}

static void a_changed_file_is_read_again(void)
{
    sheen_compile_options options = {shared_registry(), sheen_assets_new()};
    g_autoptr(sheen_graph) graph = parse_sketch("size: @v, v = image(file: 'changing.png')");
    const formula versions[] = {scattered, stored_grey};
    for (size_t i = 0; i < G_N_ELEMENTS(versions); i++) {
        write_picture("changing.png", (sheen_size){SIDE, SIDE}, versions[i]);
        g_autoptr(sheen_report) report = sheen_report_new();
        g_autoptr(sheen_plan) plan = sheen_plan_compile(graph, &options, report);
        g_autoptr(sheen_picture) picture = render_plan(plan, 0);
        g_autoptr(sheen_picture) file = load_picture("changing.png");
        expect_same(picture, file, 0);
    }
    sheen_assets_free(options.assets);
}

static color red_then_blue(double u, double v G_GNUC_UNUSED)
{
    return u < 0.5 ? RED : BLUE;
}

static color cut_out(double u, double v G_GNUC_UNUSED)
{
    return u < 0.5 ? RGBA(1, 0, 1, 0) : GREEN;
}

static color fine_stripes(double u, double v G_GNUC_UNUSED)
{
    return GREY((int)(u * 512) % 2);
}

#define PAIR(inputs) "v = image(file: 'pair.png', " inputs ")"

static void add_filtering(void)
{
    const sighting rows[] = {
        {"bilinear in linear light", PAIR("uv: [0.375, 0.5]"), {CENTRE(RGB(0.75, 0, 0.25))}},
        {"nearest", PAIR("filter: 'nearest'"), {AT(-0.1, 0, RED), AT(0.1, 0, BLUE)}},
        {"auto clamps in the frame", PAIR("wrap: 'auto'"), {AT(-2, 0, RED)}},
        {"auto repeats with a uv", PAIR("uv: [1.25, 0]"), {CENTRE(RED)}},
        {"clamp", PAIR("uv: [1.25, 0], wrap: 'clamp'"), {CENTRE(BLUE)}},
        {"mirror", PAIR("uv: [1.75, 0], wrap: 'mirror'"), {CENTRE(RED)}},
        {"auto repeats on a mesh",
         SKETCH(PAIR("wrap: 'auto'"),
                "floor = object(mesh: @plane, color: @v, scale: 4.1)",
                "view = render(scene: @floor, camera: @above)"),
         {AT(-2, 0, RGB(0.5 + 2 * UV(-2), 0, 0.5 - 2 * UV(-2)))}},
        {"auto clamps in a projector",
         SKETCH(PAIR("wrap: 'auto'"),
                "floor = object(mesh: @plane, scale: 9)",
                "slide = projector(texture: @v, size: 4.1)",
                "view = render(scene: [@floor, @slide], camera: @above)"),
         {AT(-2, 0, RED)}},
        {"invisible colour does not bleed",
         "v = image(file: 'cut_out.png')",
         {CENTRE(RGBA(0, 1, 0, 0.5))}},
        {"nor when shrinking",
         "uv = uv_transform(scale: 400) v = image(file: 'cut_out.png', uv: @uv)",
         {CENTRE(RGBA(0, 1, 0, 0.5))}},
        {"alpha",
         "output: 'v.alpha', v = image(file: 'cut_out.png')",
         {AT(-2, 0, BLACK), AT(2, 0, WHITE)}},
        {"mipmaps in linear light",
         "v = image(file: 'stripes.png')",
         {CENTRE(GREY(0.5)), AT(0.7, 0, GREY(0.5))}},
        {"HDR is linear and unbounded",
         "file = image(file: 'bright.hdr') v = math(op: 'divide', a: @file, b: 512)",
         {CENTRE(RGB(0.5, 0.25, 0.125))}},
    };
    ADD_ROWS(shows, rows);
}

void add_tests(void)
{
    static const png_form forms[] = {
        {"grey", PNG_COLOR_TYPE_GRAY, 8},
        {"grey 16", PNG_COLOR_TYPE_GRAY, 16},
        {"grey and alpha", PNG_COLOR_TYPE_GRAY_ALPHA, 8},
        {"grey and alpha 16", PNG_COLOR_TYPE_GRAY_ALPHA, 16},
        {"rgb 16", PNG_COLOR_TYPE_RGB, 16},
        {"rgba 16", PNG_COLOR_TYPE_RGBA, 16},
        {"interlaced", PNG_COLOR_TYPE_RGBA, 8, PNG_INTERLACE_ADAM7},
        {"gAMA 1", PNG_COLOR_TYPE_RGB, 8, .gamma = 1},
        {"gAMA 0.45 16", PNG_COLOR_TYPE_RGB, 16, .gamma = 0.45455},
    };
    write_picture("pair.png", (sheen_size){2, 1}, red_then_blue);
    write_picture("cut_out.png", (sheen_size){2, 1}, cut_out);
    write_picture("stripes.png", (sheen_size){512, 512}, fine_stripes);
    /* One pixel of (128, 64, 32) * 2^(137 - 136). */
    write_text("bright.hdr", "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 1\n\x80\x40\x20\x89");
    ADD_ROWS(all_forms_agree, forms);
    ADD_TEST(comes_back_the_same_at_any_alpha);
    ADD_TEST(a_changed_file_is_read_again);
    add_filtering();
}
