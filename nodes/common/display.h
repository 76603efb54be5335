/* For shaders that were written for pictures as a display gets them. */
#pragma once

#include <sheen/plugin.h>

/* An input as a texture of that size, sRGB-encoded and with straight alpha. It is encoded before it
 * is filtered, as such a shader expects. `is_bounded` cuts it off at white. */
sheen_value display_picture(sheen_builder *b, const char *id, sheen_value size, bool is_bounded);
