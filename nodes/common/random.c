#include "common/random.h"

#include "common/arithmetic.h"
#include "random.glsl.h"

sheen_value random_call(sheen_builder *b, const char *function, const sheen_arg *args)
{
    return b->call(b, random_glsl, function, args);
}

sheen_value random_noise(sheen_builder *b, sheen_value place, float octaves)
{
    return random_call(b, "fractal",
                       SHEEN_ARGS({"place", place},
                                  {"period", b->constant(b, SHEEN_COLOR, (sheen_vec4){0})},
                                  {"octaves", number(b, octaves)}, {"roughness", number(b, 0.52F)},
                                  {"channel", number(b, 0)}, {"is_solid", number(b, 0)},
                                  {"moves", number(b, 0)}, {"tiles", number(b, 0)}));
}
