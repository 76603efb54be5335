/* The plugins in plugins/samples. */
#include "scenes.h"
#include "shell.h"

#define TOON_BALL(bands)                                                                           \
    "sun = light(direction: [0, 0, -1], intensity: 0.6, shadows: false) "                          \
    "sky = light(kind: 'ambient', intensity: 0.2) "                                                \
    "paint = sample:toon(color: [1, 0.5, 0, 1], bands: " bands ") "                                \
    "ball = object(scale: 4, color: @paint) " FROM_FRONT("@ball, @sun, @sky")
#define ORANGE(level) RGB(level, (level) / 2, 0)

/* A square of 11 pixels, so its outermost ones lie at 0.5. */
#define OUTLINED_SQUARE(width)                                                                     \
    "square = object(" UPRIGHT ", scale: 1.1, color: '#f00') "                                     \
    "view = render(scene: [@square], camera: @front, background: [0, 0, 0, 0]) "                   \
    "line = sample:outline(source: @view, color: '#00f', width: " width ")"

/* The opening spans x from -0.2 to 1.8, and the box beyond it from 1.3 to 2.3. */
#define PORTAL(inputs)                                                                             \
    "beyond = object(mesh: @cube, position: [1, 0, -2], color: '#0f0') "                           \
    "too_near = object(mesh: @cube, position: [0, 0, 2], color: '#ff0') "                          \
    "wall = object(" UPRIGHT ", scale: 8, position: [0, 0, -1], color: '#f00') "                   \
    "post = object(mesh: @cube, scale: 0.3, position: [0.5, 0.5, 1]) "                             \
    "door = sample:portal(" UPRIGHT ", scale: 2, position: [0.8, 0, 0], background: '#00f', "      \
    "scene: [@beyond, @too_near]" inputs ") " FROM_FRONT("@wall, @door, @post")

static void add_sightings(void)
{
    const sighting sightings[] = {
        /* At x, the ball faces the sun by sqrt(1 - x * x / 4): 0.87 at 1, 0.6 at 1.6, 0.44 at 1.8.
         */
        {"toon_has_two_bands",
         TOON_BALL("2"),
         {CENTRE(ORANGE(0.8)),
          AT(1, 0, ORANGE(0.8)),
          AT(1.6, 0, ORANGE(0.5)),
          AT(1.8, 0, ORANGE(0.5))}},
        {"toon_has_one_band", TOON_BALL("1"), {AT(1.6, 0, ORANGE(0.8)), AT(1.8, 0, ORANGE(0.2))}},

        {"outline_is_as_wide_as_asked",
         OUTLINED_SQUARE("5"),
         {AT(0.5, 0, RED),
          AT(0.6, 0, BLUE),
          AT(1, 0, BLUE),
          AT(1.1, 0, CLEAR),
          AT(0, -1, BLUE),
          AT(0, -1.1, CLEAR)}},
        {"outline_has_round_corners",
         OUTLINED_SQUARE("5"),
         {AT(0.8, 0.9, BLUE), AT(0.9, 0.9, RGBA(0, 0, 1, 6 - 4 * G_SQRT2)), AT(1, 1, CLEAR)}},
        {"outline_of_no_width", OUTLINED_SQUARE("0"), {AT(0.5, 0, RED), AT(0.6, 0, CLEAR)}},

        {"portal_shows_the_other_scene_only_inside",
         PORTAL(""),
         {AT(1.5, 0, GREEN), AT(1, 0, BLUE), AT(2, 0, RED), AT(-1, 0, RED), AT(0.5, 0.5, WHITE)}},
        {"portal_tints",
         PORTAL(", tint: [1, 0.5, 0.25, 1]"),
         {AT(1.5, 0, RGB(0, 0.5, 0)), AT(1, 0, RGB(0, 0, 0.25))}},
    };
    ADD_ROWS(shows, sightings);
}

static void their_graphs_are_sound_and_canonical(void)
{
    expect_shell(0,
                 "for graph in '" SOURCE_ROOT "'/plugins/samples/*/*.json; do "
                 "sheen fmt --check \"$graph\" && sheen check \"$graph\" && "
                 "sheen render \"$graph\" --size 64x36 -o out.png || exit 1; done",
                 NULL);
}

void add_tests(void)
{
    g_setenv("SHEEN_PLUGIN_PATH", BUILD_ROOT "/plugins/samples", TRUE);
    add_sightings();
    ADD_TEST(their_graphs_are_sound_and_canonical);
}
