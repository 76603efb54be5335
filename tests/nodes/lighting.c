/* Lights, shadows and `lambert`. */
#include "edges.h"
#include "pixels.h"
#include "scenes.h"

#define LIT_FLOOR(port) "skin = lambert(color: [1, 0.5, 1])" FLOOR("@skin." port)
#define LIT(light) RGB(light, (light) / 2, light)
/* Its shadow lies about x = -1 under @sun. */
#define BLOCK "block = object(mesh: @cube, position: [0, 1, 0], scale: [0.6, 0.02, 0.6])"
#define SUN "sun = light(direction: [-1, -1, 0], intensity: 0.5)"
#define AMBIENT "fill = light(kind: 'ambient', intensity: 0.1)"
#define SHADED(port)                                                                               \
    SKETCH(LIT_FLOOR(port), BLOCK, SUN, AMBIENT, FROM_ABOVE("@fill, @floor, @block, @sun"))
#define SUNLIGHT (0.5 / G_SQRT2)

static void add_outputs(void)
{
    const sighting rows[] = {
        {"color", SHADED("color"), {AT(-1, 0, LIT(0.1)), AT(1, 0, LIT(0.1 + SUNLIGHT))}},
        {"diffuse", SHADED("diffuse"), {AT(-1, 0, LIT(SUNLIGHT)), AT(1, 0, LIT(SUNLIGHT))}},
        {"ambient", SHADED("ambient"), {AT(-1, 0, GREY(0.1))}},
        {"shadow", SHADED("shadow"), {AT(-1, 0, BLACK), AT(1, 0, WHITE)}},
        {"shadow with no sun",
         SKETCH(LIT_FLOOR("shadow"), AMBIENT, FROM_ABOVE("@floor, @fill")),
         {CENTRE(WHITE)}},
        {"stand-in lights cast no shadow",
         SKETCH(LIT_FLOOR("color"), BLOCK, FROM_ABOVE("@floor, @block")),
         {AT(-0.5, 0.5, LIT(0.15 + 0.85 * 2 / sqrt(6)))}},
        {"a bent normal",
         SKETCH("skin = lambert(normal: [1, 0, 0])",
                FLOOR("@skin"),
                "sun = light(direction: [-3, -4, 0], color: [1, 0.5, 1])",
                FROM_ABOVE("@floor, @sun")),
         {CENTRE(LIT(0.6))}},
        {"ambient lights add up",
         SKETCH(LIT_FLOOR("color"), AMBIENT, FROM_ABOVE("@floor, @fill, @fill")),
         {CENTRE(LIT(0.2))}},
        {"a point falls off",
         SKETCH(LIT_FLOOR("color"),
                "lamp = light(kind: 'point', intensity: 2)",
                FROM_ABOVE("@floor, @lamp")),
         {CENTRE(LIT(0.5)), AT(1.5, 0, LIT(2 * 0.8 / 6.25))}},
        {"a group turns a sun and keeps its strength",
         SKETCH(LIT_FLOOR("color"),
                "sun = light(direction: [0, -1, 0])",
                "all = group(scene: @sun, rotation: [0, 0, 60], scale: 3)",
                FROM_ABOVE("@floor, @all")),
         {CENTRE(LIT(0.5))}},
        {"a group moves a point",
         SKETCH(LIT_FLOOR("color"),
                "lamp = light(kind: 'point', position: [0, 1, 0])",
                "all = group(scene: @lamp, position: [1, 0, 0], scale: 2)",
                FROM_ABOVE("@floor, @all")),
         {AT(1, 0, LIT(0.25))}},
    };
    ADD_ROWS(shows, rows);
}

static void add_per_vertex(void)
{
    /* The lamp is 6 m from each of the floor's four corners, and 2 m above them. */
    const double corner = 36 * (2 / 6.0) / 36;
    const sighting rows[] = {
        {"per_vertex interpolates",
         SKETCH("skin = lambert(per_vertex: true)",
                FLOOR("@skin"),
                "lamp = light(kind: 'point', intensity: 36)",
                FROM_ABOVE("@floor, @lamp")),
         {CENTRE(GREY(corner)), AT(1, 2, GREY(corner))}},
        {"per_vertex keeps the colour's detail",
         SKETCH("tiles = checker(scale: 2)",
                "skin = lambert(color: @tiles, per_vertex: true)",
                FLOOR("@skin"),
                SUN,
                FROM_ABOVE("@floor, @sun")),
         {AT(-0.1, -0.1, BLACK), AT(0.1, -0.1, GREY(SUNLIGHT))}},
        {"per_vertex on a back face",
         SKETCH(
             "skin = lambert(per_vertex: true)",
             "floor = object(mesh: @plane, color: @skin, rotation: [180, 0, 0], two_sided: true)",
             SUN,
             FROM_ABOVE("@floor, @sun")),
         {CENTRE(GREY(SUNLIGHT))}},
    };
    ADD_ROWS(shows, rows);
}

