/* Keeps an image pass to the tiles that a small texture marks; see sheen_pass.where. */
#pragma once

#include "gl/device.h"

/* For the shader in use, which then skips the other tiles itself. `size` is the target's. */
void tiles_bind(device *gpu, gpu_texture *tiles, sheen_size size);

/* Draws the screen over just those tiles. It waits for the texture, which costs software little. */
void tiles_draw(device *gpu, const gpu_texture *tiles, sheen_size size);
