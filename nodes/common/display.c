#include "common/display.h"

#include "display.glsl.h"

sheen_value display_picture(sheen_builder *b, const char *id, sheen_value size, bool is_bounded)
{
    sheen_value picture = b->sampler(b, b->input_texture(b, id, size), SHEEN_CLAMP, SHEEN_NEAREST);
    sheen_value color = b->call(b, display_glsl, "encoded", SHEEN_ARGS({"picture", picture}));
    if (is_bounded)
        color = b->op(b, SHEEN_SATURATE, &color);
    return b->pass(b,
                   SHEEN_NEW(sheen_pass, .name = "encode as sRGB", .color = color, .size = size));
}
