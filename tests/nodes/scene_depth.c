#include "pixels.h"
#include "scenes.h"

#define PANE(port)                                                                                 \
    SKETCH(FLOOR("'#f00'"),                                                                        \
           "step = object(mesh: @cube, position: [1, 0, 0])",                                      \
           "behind = scene_depth(width: 0.5)",                                                     \
           "pane = object(mesh: @plane, scale: 3, position: [0, 0.75, 0], color: @behind." port    \
           ")",                                                                                    \
           FROM_ABOVE("@floor, @step, @pane"))

static color all_black(double u G_GNUC_UNUSED, double v G_GNUC_UNUSED)
{
    return BLACK;
}

static void no_contact_on_outlines(void)
{
    expect_formula(SKETCH("behind = scene_depth()",
                          "pane = object(mesh: @plane, scale: 8, color: @behind.contact)",
                          "ball = object(position: [0, 2, 0], scale: 2, color: '#000')",
                          FROM_ABOVE("@pane, @ball")),
                   all_black,
                   0);
}

void add_tests(void)
{
    ADD_TEST(no_contact_on_outlines);
    const sighting rows[] = {
        {"thickness", PANE("thickness"), {CENTRE(GREY(0.75)), AT(1, 0, GREY(0.25))}},
        {"contact", PANE("contact"), {CENTRE(BLACK), AT(1, 0, GREY(0.5))}},
        {"position", PANE("position"), {AT(0.8, -0.3, RGB(0.8, 0.5, 0.3))}},
        {"thickness runs along a slanting ray",
         SKETCH(FLOOR("'#f00'"),
                "behind = scene_depth()",
                "pane = object(mesh: @plane, scale: 8, position: [0, 0.5, 0], color: @behind)",
                "eye = camera(position: [0, 2, 0], fov: 90)",
                "view = render(scene: [@floor, @pane], camera: @eye)"),
         {CENTRE(GREY(0.5)), AT(1.5, 0, GREY(0.5 * hypot(1, 1.5 / 2.05)))}},
    };
    ADD_ROWS(shows, rows);
}
