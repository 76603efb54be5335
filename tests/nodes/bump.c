/* Bumps and blended normals. */
#include "pixels.h"
#include "scenes.h"

#define SHOWN(normal) "shown = mix(a: " normal ", b: 1)"
#define BUMPED_FLOOR(attribute, strength)                                                          \
    SKETCH("h = split(value: @point." attribute ")",                                               \
           "n = bump(height: @h.x, strength: " strength ")",                                       \
           SHOWN("@n"),                                                                            \
           FLOOR("@shown"),                                                                        \
           FROM_ABOVE("@floor"))

/* The slope is taken over the pixel to the right and the one above, and differs at each. */
static color bowl(double u, double v)
{
    double x = -(u + 0.5 / 32);
    double y = -2 * (v + 0.5 / 16);
    double length = sqrt(x * x + y * y + 1);
    return VECTOR(x / length, y / length, 1 / length);
}

static void bump_is_smooth_and_round_at_pixels(void)
{
    expect_formula(SKETCH("size: [32, 16], h = math(op: 'dot', a: @point, b: @point)",
                          "n = bump(height: @h, strength: 1)",
                          SHOWN("@n")),
                   bowl,
                   1);
}

static void add_normals(void)
{
    const sighting rows[] = {
        {"height from uv", BUMPED_FLOOR("uv", "6"), {AT(1, -1, VECTOR(-0.6, 0.8, 0))}},
        {"height from position",
         BUMPED_FLOOR("position", "0.75"),
         {AT(1, -1, VECTOR(-0.6, 0.8, 0))}},
        {"height from local position",
         BUMPED_FLOOR("local_position", "-6"),
         {AT(1, -1, VECTOR(0.6, 0.8, 0))}},
        {"offset",
         "h = gradient() n = bump(height: @h, strength: 0.75)" SHOWN("@n.offset"),
         {CENTRE(RGB(0.5, 0.2, 0))}},
        {"tilts add up",
         "n = normal_blend(base: [0.6, 0, 0.8], detail: [0.6, 0, 0.8])" SHOWN("@n"),
         {CENTRE(VECTOR(0.96, 0, 0.28))}},
        {"tilts across each other",
         "n = normal_blend(base: [0.6, 0, 0.8], detail: [0, 0.6, 0.8])" SHOWN("@n"),
         {CENTRE(VECTOR(0.48, 0.6, 0.64))}},
    };
    ADD_ROWS(shows, rows);
}

void add_tests(void)
{
    ADD_TEST(bump_is_smooth_and_round_at_pixels);
    add_normals();
}
