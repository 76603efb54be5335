#include "pixels.h"
#include "scenes.h"

/* A wall whose colour is its place in the frame, and a 3 m pane before it. */
#define WALL "wall = object(" UPRIGHT ", position: [0, 0, -2], scale: 9, color: @point.screen_uv)"
#define PANE(inputs)                                                                               \
    SKETCH("behind = grab(" inputs ")", "pane = object(" UPRIGHT ", scale: 3, color: @behind)")
#define WALL_AT(u, v) RGB(u, v, 0)
#define POST                                                                                       \
    "post = object(mesh: @cube, color: '#00f', position: [0.83, 0, 2], scale: [0.5, 9, 0.1])"

static void add_offsets(void)
{
    const sighting rows[] = {
        {"offset",
         SKETCH(WALL, PANE("offset: [0.2, -0.1]"), FROM_FRONT("@pane, @wall")),
         {CENTRE(WALL_AT(0.7, 0.4)), AT(1.8, 0, WALL_AT(UV(1.8), 0.5))}},
        {"edges clamp",
         SKETCH(WALL, PANE("offset: [5, -5]"), FROM_FRONT("@pane, @wall")),
         {CENTRE(WALL_AT(UV(2), UV(-2)))}},
        {"the foreground is rejected",
         SKETCH(WALL, POST, PANE("offset: [0.2, 0]"), FROM_FRONT("@pane, @wall, @post")),
         {CENTRE(WALL_AT(0.5, 0.5)), AT(-1, 0, WALL_AT(UV(-1) + 0.2, 0.5)), AT(0.8, 0, BLUE)}},
        {"or not",
         SKETCH(WALL,
                POST,
                PANE("offset: [0.2, 0], reject_foreground: false"),
                FROM_FRONT("@pane, @wall, @post")),
         {CENTRE(BLUE)}},
        {"blended objects show behind glass",
         SKETCH("mist = object(color: [0, 0, 1, 0.5], blend: 'over', position: [0.8, 0, -1])",
                PANE("offset: [0.2, 0]"),
                FROM_FRONT("@pane, @mist")),
         {CENTRE(RGB(0, 0, 0.5)), AT(0.8, 0, BLACK)}},
        {"glass shows behind glass",
         SKETCH(WALL,
                PANE("offset: [0.2, 0]"),
                "more = grab(offset: [0, 0.1])",
                "back = object(" UPRIGHT ", position: [0, 0, -1], scale: 3, color: @more)",
                FROM_FRONT("@pane, @back, @wall")),
         {CENTRE(WALL_AT(0.7, 0.6))}},
        {"glass on a clear background stays clear",
         SKETCH(PANE("offset: [0.1, 0]"),
                "view = render(scene: @pane, camera: @front, background: [0, 0, 0, 0])"),
         {CENTRE(CLEAR)}},
        /* The middle pixel is a sixth of a sigma past the edge. */
        {"frosted glass blurs alpha too",
         SKETCH("size: [256, 256], behind = grab(blur: 3)",
                "pane = object(" UPRIGHT ", scale: 3, color: @behind)",
                "half = object(mesh: @cube, color: '#f00', position: [5, 0, -6], scale: 10)",
                "view = render(scene: [@pane, @half], camera: @front, background: [0, 0, 0, 0])"),
         {AT(-1, 0, CLEAR), CENTRE(RGBA(1, 0, 0, 0.566)), AT(1, 0, RED)},
         .levels = 8},
        {"glass sets no depth and takes no decal",
         SKETCH(WALL,
                PANE(""),
                "stain = projector(position: [0, 0, 1], range: 2, mode: 'mask')",
                FROM_FRONT("@pane, @wall, @stain"),
                "metres = math(op: 'divide', a: @view.depth, b: 10)",
                "v = combine(x: @metres, y: @view.mask)"),
         {CENTRE(RGB(0.7, 0, 0))}},
        {"in a render of another size",
         SKETCH(WALL,
                PANE("offset: [0.2, -0.1]"),
                "view = render(scene: [@pane, @wall], camera: @front, resolution: [100, 100])"),
         {CENTRE(WALL_AT(0.7, 0.4))}},
    };
    ADD_ROWS(shows, rows);
}

