#include "lattice.h"

#include "common/arithmetic.h"

enum { SPACE_UV, SPACE_LOCAL, SPACE_WORLD };

/* NULL for a flat pattern. */
static sheen_value solid_place(sheen_builder *b)
{
    sheen_value given = b->input(b, "position");
    int space = b->setting(b, "space");
    if (given || space == SPACE_UV)
        return given;
    return b->attribute(b, space == SPACE_LOCAL ? "local_position" : "position");
}

lattice lattice_of(sheen_builder *b)
{
    sheen_value solid = solid_place(b);
    sheen_value scale = b->input(b, "scale");
    sheen_value period = number(b, 0);
    if (!solid)
        scale = OP(b, MULTIPLY, scale,
                   b->compose(b, SHEEN_VEC2, SHEEN_VALUES(aspect_input(b), number(b, 1))));
    if (b->setting(b, "tile")) {
        scale = OP(b, ROUND, scale);
        period = OP(b, ABS, scale);
    }
    sheen_value scaled = OP(b, MULTIPLY, solid ? solid : b->input(b, "uv"), scale);
    return (lattice){OP(b, ADD, scaled, b->input(b, "offset")), b->convert(b, period, SHEEN_VEC3),
                     solid != NULL};
}