static void add_casters(void)
{
#define UNDER(caster)                                                                              \
    SKETCH(LIT_FLOOR("shadow"), SUN, "thing = " caster, FROM_ABOVE("@floor, @thing, @sun"))
#define SHEET "mesh: @plane, position: [0, 1, 0]"
    const sighting rows[] = {
        {"a back face casts",
         UNDER("object(" SHEET ", rotation: [180, 0, 0])"),
         {AT(-1, 0, BLACK)}},
        {"a mirrored object casts",
         UNDER("object(" SHEET ", scale: [-1, 1, 1])"),
         {AT(-1, 0, BLACK)}},
        {"what is out of view casts",
         UNDER("object(position: [30, 30, 0])"),
         {CENTRE(BLACK), AT(1, 0, WHITE)}},
        {"a blended object does not",
         UNDER("object(" SHEET ", blend: 'over')"),
         {AT(-1, 0, WHITE)}},
        {"glass does not",
         "behind = grab()" UNDER("object(" SHEET ", color: @behind)"),
         {AT(-1, 0, WHITE)}},
        {"a mirror does not", UNDER("mirror(" SHEET ")"), {AT(-1, 0, WHITE)}},
        {"nothing does not", UNDER("object(" SHEET ", scale: 0)"), {AT(-1, 0, WHITE)}},
        {"shadows off",
         SKETCH(LIT_FLOOR("shadow"),
                BLOCK,
                "sun = light(direction: [-1, -1, 0], shadows: false)",
                FROM_ABOVE("@floor, @block, @sun")),
         {AT(-1, 0, WHITE)}},
        {"a vast floor keeps shadows sharp",
         SKETCH("skin = lambert()",
                "floor = object(mesh: @plane, scale: 1000, color: @skin.shadow)",
                BLOCK,
                SUN,
                FROM_ABOVE("@floor, @block, @sun")),
         {AT(-1.2, 0, BLACK), AT(-1.4, 0, WHITE)}},
        {"a torus shades itself",
         SKETCH("skin = lambert()",
                "ring = mesh(shape: 'torus')",
                "thing = object(mesh: @ring, color: @skin.shadow, scale: 4)",
                "sun = light(direction: [-1, 0, 0])",
                FROM_ABOVE("@thing, @sun")),
         {AT(-1, 0, BLACK), AT(1.8, 0, WHITE)}},
        {"a closed room is dark inside",
         SKETCH("skin = lambert()",
                "room = object(mesh: @cube, color: @skin.shadow, scale: 12, two_sided: true)",
                BLOCK,
                SUN,
                FROM_ABOVE("@room, @block, @sun")),
         {AT(1.5, 1.5, BLACK), AT(-1.5, -1.5, BLACK)}},
    };
    ADD_ROWS(shows, rows);
}

static void add_several_lights(void)
{
#define DIM(name, color, inputs) name " = light(color: " color ", " inputs ")"
    const double lamp = 0.5 * 2 / pow(2, 3);
    const sighting rows[] = {
        {"each sun has its own shadow",
         SKETCH("skin = lambert()",
                FLOOR("@skin"),
                BLOCK,
                DIM("r", "'#f00'", "direction: [-1, -1, 0]"),
                DIM("g", "'#0f0'", "direction: [1, -1, 0]"),
                DIM("b", "'#00f'", "direction: [0, -1, -1]"),
                FROM_ABOVE("@floor, @block, @r, @g, @b")),
         {AT(-1, 0, RGB(0, M_SQRT1_2, M_SQRT1_2)),
          AT(1, 0, RGB(M_SQRT1_2, 0, M_SQRT1_2)),
          AT(0, 1, RGB(M_SQRT1_2, M_SQRT1_2, 0)),
          AT(0, -1, GREY(M_SQRT1_2))}},
        {"each point has its own shadow, beside a sun",
         SKETCH("skin = lambert()",
                FLOOR("@skin"),
                BLOCK,
                DIM("r", "[0.5, 0, 0]", "kind: 'point', position: [1.4, 2, 0]"),
                DIM("g", "[0, 0.5, 0]", "kind: 'point', position: [-1.4, 2, 0]"),
                DIM("b", "'#00f'", "direction: [-1.4, -1, 0]"),
                FROM_ABOVE("@floor, @block, @r, @b, @g")),
         {AT(-1.4, 0, RGB(0, lamp, 0)),
          AT(1.4, 0, RGB(lamp, 0, 1 / hypot(1.4, 1))),
          AT(1.4, 2, RGB(lamp / pow(2, 1.5), 1 / pow(4 + 4 + 2.8 * 2.8, 1.5), 1 / hypot(1.4, 1)))}},
    };
    ADD_ROWS(shows, rows);
}

