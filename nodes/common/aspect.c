#include "common/aspect.h"

#include "aspect.glsl.h"
#include "common/arithmetic.h"

sheen_value aspect_of_point(sheen_builder *b)
{
    if (b->point(b) & SHEEN_POINT_TILES)
        return number(b, 1);
    return b->call(b, aspect_glsl, "aspect_at",
                   SHEEN_ARGS({"eye_distance", b->attribute(b, "distance")}));
}

sheen_value aspect_input(sheen_builder *b)
{
    sheen_value given = b->input(b, "aspect");
    return given ? given : aspect_of_point(b);
}
