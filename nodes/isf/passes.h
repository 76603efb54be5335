/* Describes a shader's passes to the host. Each reads the buffers as earlier ones left them. */
#pragma once

#include "shader.h"

/* The linear, premultiplied texture of the last pass. */
sheen_value shader_picture(sheen_builder *b, const shader *source);
