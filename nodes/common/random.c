#include "common/random.h"

#include "random.glsl.h"

sheen_value random_call(sheen_builder *b, const char *function, const sheen_arg *args)
{
    return b->call(b, random_glsl, function, args);
}
