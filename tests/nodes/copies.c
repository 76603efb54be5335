/* `repeat` and `scatter`. */
#include "pixels.h"
#include "scenes.h"

#define DOT "dot = object(color: '#f00', scale: 0.4)"

static void add_copies(void)
{
    const sighting rows[] = {
        {"repeat centres a grid",
         SKETCH(DOT,
                "all = repeat(scene: @dot, count_x: 3, count_y: 2, spacing: [1.5, 2, 1])",
                FROM_FRONT("@all")),
         {AT(-1.5, -1, RED), AT(0, 1, RED), AT(1.5, 1, RED), CENTRE(BLACK), AT(0.7, 1, BLACK)}},
        {"repeat makes a ring",
         SKETCH("dot = object(color: '#f00', scale: 0.4, position: [1, 0, 0])",
                "all = repeat(scene: @dot, spacing: 0, turn: [0, 0, 90])",
                FROM_FRONT("@all")),
         {AT(1, 0, RED), AT(0, 1, RED), AT(-1, 0, RED), AT(0, -1, BLACK)}},
        {"no copies",
         SKETCH(DOT, "all = repeat(scene: @dot, count_x: 0)", FROM_FRONT("@all")),
         {CENTRE(BLACK)}},
        {"scatter fills its box and no more",
         SKETCH(DOT,
                "all = scatter(scene: @dot, count: 600, size: [2, 0, 1], shrink: 0)",
                FROM_ABOVE("@all")),
         {CENTRE(RED),
          AT(0.9, 0.4, RED),
          AT(-0.9, -0.4, RED),
          AT(1.3, 0, BLACK),
          AT(0, 0.8, BLACK)}},
    };
    ADD_ROWS(shows, rows);
    const refusal faults[] = {
        {"too many copies",
         SKETCH(DOT, "all = repeat(scene: @dot, count_x: 1000, count_z: 1000)", FROM_FRONT("@all")),
         {"all", "limit"}},
        {"a wired count",
         SKETCH(DOT, "all = scatter(scene: @dot, count: @clock)", FROM_FRONT("@all")),
         {"count", "plain number"}},
    };
    ADD_ROWS(refuses, faults);
}

static void copies_are_one_draw_call(void)
{
    uint64_t before = sheen_player_get_stats(shared_player()).draw_calls;
    sheen_picture_free(render_sketch(SKETCH(
        DOT, "all = scatter(scene: @dot, count: 200, size: 3, seed: 7)", FROM_FRONT("@all"))));
    /* The other is the frame's own pass. */
    g_assert_cmpuint(sheen_player_get_stats(shared_player()).draw_calls - before, ==, 2);
}

void add_tests(void)
{
    add_copies();
    ADD_TEST(copies_are_one_draw_call);
}