typedef struct setting {
    const char *name, *grab;
    int samples;
} setting;

static void the_foreground_leaves_no_trace(const void *row)
{
    const setting *self = row;
    g_autofree char *sketch = g_strdup_printf(SKETCH("size: [164, 164], ",
                                                     POST,
                                                     PANE("%s"),
                                                     "view = render(scene: [@pane, @post], camera: "
                                                     "@front, background: '#f00', samples: %d)"),
                                              self->grab,
                                              self->samples);
    g_autoptr(sheen_picture) picture = render_sketch(sketch);
    /* The post covers columns 105.2 to 125.2. */
    for (int column = 0; column < 164; column++)
        if ((column < 105 || column > 125) && pixel_at(picture, column, 82)[2] > 1)
            fail("column %d has %d of the post", column, pixel_at(picture, column, 82)[2]);
}

static void the_same_at_one_and_four_samples(void)
{
#define WITH_POST(samples)                                                                         \
    SKETCH(WALL,                                                                                   \
           PANE("offset: [0.1, 0.1]"),                                                             \
           "view = render(scene: [@pane, @wall], camera: @front, samples: " samples ")",           \
           "soft = blur(source: @view, radius: 0)",                                                \
           "v = vignette(color: @soft)")
    g_autoptr(sheen_picture) one = render_sketch(WITH_POST("1"));
    g_autoptr(sheen_picture) four = render_sketch(WITH_POST("4"));
    g_assert_cmpfloat_with_epsilon(color_at(four, 20, 20).r, 0.6, 0.01);
    expect_alike(four, one, (sheen_tolerance){3, 1}, 0);
}

/* The variance, in pixels of the graph's size, of an edge that lies `shift` pixels off centre. */
static double variance_of_edge(double sigma, int shift)
{
    g_autofree char *sketch = g_strdup_printf(
        SKETCH("size: [128, 128], half = object(mesh: @cube, position: [%f, 0, -6], scale: 10)",
               "behind = grab(blur: %f)",
               "pane = object(" UPRIGHT ", scale: 9, color: @behind)",
               FROM_FRONT("@pane, @half")),
        5 + shift * 4.1 / 256,
        sigma);
    g_autoptr(sheen_plan) plan = compile_sketch(sketch, OPTIMISED);
    load_plan(shared_player(), plan);
    draw_frame(shared_player(), 0, (sheen_size){256, 256});
    g_autoptr(sheen_picture) picture = sheen_player_read(shared_player());
    double variance = 0;
    for (int column = 1; column < 256; column++)
        variance += (color_at(picture, column, 128).r - color_at(picture, column - 1, 128).r) *
                    pow((column - 128 - shift) / 2.0, 2);
    return variance;
}

/* The shape is only approximated, so the spread is measured, on even and odd pixels. */
static void blur_has_its_sigma(const void *row)
{
    double sigma = *(const double *)row;
    double measured = sqrt((variance_of_edge(sigma, 0) + variance_of_edge(sigma, 1)) / 2);
    g_assert_cmpfloat_with_epsilon(measured, sigma, 0.1 * sigma);
}

void add_tests(void)
{
    static const setting settings[] = {
        {"shifted", "offset: [0.033, 0]", 1},
        {"shifted and multisampled", "offset: [0.033, 0]", 4},
        {"barely shifted", "offset: [-0.002, 0]", 4},
        {"blurred", "blur: 6", 1},
        {"barely blurred", "blur: 0.7", 4},
        {"blurred and shifted", "blur: 3, offset: [-0.05, 0]", 4},
    };
    static const double sigmas[] = {0.5, 1, 2.5, 6, 14};
    add_offsets();
    ADD_ROWS(the_foreground_leaves_no_trace, settings);
    ADD_TEST(the_same_at_one_and_four_samples);
    for (size_t i = 0; i < G_N_ELEMENTS(sigmas); i++)
        add_test_with(blur_has_its_sigma, &sigmas[i], sizeof(double), "/blur/%g", sigmas[i]);
}
