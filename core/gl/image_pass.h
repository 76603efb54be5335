/* Runs the passes that are nothing but a shader. */
#pragma once

#include "gl/player.h"

/* The texture that a pass would only copy in this frame, and that can serve as its result; or
 * NULL. What the pass reads must be at hand. */
gpu_texture *player_copied_source(const sheen_player *player, const plan_pass *pass);