/* Of a spot 2 m above the floor that fades from 20 to 40 degrees. */
static color spotlit(double x)
{
    double cosine = 2 / hypot(x, 2);
    double share = CLAMP((cosine - cos(G_PI * 2 / 9)) / (cos(G_PI / 9) - cos(G_PI * 2 / 9)), 0, 1);
    return GREY(3 * cosine / (x * x + 4) * share * share);
}

/* Above the camera, with its edge over x = 0. */
#define ROOF(light)                                                                                \
    SKETCH("skin = lambert()",                                                                     \
           FLOOR("@skin.shadow"),                                                                  \
           "roof = object(mesh: @plane, position: [-3, 6, 0], scale: 6)",                          \
           "lamp = " light,                                                                        \
           FROM_ABOVE("@floor, @roof, @lamp"))

static void add_spots_and_softness(void)
{
    const sighting rows[] = {
        {"a spot fades over its feather",
         SKETCH("skin = lambert()",
                FLOOR("@skin"),
                "spot = light(kind: 'spot', direction: [0, -1, 0], cone: 80, feather: 0.5, "
                "intensity: 3)",
                FROM_ABOVE("@floor, @spot")),
         {CENTRE(spotlit(0)),
          AT(0.6, 0, spotlit(0.6)),
          AT(1.2, 0, spotlit(1.2)),
          AT(1.9, 0, BLACK)}},
        /* Both penumbras reach 1 m to either side. 24 taps make steps of 4%. */
        {"a wide sun has a penumbra",
         ROOF("light(direction: [0, -1, 0], softness: 9.4623)"),
         {AT(-1.2, 0, BLACK),
          CENTRE(GREY(0.5)),
          AT(0.5, 0, GREY(disc_beyond(-0.5, 1))),
          AT(1.2, 0, WHITE)},
         .levels = 8},
        {"a wide point has one too",
         ROOF("light(kind: 'point', position: [0, 12, 0], softness: 1)"),
         {AT(-1.2, 0, BLACK),
          CENTRE(GREY(0.5)),
          AT(0.5, 0, GREY(disc_beyond(-0.5, 1))),
          AT(1.2, 0, WHITE)},
         .levels = 8},
    };
    ADD_ROWS(shows, rows);
}

static color lit_ball(double u, double v)
{
    double x = (u - 0.5) * 4.1 / 2;
    double y = (v - 0.5) * 4.1 / 2;
    double facing = 0.8 * x + 0.6 * sqrt(fmax(1 - x * x - y * y, 0));
    return hypot(x, y) < 0.9 ? GREY(0.1 + fmax(facing, 0)) : ANY_COLOR;
}

static void a_ball_has_no_shadow_acne(void)
{
    expect_formula(SKETCH("size: [128, 128], skin = lambert()",
                          "ball = object(color: @skin, scale: 4)",
                          AMBIENT,
                          "sun = light(direction: [-0.8, 0, -0.6])",
                          FROM_FRONT("@ball, @sun, @fill")),
                   lit_ball,
                   4);
}

static sheen_picture *render_after_dark_lights(int count, const char *lights)
{
    g_autoptr(GString) sketch = g_string_new(
        SKETCH("size: [96, 96], skin = lambert()",
               FLOOR("@skin"),
               "ball = object(color: @skin, position: [0, 1, 0])",
               "sun = light(intensity: 0.2)",
               "dusk = light(direction: [2, -2, 0], intensity: 0.2, softness: 4)",
               "bulb = light(kind: 'point', position: [1, 3, -1], shadows: false)",
               "lamp = light(kind: 'point', position: [-1, 3, 1], softness: 0.2)",
               "spot = light(kind: 'spot', position: [0, 3, -1], direction: [0, -2, 1])",
               "dark = light(color: 0, shadows: false)",
               "darks = group(scene: [@ball"));
    for (int i = 0; i < count; i++)
        g_string_append(sketch, ", @dark");
    g_string_append_printf(sketch, "]) " FROM_ABOVE("@floor, @darks, %s"), lights);
    return render_sketch(sketch->str);
}

/* A few are written out, more are looped over, and the 33rd starts another word of each set. */
static void a_light_is_the_same_anywhere_in_the_list(void)
{
    static const char *const lists[] = {"@sun, @lamp, @bulb, @spot, @dusk", "@bulb"};
    static const int counts[] = {7, 12, 30, 45};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        g_autoptr(sheen_picture) expected = render_after_dark_lights(0, lists[i]);
        for (size_t j = 0; j < G_N_ELEMENTS(counts); j++) {
            g_autoptr(sheen_picture) actual = render_after_dark_lights(counts[j], lists[i]);
            expect_same(actual, expected, 1);
        }
    }
}

void add_tests(void)
{
    ADD_TEST(a_light_is_the_same_anywhere_in_the_list);
    add_outputs();
    add_per_vertex();
    add_casters();
    add_several_lights();
    add_spots_and_softness();
    ADD_TEST(a_ball_has_no_shadow_acne);
}
