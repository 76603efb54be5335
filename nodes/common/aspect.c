#include "common/aspect.h"

#include "aspect.glsl.h"

sheen_value aspect_of_point(sheen_builder *b)
{
    return b->call(b, aspect_glsl, "aspect_at",
                   SHEEN_ARGS({"eye_distance", b->attribute(b, "distance")}));
}

sheen_value aspect_input(sheen_builder *b)
{
    sheen_value given = b->input(b, "aspect");
    return given ? given : aspect_of_point(b);
}
