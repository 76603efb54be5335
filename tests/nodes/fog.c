#include "pixels.h"
#include "scenes.h"

void add_tests(void)
{
    const sighting rows[] = {
        {"on a surface",
         SKETCH("f = fog(tint: 1, density: 0.2, start: 1)", FLOOR("@f"), FROM_ABOVE("@floor")),
         {CENTRE(GREY(1 - exp(-0.8)))}},
        {"thinner with height",
         SKETCH("f = fog(tint: 1, density: 0.2, falloff: 0.5, height: 1)",
                FLOOR("@f"),
                FROM_ABOVE("@floor")),
         {CENTRE(GREY(1 - exp(-0.2 * (exp(0.5) - exp(-2)) / 0.5)))}},
        {"in post",
         SKETCH(FLOOR("'#f00'"),
                FROM_ABOVE("@floor"),
                "f = fog(color: @view, depth: @view.depth, tint: '#00f')"),
         {CENTRE(RGB(exp(-0.5), 0, 1 - exp(-0.5)))}},
    };
    ADD_ROWS(shows, rows);
}
